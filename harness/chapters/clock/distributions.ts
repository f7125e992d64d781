import type { Range } from '../../../engine/random/draws.js';
import { TIGHT, type Play } from '../../judge/play/play.js';
import { asStated, between, recordFractions, recordUniform } from '../../judge/play/uniform.js';
import type { Distribution } from '../../judge/statistics/distribution.js';
import { mayBeRequestedAt, requestsIn } from '../next-wave/requests.js';
import { BUTTON_SHARE, endOf, ORDINARY_INTERVAL, spansOf, type Span } from './spans.js';

/**
 * What a wave shows of its interval. One that something else ended first is left out, as that had nothing to do with
 * the interval. A tap may have: the button's time depends on it. So a wave that a tap may have ended stays in, unknown.
 */
function intervalOf(play: Play, span: Span): Range[] {
  const { start, advance, statedDeadline, trigger } = span;
  if (statedDeadline) return [between(asStated(play, start), asStated(play, statedDeadline.deadline!))];
  if (requestsIn(play, span).mayBeAutomatic) return [];
  const end = endOf(play, span);
  const mayBeTapped = mayBeRequestedAt(play, span, end);
  const shortest = (mayBeTapped ? BUTTON_SHARE : 1) * ORDINARY_INTERVAL.min;
  if (end - start < shortest - play.slack(end)) return [];
  const isByDeadline = advance && !mayBeTapped && play.isBefore(end, trigger.min);
  const slack = play.slack(end, TIGHT);
  return [{ min: end - start - slack, max: isByDeadline ? end - start + slack : Infinity }];
}

export const INTERVALS: Distribution<Play> = {
  name: 'wave-interval',
  rule: 'CLOCK-02',
  title: "A wave's interval",
  restsOn: ['clock', 'next-wave'],
  sequential: true,
  observe(play, record) {
    const intervals = spansOf(play)
      .filter(({ wave, isFinal, nextIsLarge }) => wave > 0 && !isFinal && !nextIsLarge)
      .flatMap((span) => intervalOf(play, span));
    recordUniform(record, intervals, ORDINARY_INTERVAL, ' s');
    recordFractions(record, intervals);
  },
};
