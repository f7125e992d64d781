import { ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { listed } from '../../judge/values.js';
import type { ShownEvent } from './invariants.js';

/** One way to read "the list is refilled": what is left of the list after an event, if it can have had these rows. */
export type Refill = (left: readonly number[], rows: readonly number[]) => number[] | undefined;

export function take(list: readonly number[], rows: readonly number[]): number[] | undefined {
  const left = [...list];
  for (const row of rows) {
    if (!left.includes(row)) return undefined;
    left.splice(left.indexOf(row), 1);
  }
  return left;
}

const resets: Refill = (left, rows) => take(left.length < rows.length ? ROWS : left, rows);
const appends: Refill = (left, rows) => take(left.length < rows.length ? [...left, ...ROWS] : left, rows);
export const forEachEvent: Refill = (_, rows) => take(ROWS, rows);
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
export function checkRows(rule: RuleId, refills: Refill[], events: ShownEvent[], seen: Inspection): void {
  let readings = refills.map((refill) => ({ refill, left: ROWS }));
  for (const { index, rows } of events) {
    if (rows.length > ROWS.length) return;
    const before = readings[0]!.left;
    readings = readings.flatMap(({ refill, left }) => {
      const after = refill(left, rows);
      return after ? [{ refill, left: after }] : [];
    });
    const expected = `different rows out of ${listed(before.length < rows.length ? ROWS : before)}`;
    if (!seen.insist(rule, readings.length > 0, () => breach(inWave(index), expected, `rows ${listed(rows)}`))) return;
  }
}
