import type { Output } from '../../protocol/operations.js';
import { replyTo } from '../../protocol/reference.js';
import { Disagreement, ensureKnown, Miswritten } from './errors.js';
import { canPair, Expected, listOf, ROUNDING, SECONDS } from './expected.js';
import { show } from './show.js';
import { literal, names } from './words.js';

/** Its first line has the headings. */
export type Table = readonly string[][];
export type Row = Record<string, string>;

const TIMES = ['time', 'deadline', 'submerged', 'underground', 'completion', 'free'];

/** A table's rows, without the empty cells. */
export function filledRows([headings = [], ...lines]: Table, known?: readonly string[]): Row[] {
  if (known) for (const heading of headings) ensureKnown('heading', heading, known);
  if (new Set(headings).size < headings.length) throw new Miswritten('the table has a heading twice');
  return lines.map((cells) =>
    Object.fromEntries(cells.flatMap((cell, place) => (cell ? [[headings[place], cell]] : []))),
  );
}

/** A Given's table. Headings that go into the request as they are need no `known`, as the request is checked. */
export function rowsOf<Fields = Record<string, unknown>>(table: Table, known?: readonly string[]): Fields[] {
  return filledRows(table, known).map(
    (row) => Object.fromEntries(Object.entries(row).map(([heading, cell]) => [heading, literal(cell)])) as Fields,
  );
}

/** "Every type of egypt" is its basic type, its pool and its flag type. */
function eachType(line: Row): Row[] {
  const world = /^every type of (.+)$/.exec(line.type ?? '')?.[1];
  if (world === undefined) return [line];
  const reply = replyTo('data.world', { world });
  if ('error' in reply) throw new Miswritten(reply.error.message);
  const { basic, pool, flag } = reply.output as Output<'data.world'>;
  return [basic, ...pool, flag].map((type) => ({ ...line, type }));
}

/** A table of zombies, under the request's field names. A `row` that lists several rows gives a zombie in each. */
export function zombiesIn(table: Table): Record<string, unknown>[] {
  return filledRows(table)
    .flatMap(eachType)
    .flatMap(({ id, conditions, row, ...cells }) => {
      const zombie = {
        ...Object.fromEntries(Object.entries(cells).map(([heading, cell]) => [heading, literal(cell)])),
        ...(id && { id }),
        ...(conditions && { conditions: names(conditions) }),
      };
      return row === undefined ? [zombie] : names(row).map((each) => ({ ...zombie, row: literal(each) }));
    });
}

/** The test of whether a record has what a Then's row says. An empty cell allows anything. */
export function testOfRow(row: Row): (record: object) => boolean {
  const cells = Object.entries(row).map(
    ([heading, cell]) => [heading, new Expected(cell, TIMES.includes(heading) ? SECONDS : ROUNDING)] as const,
  );
  if (cells.length === 0) throw new Miswritten('a row of the table expects nothing');
  return (record) =>
    cells.every(([heading, cell]) => cell.matches(listOf((record as Record<string, unknown>)[heading])));
}

function cut(record: object, headings: string[]): object {
  const fields = record as Record<string, unknown>;
  return Object.fromEntries(headings.filter((name) => name in fields).map((name) => [name, fields[name]]));
}

const headingsOf = (rows: Row[]): string[] => [...new Set(rows.flatMap((row) => Object.keys(row)))];

/** The records are these rows, no more and no fewer, in order. */
export function expectRows(what: string, records: readonly object[], rows: Row[]): void {
  const tests = rows.map(testOfRow);
  if (records.length === rows.length && tests.every((test, index) => test(records[index]!))) return;
  const seen = records.map((record, index) => cut(record, headingsOf(rows[index] ? [rows[index]] : rows)));
  throw new Disagreement(`${what}: ${show(rows)}`, `${what}: ${show(seen)}`);
}

/** Each row has a record of its own, anywhere among them. */
export function expectRowsAmong(what: string, records: readonly object[], rows: Row[]): void {
  if (rows.length === 0) throw new Miswritten('the table has no rows');
  if (canPair(rows.map(testOfRow), records)) return;
  const seen = records.map((record) => cut(record, headingsOf(rows)));
  throw new Disagreement(`${what} that include ${show(rows)}`, `${what}: ${show(seen)}`);
}
