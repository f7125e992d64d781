import { LARGEST_INT } from '../../../engine/battle/health.js';
import type { Range } from '../../../engine/random/draws.js';
import { SCRIPTED, type Play } from '../../judge/play/play.js';
import type { Curve, Step } from './curve.js';

/** The fractions that the wave can have drawn. HEALTH-05 */
export function fractionsOf({ game: { settings } }: Play, { snapshot }: Pick<Curve, 'snapshot'>): Range {
  const [least, most] = [settings.MinNextWaveHealthPercentage, settings.MaxNextWaveHealthPercentage];
  const drawn = snapshot?.fraction;
  return drawn === undefined ? { min: least, max: most } : { min: drawn - PRINTED, max: drawn + PRINTED };
}

/** A fraction may be printed to two places. */
export const PRINTED = 0.005;

/** The earliest and the latest time at which the health can first have been at the threshold. CLOCK-03 */
export function triggerOf(play: Play, curve: Curve, start: number): Range {
  const { steps, snapshot, rounding } = curve;
  const q = fractionsOf(play, curve);
  const threshold = snapshot?.threshold;
  const mayReach = ({ left, gone }: Step): boolean =>
    left.min - rounding <= (threshold ?? q.max * (left.min + gone.max + rounding) * (1 + 1e-6));
  const mustReach = ({ left, gone }: Step): boolean =>
    left.max < 1e-3 ||
    left.max + rounding <=
      (threshold ?? q.min * Math.min(LARGEST_INT, left.max + gone.min - rounding) * (1 - 1e-6) - 1);
  // A fall that is undone within a few updates may never be seen.
  const lasts = (step: Step, index: number): boolean => {
    for (
      let later = index + 1;
      steps[later] && !play.isBefore(Math.max(start, step.time), steps[later]!.time, SCRIPTED);
      later++
    )
      if (!mustReach(steps[later]!)) return false;
    return true;
  };
  const timeOf = (step: Step | undefined): number => Math.max(start, step?.time ?? Infinity);
  return {
    min: timeOf(steps.find(mayReach)),
    max: timeOf(steps.find((step, index) => mustReach(step) && lasts(step, index))),
  };
}
