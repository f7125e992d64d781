import { ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Play } from '../../judge/play/play.js';
import type { Distribution, Recorder } from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import { EXTREME_DRAW } from './chances.js';
import { OUTER_ROWS } from './gates.js';
import { choicesOf, type Choice } from './history.js';

/** By now a row's weight dwarfs those of the rows in use. */
const STALE = 6;

/** One trial of whether the choice fell among these rows. */
function among(record: Recorder, bin: string, { row, isInDoubt, chances }: Choice, rows: readonly number[]): void {
  if (rows.length === 0) return;
  const chance = sum(rows.map((each) => chances![each]!));
  const bounds = { min: Math.max(0, chance - EXTREME_DRAW.max), max: Math.min(1, chance + EXTREME_DRAW.max) };
  record(bin, isInDoubt ? undefined : rows.includes(row!), bounds);
}

function ofChoices(
  name: string,
  rule: RuleId,
  title: string,
  observe: (choice: Choice, record: Recorder) => void,
): Distribution<Play> {
  return {
    name,
    rule,
    title,
    restsOn: ['rows'],
    sequential: true,
    observe: (play, record) => choicesOf(play).forEach((choice) => observe(choice, record)),
  };
}

/** ROW-08, ROW-09, ROW-11, ROW-12 */
function afterHistory(choice: Choice, record: Recorder): void {
  const { open, counters, chances } = choice;
  if (!chances || open.length < 2) return;
  const rested = (least: number, most: number): number[] =>
    open.filter((row) => counters[row]!.a >= least && counters[row]!.a <= most);
  const lawn = open.length === 2 ? ', of two' : '';
  if (rested(0, 0).length < open.length) {
    among(record, `the last row again${lawn}`, choice, rested(0, 0));
    among(record, 'a row unused for 1 or 2 choices', choice, rested(1, 2));
    among(record, 'a row unused for 3 or 4 choices', choice, rested(3, 4));
    among(record, 'a row unused for 5 or more', choice, rested(5, Infinity));
  }
  for (const row of open) among(record, `row ${row}`, choice, [row]);
  if (open.length === ROWS.length) among(record, 'an outer row, of five', choice, OUTER_ROWS);
}

/** A closed outer row is all but never taken. A row that a type shuns goes unused, and so grows ever likelier for it. */
function gate(rule: RuleId, name: string, title: string): Distribution<Play> {
  return ofChoices(name, rule, title, (choice, record) => {
    const { life, gates, open, counters, chances, row, isInDoubt } = choice;
    const own = gates!.find(([each]) => each === rule)?.[1] ?? ROWS;
    const closesOuterRow = OUTER_ROWS.some((outer) => !own.includes(outer));
    if (closesOuterRow && !isInDoubt) record(`${life.type} in a closed row`, !own.includes(row!), EXTREME_DRAW);
    // That a type has no other gate is ROW-06.
    if (!chances || (gates!.at(-1)?.[0] ?? 'ROW-06') !== rule) return;
    const stale = open.filter((each) => counters[each]!.a >= STALE);
    among(record, `${life.type} in a long unused row`, choice, stale);
  });
}

export const DISABLED_ROWS = gate('ROW-03', 'disabled-rows', 'The rows of a lawn with some disabled');
export const ROWS_AFTER_HISTORY = ofChoices('rows-in-battle', 'ROW-09', 'Rows after their history', afterHistory);
export const ROWS_AFTER_TIMESTAMPS = ofChoices(
  'stamped-rows',
  'ROW-07',
  'Rows after their timestamps',
  (choice, record) => {
    if (choice.chances) for (const row of choice.open) among(record, `row ${row}`, choice, [row]);
  },
);

export const ROWS_BY_TYPE: readonly Distribution<Play>[] = [
  ROWS_AFTER_HISTORY,
  ...[
    gate('ROW-04', 'tall-types', 'The rows of tall types'),
    gate('ROW-05', 'planks', 'The rows of each type in Pirate'),
    gate('ROW-06', 'rows-by-type', 'The rows of every other type'),
  ].map((distribution) => ({ ...distribution, follows: 'ROW-09' as const })),
];
