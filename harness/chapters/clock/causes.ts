import type { Play } from '../../judge/play/play.js';
import { ofWave } from '../health/curve.js';
import { REQUEST_LINKS, requestsIn } from '../next-wave/requests.js';
import { ADVANCE_LINKS } from './advance.js';
import { isWithin, LEAST_SECONDS, type Span } from './spans.js';

/** Why a wave can have ended when it did. Those that start with "unseen" rest on something that the play leaves out. */
export type Cause =
  'countdown' | 'deadline' | 'health' | 'four-seconds' | 'tap' | 'automatic' | 'unseen-harm' | 'unseen-request';

/** The causes that fit the end of this span. Something unseen is named only if nothing that was seen fits. */
export function causesOf(play: Play, span: Span): Cause[] {
  const { wave, start, advance, nextIsLarge, trigger, allowedInterval, statedDeadline, button } = span;
  if (!advance) return [];
  const { time } = advance;
  const request = ofWave(play, play.all('requested'), wave).find((entry) => play.isAbout(entry.time, time));
  const { autoNext, isGuarded, windows } = requestsIn(play, span);
  const isAtButton = !isGuarded && isWithin(play, time, button, REQUEST_LINKS);
  if (request) return [(request.automatic ?? (autoNext && isAtButton)) ? 'automatic' : 'tap'];
  if (autoNext && isAtButton) return ['automatic'];

  const fits = (min: number, max: number): boolean => isWithin(play, time, { min, max }, ADVANCE_LINKS);
  const delay = nextIsLarge ? play.game.settings.HugeWaveDelay : 0;
  const endAfter = (due: number): number => Math.max(due + delay, start + LEAST_SECONDS);
  const [first, last] = [allowedInterval.min, allowedInterval.max].map(
    (length) => statedDeadline?.deadline ?? start + length,
  );
  const causes: Cause[] = [];
  if (wave === 0 && fits(span.unhurried.min, span.unhurried.max)) causes.push('countdown');
  if (wave > 0 && fits(endAfter(first!), endAfter(Math.min(last!, trigger.max))) && first! <= trigger.max)
    causes.push('deadline');
  const canBeHealth =
    wave > 0 && trigger.min < last! && fits(endAfter(trigger.min), endAfter(Math.min(last!, trigger.max)));
  if (canBeHealth && (play.logs('harmed') || fits(endAfter(trigger.max), endAfter(trigger.max))))
    causes.push(
      play.isAbout(time, start + LEAST_SECONDS) && play.isBefore(trigger.min + delay, time) ? 'four-seconds' : 'health',
    );
  if (causes.length > 0) return causes;
  if (canBeHealth) causes.push('unseen-harm');
  return windows.some(({ min, max }) => fits(min, max)) ? [...causes, 'unseen-request'] : causes;
}
