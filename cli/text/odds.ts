import { gridText } from '../../reports/odds/phrases.js';
import type { Cell, Grid, Section, Sheet, Table } from '../../reports/odds/sheet.js';
import { colour, oneLine } from '../terminal.js';
import { columns, padded, widthOf } from './columns.js';

/** As many as the longest bundled level has waves. */
const GRID_STEPS = 15;

export function oddsText({ title, intro, sections, footer }: Sheet): string[] {
  return [colour.bold(title), ...intro, ...sections.flatMap(sectionText), '', ...footer.map(colour.dim)];
}

function sectionText({ title, lines = [], table, grid, notes = [] }: Section): string[] {
  const body = [
    ...lines.map(oneLine),
    ...(table ? tableText(table) : []),
    ...(grid ? gridLines(grid) : []),
    ...notes.map((note) => colour.dim(oneLine(note))),
  ];
  return title === undefined ? ['', ...body] : ['', colour.bold(title), ...body.map((line) => line && `  ${line}`)];
}

function tableText({ columns: heads, rows }: Table): string[] {
  // The arrows of a column of figures stand under one another.
  const widths = heads.map((_, index) => Math.max(...rows.map((row) => widthOf(row[index]!.text))));
  const cellText = ({ text, before }: Cell, index: number): string =>
    before === undefined
      ? text
      : `${before} → ${heads[index]!.isFigure ? padded(text, widths[index]!, 'right') : text}`;
  const figures = heads.flatMap(({ isFigure }, index) => (isFigure ? [index] : []));
  return columns([heads.map(({ heading }) => heading), ...rows.map((row) => row.map(cellText).map(oneLine))], figures);
}

function gridLines({ heading, steps, rows }: Grid): string[] {
  const starts = steps.map((_, index) => index).filter((index) => index % GRID_STEPS === 0);
  const figures = Array.from({ length: GRID_STEPS }, (_, index) => index + 1);
  return starts.flatMap((start) => {
    const part = (cells: string[]): string[] => cells.slice(start, start + GRID_STEPS);
    const block = rows.map(({ label, chances }) => [oneLine(label), ...part(chances.map(gridText))]);
    return [...(start > 0 ? [''] : []), ...columns([[heading, ...part(steps.map(String))], ...block], figures)];
  });
}
