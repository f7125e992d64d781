import { LARGEST_INT } from '../../../engine/battle/health.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Distribution } from '../../audit/distribution.js';
import type { Play } from '../../judge/play/play.js';
import { recordUniform } from '../../judge/play/uniform.js';
import { ADVANCE_LINKS } from '../clock/advance.js';
import { LEAST_SECONDS, spansOf, type Span } from '../clock/spans.js';
import { requestsIn } from '../next-wave/requests.js';
import { fractionsOf, PRINTED } from './trigger.js';

/** The fraction as the snapshot gives it. One of two places may have been rounded. */
function statedFraction({ curve }: Span): Range | undefined {
  const { fraction, total = 0, threshold } = curve!.snapshot ?? {};
  if (threshold !== undefined && total > 100 && total < LARGEST_INT)
    return { min: threshold / total, max: (threshold + 1) / total };
  if (fraction === undefined) return undefined;
  const leeway = Math.abs(fraction * 100 - Math.round(fraction * 100)) < 1e-4 ? PRINTED : PRINTED / 10;
  return { min: fraction - leeway, max: fraction + leeway };
}

/** The fraction lies below each share that the wave outlasted, and at or above the one that ended it. */
function shownFraction(play: Play, span: Span): Range[] {
  const { start, advance, curve, allowedInterval } = span;
  const { steps, rounding } = curve!;
  const total = steps[0]!.left;
  const { autoNext, isGuarded, windows } = requestsIn(play, span);
  if ((autoNext !== false && !isGuarded) || total.min === 0 || total.max >= LARGEST_INT) return [];
  if (!steps.some((step) => step.time >= start && step.time < start + allowedInterval.min) && play.request) return [];
  const time = advance?.time ?? play.end;
  const hasOutlasted = play.isBefore(start + LEAST_SECONDS, time, ADVANCE_LINKS);
  const outlasted = hasOutlasted ? steps.findLast((step) => play.isBefore(step.time, time)) : undefined;
  const isByHealth = advance && windows.length === 0 && play.isBefore(time, start + allowedInterval.min);
  const lowest = Math.min(...steps.filter((step) => step.time <= time + play.frame).map(({ left }) => left.min));
  return [
    {
      min: isByHealth ? (lowest - rounding) / (total.max + rounding) : 0,
      max: outlasted ? (outlasted.left.max + rounding + 1) / Math.max(1, total.min - rounding) : 1,
    },
  ];
}

export const THRESHOLDS: Distribution<Play> = {
  name: 'threshold-fraction',
  rule: 'HEALTH-05',
  title: 'The share of its health at which a wave ends',
  restsOn: ['health', 'clock', 'next-wave'],
  sequential: true,
  observe(play, record) {
    const canShow = play.logs('harmed') && (play.request !== undefined || play.logs('requested'));
    const fractions = spansOf(play).flatMap((span) => {
      if (span.wave === 0) return [];
      const isPlain = canShow && !span.isFinal && !span.nextIsLarge && !span.mayBeAnnouncing;
      return statedFraction(span) ?? (isPlain ? shownFraction(play, span) : []);
    });
    recordUniform(record, fractions, fractionsOf(play, { snapshot: undefined }));
  },
};
