import { Miswritten } from '../support/errors.js';
import type { Scenario } from '../support/scenario.js';
import { step, steps, times } from '../support/step.js';
import { rowsOf, zombiesIn, type Table } from '../support/tables.js';
import type { Place } from '../support/words.js';

/** What a hole's smoke deals in a pass, and a pipe to a blocker in a second. */
export const STEAM_DAMAGE = 30;

/** A pipe's end: a column, or an X with the column that holds it (DATA-06). */
export function pipeEnd({ x, column }: Place): { column: number; x?: number } {
  if (x !== undefined) return { column: Math.floor((x - 200) / 64), x };
  if (column === undefined) throw new Miswritten("a pipe's end is at an X or a column");
  return { column };
}

function add({ setup }: Scenario, zombies: Record<string, unknown>[]): void {
  setup.zombies = [...(setup.zombies ?? []), ...zombies];
}

export const boardGivens = steps('Given', 'The board', [
  step('the board holds:', 'Zombies that are there from the start, one for each line.', (s, table: Table) =>
    add(s, zombiesIn(table)),
  ),

  step(
    'the board holds {int} zombie(s) of {int} health',
    'As many of the first wave, with no helmet.',
    (s, length: number, body: number) =>
      add(
        s,
        times(length, () => ({ marker: 0, body })),
      ),
  ),
  step(
    '{word} holds the rows {numbers}',
    'One zombie of this type stands in each.',
    (s, type: string, rows: number[]) =>
      add(
        s,
        rows.map((row) => ({ type, row })),
      ),
  ),
  step('these plants stand on the lawn:', 'Plants for smoke to hit, by row and column.', (s, table: Table) => {
    s.setup.plants = rowsOf(table);
  }),
  step('a {word} circle is on the board', 'An active Ghost Horse circle, plain or costume.', (s, circle: string) => {
    s.setup.circle = circle;
  }),
  step('a portal stands with {names} left in its queue', 'A portal that is not yet removed.', (s, queue: string[]) => {
    (s.setup.portals ??= []).push({ queue });
  }),
  step(
    'the gravestone shortcuts in row {int} are at X {numbers}',
    "Dark's shortcuts.",
    (s, row: number, xs: number[]) => {
      (s.setup.shortcuts ??= []).push(...xs.map((x) => ({ row, x })));
    },
  ),
  step(
    'a smoke hole with a start time of {float} second(s)',
    'One more hole, where Steam would put it.',
    (s, startTime: number) => {
      const holes = (s.setup.holes ??= []);
      holes.push({ row: holes.length + 1, column: 5, startTime, damage: STEAM_DAMAGE });
    },
  ),
  step(
    'a pipe in row {int}, from {place} to {place}',
    'One more pipe, with each end at a column or an X.',
    (s, row: number, from: Place, to: Place) => {
      const [entry, exit] = [pipeEnd(from), pipeEnd(to)];
      const ends = { entryColumn: entry.column, entryX: entry.x, exitColumn: exit.column, exitX: exit.x };
      (s.setup.pipes ??= []).push({ row, ...ends, damage: STEAM_DAMAGE });
    },
  ),
]);
