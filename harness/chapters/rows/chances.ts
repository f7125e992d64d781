// The chances that the rules give each row, after the choices so far.
import { ROWS } from '../../../engine/data/lawn.js';
import { clamp } from '../../../engine/float32.js';
import { sum } from '../../judge/values.js';

/** A draw at either extreme can choose an outer row that is closed (ROW-13, ROW-14). A 15-bit generator stays under this. */
export const EXTREME_DRAW = { min: 0, max: 1e-4 };

/** NaN stands for a counter that an unseen choice may have moved. Choosing a row twice makes it known again. */
export interface Counters {
  a: number;
  b: number;
}

/** Of an open row, so long after its timestamp. ROW-07 */
export function baseWeight(since: number): number {
  if (since <= 0 || since >= 45) return 1;
  return since < 5 ? 0.01 : since / 45;
}

const UNSTAMPED = ROWS.map(() => 1);

/** By row. Undefined while a counter is unknown. ROW-08, ROW-09 */
export function rowChances(
  counters: readonly Counters[],
  open: readonly number[],
  bases: readonly number[] = UNSTAMPED,
): number[] | undefined {
  const whole = sum(open.map((row) => bases[row]!));
  const weights = counters.map(({ a, b }, row) => {
    const share = bases[row]! / whole;
    return open.includes(row) ? share * clamp(share * (1.5 * a + 0.25 * b + 1.75) - 1, 0.01, 100) : 0;
  });
  const total = sum(weights);
  return total > 0 ? weights.map((weight) => weight / total) : undefined;
}

/** ROW-11 */
export function afterChoice(counters: readonly Counters[], open: readonly number[], chosen: number): Counters[] {
  return counters.map(({ a, b }, row) => {
    const step = Number(open.includes(row));
    return row === chosen ? { a: 0, b: a + step } : { a: a + step, b: b + step };
  });
}

/** Each row's chance on a fresh and open lawn after these choices. */
export function chancesAfter(history: readonly number[]): number[] {
  let counters: Counters[] = ROWS.map(() => ({ a: 0, b: 0 }));
  for (const chosen of history) counters = afterChoice(counters, ROWS, chosen);
  return rowChances(counters, ROWS)!;
}
