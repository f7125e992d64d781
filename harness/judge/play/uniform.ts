import type { Range } from '../../../engine/random/draws.js';
import type { Recorder } from '../statistics/distribution.js';
import { rounded } from './breaches.js';
import type { Setting } from './setting.js';

/** The ends show a range that is cut short, and the thirds one that is skewed. */
const PARTS: readonly [from: number, to: number][] = [
  [0, 1 / 3],
  [1 / 3, 2 / 3],
  [2 / 3, 1],
  [0, 1 / 15],
  [14 / 15, 1],
];

export function exactly(value: number): Range {
  return { min: value, max: value };
}

export function giveOrTake(value: number, leeway: number): Range {
  return { min: value - leeway, max: value + leeway };
}

/** A time that an event states. A log may have rounded it, by as much as half of its frame. */
export function asStated({ request, frame }: Pick<Setting, 'request' | 'frame'>, time: number): Range {
  return giveOrTake(time, request ? 0 : frame / 2);
}

export function between(from: Range, to: Range): Range {
  return { min: to.min - from.max, max: to.max - from.min };
}

/** Whether a value that is only known within bounds lies from `from` to `to`. Undefined if the bounds do not tell. */
export function liesIn({ min, max }: Range, from: number, to: number): boolean | undefined {
  if (max < from || min >= to) return false;
  return min >= from && max < to ? true : undefined;
}

/** Records values that are drawn one after another, evenly over a range. Each may be known only within bounds. */
export function recordUniform(record: Recorder, values: readonly Range[], range: Range, unit = ''): void {
  if (range.min === range.max) return;
  const at = (share: number): number => range.min + share * (range.max - range.min);
  const bound = (share: number): number => (share === 0 ? -Infinity : share === 1 ? Infinity : at(share));
  const bins = PARTS.map(([from, to]) => ({ from, to, label: `${rounded(at(from))} to ${rounded(at(to))}${unit}` }));
  let wasLow: boolean | undefined;
  for (const value of values) {
    for (const { from, to, label } of bins) record(label, liesIn(value, bound(from), bound(to)), to - from);
    const isLow = liesIn(value, -Infinity, at(0.5));
    const isSameHalf = isLow === undefined ? undefined : isLow === wasLow;
    if (wasLow !== undefined) record('in the same half as the last', isSameHalf, 0.5);
    wasLow = isLow;
  }
}

/** A float between two whole numbers is seldom whole itself. */
export function recordFractions(record: Recorder, values: readonly Range[]): void {
  for (const value of values) {
    const whole = Math.floor(value.min);
    const isNarrow = value.max - value.min < 0.5;
    const isInMiddle = isNarrow ? liesIn(value, whole + 0.25, whole + 0.75) : undefined;
    record('a quarter or more from a whole second', isInMiddle, 0.5);
  }
}
