import type { Settings } from '../data/settings.js';
import { clamp, F, fma } from '../float32.js';
import { below } from '../random/draws.js';
import type { Stream } from '../random/stream.js';

export interface RequestedLevels {
  value: number;
  lower: number;
  upper: number;
  /** A draw of `U(100)` below this gives the upper level. */
  threshold: number;
}

/** QUIRK: float32 makes level 3 fall short of 1.2, so it asks for the same levels as level 2. STRENGTH-01, STRENGTH-02 */
export function requestedLevels(settings: Settings, level: number): RequestedLevels {
  const x = fma(level, F(settings.ZombieLevelAdd), F(settings.ZombieLevelBase));
  const value = Math.min(10, F(Math.trunc(F(10 * x)) / 10));
  const lower = clamp(Math.floor(value), 1, 10);
  const upper = clamp(Math.ceil(value), 1, 10);
  return { value, lower, upper, threshold: F(100 * F(value - lower)) };
}

/** STRENGTH-02, STRENGTH-03 */
export function drawZombieLevel({ lower, upper, threshold }: RequestedLevels, materializer: Stream): number {
  if (lower === upper) return lower;
  return below(materializer, 100, 'STRENGTH-03', 'zombie level') < threshold ? upper : lower;
}
