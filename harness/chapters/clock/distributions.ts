import type { Range } from '../../../engine/random/draws.js';
import type { Distribution } from '../../audit/distribution.js';
import type { Play } from '../../judge/play/play.js';
import { exactly, recordFractions, recordUniform } from '../../judge/play/uniform.js';
import { requestsIn } from '../next-wave/requests.js';
import { ADVANCE_LINKS } from './advance.js';
import { isWithin, ORDINARY_INTERVAL, spansOf, type Span } from './spans.js';

/**
 * What a wave shows of its interval. One that something else ended first is left out, as that had nothing to do with
 * the interval. A tap may have: the button's time depends on it. So a wave that a tap may have ended stays in, unknown.
 */
function intervalOf(play: Play, span: Span): Range[] {
  const { start, advance, statedDeadline, trigger } = span;
  if (statedDeadline) return [exactly(statedDeadline.deadline! - start)];
  const { autoNext, isGuarded, windows } = requestsIn(play, span);
  if (autoNext !== false && !isGuarded) return [];
  const time = advance?.time ?? play.end;
  const least = time - start - play.slack(time, -1);
  const mayBeTapped = windows.some((window) => isWithin(play, time, window, ADVANCE_LINKS));
  if (time - start < (mayBeTapped ? 0.5 : 1) * ORDINARY_INTERVAL.min - play.slack(time)) return [];
  const isByDeadline = advance && !mayBeTapped && play.isBefore(time, trigger.min);
  return [{ min: least, max: isByDeadline ? time - start + play.slack(time, -1) : Infinity }];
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
