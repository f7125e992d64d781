// When a wave's health can have reached its threshold.
import { LARGEST_INT } from '../../../engine/battle/health.js';
import type { Range } from '../../../engine/random/draws.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import { giveOrTake } from '../../judge/play/uniform.js';
import type { Curve } from './curve.js';
import type { Step } from './shares.js';

/** A fraction may be printed to two places. */
export const PRINTED = 0.005;
/** The share by which a product of float32s may be off. */
export const FLOAT_ERROR = 1e-6;
const NO_HEALTH = 1e-3;

/** HEALTH-05 */
export function allowedFractions({ game: { settings } }: Play): Range {
  return { min: settings.MinNextWaveHealthPercentage, max: settings.MaxNextWaveHealthPercentage };
}

function mayReach({ snapshot, rounding }: Curve, fraction: Range, { left, gone }: Step): boolean {
  const highest = fraction.max * (left.min + gone.max + rounding) * (1 + FLOAT_ERROR);
  return left.min - rounding <= (snapshot?.threshold ?? highest);
}

function mustReach({ snapshot, rounding }: Curve, fraction: Range, { left, gone }: Step): boolean {
  const lowest = fraction.min * Math.min(LARGEST_INT, left.max + gone.min - rounding) * (1 - FLOAT_ERROR) - 1;
  return left.max < NO_HEALTH || left.max + rounding <= (snapshot?.threshold ?? lowest);
}

/** The earliest and the latest time at which the health can first have been at the threshold. CLOCK-03 */
export function triggerOf(play: Play, curve: Curve, start: number): Range {
  const { steps, snapshot } = curve;
  const fraction = snapshot?.fraction === undefined ? allowedFractions(play) : giveOrTake(snapshot.fraction, PRINTED);
  const timeOf = (step: Step | undefined): number => Math.max(start, step?.time ?? Infinity);
  const isUnder = (step: Step): boolean => mustReach(curve, fraction, step);
  // A fall that is undone within a few updates may never be seen.
  const staysUnder = (step: Step, place: number): boolean => {
    const undone = steps.slice(place + 1).find((later) => !isUnder(later));
    return !undone || play.isBefore(timeOf(step), undone.time, SCRIPTED);
  };
  return {
    min: timeOf(steps.find((step) => mayReach(curve, fraction, step))),
    max: timeOf(steps.find((step, place) => isUnder(step) && staysUnder(step, place))),
  };
}
