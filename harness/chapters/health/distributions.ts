import { LARGEST_INT } from '../../../engine/battle/health.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Play } from '../../judge/play/play.js';
import { giveOrTake, recordUniform } from '../../judge/play/uniform.js';
import type { Distribution } from '../../judge/statistics/distribution.js';
import { ADVANCE_LINKS, endOf, LEAST_SECONDS, spansOf, type Span } from '../clock/spans.js';
import { requestsIn } from '../next-wave/requests.js';
import { initialHealthOf } from './curve.js';
import { allowedFractions, PRINTED } from './trigger.js';

/** Of a smaller total, a whole threshold says less than a fraction of two places. */
const SMALL_TOTAL = 100;

/** The fraction as the snapshot gives it. One of two places may have been rounded. */
function statedFraction({ curve }: Span): Range | undefined {
  const { fraction, total = 0, threshold } = curve!.snapshot ?? {};
  const isTelling = threshold !== undefined && total > SMALL_TOTAL && total < LARGEST_INT;
  if (isTelling) return { min: threshold / total, max: (threshold + 1) / total };
  if (fraction === undefined) return undefined;
  const hasTwoPlaces = Math.abs(fraction * 100 - Math.round(fraction * 100)) < 1e-4;
  return giveOrTake(fraction, hasTwoPlaces ? PRINTED : PRINTED / 10);
}

/** Whether only its health or its deadline can have ended it, and the play shows each fall of that health. */
function showsFraction(play: Play, span: Span): boolean {
  const { start, curve, allowedInterval } = span;
  if (!play.logs('harmed') || !(play.request || play.logs('requested'))) return false;
  if (span.isFinal || span.nextIsLarge || span.mayBeAnnouncing || requestsIn(play, span).mayBeAutomatic) return false;
  const total = initialHealthOf(curve!);
  if (total.min === 0 || total.max >= LARGEST_INT) return false;
  return !play.request || curve!.steps.some(({ time }) => time >= start && time < start + allowedInterval.min);
}

/** The fraction lies below each share that the wave outlasted, and at or above the one that ended it. */
function shownFraction(play: Play, span: Span): Range {
  const { start, advance, curve, allowedInterval } = span;
  const { steps, rounding } = curve!;
  const total = initialHealthOf(curve!);
  const end = endOf(play, span);
  const hasOutlasted = play.isBefore(start + LEAST_SECONDS, end, ADVANCE_LINKS);
  const outlasted = hasOutlasted ? steps.findLast(({ time }) => play.isBefore(time, end)) : undefined;
  const isUnasked = requestsIn(play, span).windows.length === 0;
  const isByHealth = advance && isUnasked && play.isBefore(end, start + allowedInterval.min);
  const lowest = Math.min(...steps.filter(({ time }) => time <= end + play.frame).map(({ left }) => left.min));
  return {
    min: isByHealth ? (lowest - rounding) / (total.max + rounding) : 0,
    max: outlasted ? (outlasted.left.max + rounding + 1) / Math.max(1, total.min - rounding) : 1,
  };
}

export const THRESHOLDS: Distribution<Play> = {
  name: 'threshold-fraction',
  rule: 'HEALTH-05',
  title: 'The share of its health at which a wave ends',
  restsOn: ['health', 'clock', 'next-wave'],
  sequential: true,
  observe(play, record) {
    const fractions = spansOf(play)
      .filter(({ wave }) => wave > 0)
      .flatMap((span) => statedFraction(span) ?? (showsFraction(play, span) ? shownFraction(play, span) : []));
    recordUniform(record, fractions, allowedFractions(play));
  },
};
