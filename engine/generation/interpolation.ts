import { clamp, F, fma } from '../float32.js';
import { within, type Range } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import type { RuleId } from '../rule-id.js';
import type { Purpose } from '../random/purpose.js';

/** A designer's parameter, which grows from a draw in `low` to a draw in `high` over `levels`. */
export interface Parameter {
  rule: RuleId;
  name: Purpose;
  levels: Range;
  low: Range;
  high: Range;
}

export function range(min: number, max = min): Range {
  return { min, max };
}

/** INTERP-01, INTERP-02, INTERP-03, INTERP-04 */
export function interpolate({ rule, name, levels, low, high }: Parameter, level: number, global: Stream): number {
  const a = within(global, low, rule, name);
  const b = within(global, high, rule, name);
  const alpha = clamp(F((level - levels.min) / (levels.max - levels.min)), 0, 1);
  return Math.trunc(fma(alpha, b - a, a));
}
