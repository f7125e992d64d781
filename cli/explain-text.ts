import { outcomeText, purposeText } from '../harness/judge/draw-text.js';
import type { Draw } from '../protocol/operations.js';
import { colour } from './terminal.js';

const HEADINGS = ['stream', 'draw', 'raw value', 'result', 'rule', 'for'];

/** Every draw of a run, in the order taken. */
export function explainText(log: readonly Draw[]): string[] {
  const rows = log.map((draw) => [
    draw.stream,
    String(draw.number),
    String(draw.raw),
    outcomeText(draw),
    draw.rule,
    purposeText(draw),
  ]);
  const widths = HEADINGS.map((heading, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), heading.length),
  );
  const line = (row: string[]): string =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd();
  return [colour.bold(line(HEADINGS)), ...rows.map(line)];
}
