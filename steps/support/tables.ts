import type { DataTable } from '@cucumber/cucumber';
import { Disagreement, show } from './expect.js';
import { literal } from './words.js';

/** A documented time may be off by the few updates that another order within an update would cost. */
const ABOUT_SECONDS = 0.1;

export function isAbout(time: number, expected: number): boolean {
  return Math.abs(time - expected) <= ABOUT_SECONDS;
}

/** Whether an answer's record has what a table's row says. An empty cell allows anything, "1..3" a range, and "about 5" allows 0.1 either way. */
export function matchesRow(record: object, row: Record<string, string>): boolean {
  return Object.entries(row).every(([heading, cell]) => {
    const value = (record as Record<string, unknown>)[heading];
    if (cell === '') return true;
    if (typeof value === 'number') {
      const [least, most] = cell.split('..').map(Number);
      if (most !== undefined) return value >= least! && value <= most;
      return cell.startsWith('about ')
        ? isAbout(value, Number(cell.slice(6)))
        : value === Number(cell) || value === Math.fround(Number(cell));
    }
    return typeof value === 'boolean' ? value === literal(cell) : show(value) === cell;
  });
}

/** The records are the table's rows, no more and no fewer, in order. */
export function expectRows(what: string, records: readonly object[], table: DataTable): void {
  const rows = table.hashes();
  if (records.length === rows.length && rows.every((row, index) => matchesRow(records[index]!, row))) return;
  const stated = (row: Record<string, string>): string[] => Object.keys(row).filter((heading) => row[heading] !== '');
  const cut = (record: object, headings: string[]): object =>
    Object.fromEntries(
      Object.entries(record)
        .filter(([name]) => headings.includes(name))
        .sort(([a], [b]) => headings.indexOf(a) - headings.indexOf(b)),
    );
  throw new Disagreement(
    `${what}: ${show(rows.map((row) => cut(row, stated(row))))}`,
    `${what}: ${show(records.map((record, index) => cut(record, rows[index] ? stated(rows[index]) : table.raw()[0]!)))}`,
  );
}
