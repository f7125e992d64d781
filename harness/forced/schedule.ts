import { ROWS } from '../../engine/data/lawn.js';
import type { Schedule } from '../../engine/generation/schedule.js';
import { anyOf, inWave, listed, type Inspection } from './inspection.js';
import { outcomesOf } from './parameters.js';

/** One wave's Jam, dinosaurs or portals. */
export interface ShownEvent {
  index: number;
  /** The music, or each dinosaur's type, or each portal's family. */
  choices: string[];
  rows: number[];
}

/** JAM-06, DINO-02, MODERN-02 */
export function checkSchedule(
  { firstIndex, gap }: Schedule,
  level: number,
  waveCount: number,
  events: readonly ShownEvent[],
  seen: Inspection,
): void {
  seen.check(gap.rule);
  let due = outcomesOf(firstIndex, level);
  let which = 'the first event';
  const expected = (): string => `${which} in wave ${anyOf(due.map((index) => index + 1))}`;
  for (const { index } of events) {
    if (!due.includes(index)) seen.report(gap.rule, inWave(index), expected(), `it in ${inWave(index)}`);
    due = outcomesOf(gap, level).map((waves) => index + waves);
    which = `the event after that of ${inWave(index)}`;
  }
  if (due.every((index) => index < waveCount))
    seen.report(gap.rule, inWave(due[0]!), expected(), `no such event in ${waveCount} waves`);
}

/** JAM-02, JAM-03, DINO-01, MODERN-01 */
export function checkSubset(
  { subsetSize }: Schedule,
  level: number,
  candidates: { rule: string; names: readonly string[] },
  events: readonly ShownEvent[],
  seen: Inspection,
): void {
  if (events.length > 0) seen.check(candidates.rule, subsetSize.rule);
  const used = new Set<string>();
  for (const { index, choices } of events) {
    for (const choice of new Set(choices)) {
      if (candidates.names.includes(choice)) used.add(choice);
      else seen.report(candidates.rule, inWave(index), `${anyOf(candidates.names)} at level ${level}`, choice);
    }
  }
  const most = outcomesOf(subsetSize, level).at(-1)!;
  // An event that mixes kinds has a finding of its own.
  if (used.size > most && events.every(({ choices }) => new Set(choices).size === 1)) {
    const expected = `a subset of at most ${most} at level ${level}`;
    seen.report(subsetSize.rule, 'the level', expected, `${used.size}: ${listed([...used])}`);
  }
}

/** One way to read "the list is refilled": what is left of the list after an event, if it can have had these rows. */
export type Refill = (left: readonly number[], rows: readonly number[]) => number[] | undefined;

function take(list: readonly number[], rows: readonly number[]): number[] | undefined {
  const left = [...list];
  for (const row of rows) {
    if (!left.includes(row)) return undefined;
    left.splice(left.indexOf(row), 1);
  }
  return left;
}

const resets: Refill = (left, rows) => take(left.length < rows.length ? ROWS : left, rows);
const appends: Refill = (left, rows) => take(left.length < rows.length ? [...left, ...ROWS] : left, rows);
const forEachEvent: Refill = (_, rows) => take(ROWS, rows);
const whenEmpty: Refill = (left, rows) => {
  if (left.length >= rows.length) return take(left, rows);
  const rest = take(rows, left);
  return rest && take(ROWS, rest);
};

/** DINO-04 says when the list is refilled. How is only inferred (DINO-06). */
export const DINO_REFILLS = [resets, appends];
/** MODERN-04 says neither (MODERN-08). */
export const PORTAL_REFILLS = [resets, appends, forEachEvent, whenEmpty];

/** Reports the first event that no reading of the refill explains. DINO-04, MODERN-04 */
export function checkRows(
  rule: string,
  refills: readonly Refill[],
  events: readonly ShownEvent[],
  seen: Inspection,
): void {
  let readings = refills.map((refill) => ({ refill, left: ROWS }));
  for (const { index, rows } of events) {
    if (rows.length > ROWS.length) return;
    seen.check(rule);
    const before = readings[0]!.left;
    readings = readings.flatMap(({ refill, left }) => {
      const after = refill(left, rows);
      return after ? [{ refill, left: after }] : [];
    });
    if (readings.length > 0) continue;
    const list = before.length < rows.length ? ROWS : before;
    return seen.report(rule, inWave(index), `different rows out of ${listed(list)}`, `rows ${listed(rows)}`);
  }
}
