import { ofWave, type Play } from '../../judge/play/play.js';
import { mayBeRequestedAt, REQUEST_LINKS, requestsIn } from '../next-wave/requests.js';
import { ADVANCE_LINKS, announcementDelay, LEAST_SECONDS, type Span } from './spans.js';

/** Why a wave can have ended when it did. Those that start with "unseen" rest on something that the play leaves out. */
export type Cause =
  'countdown' | 'deadline' | 'health' | 'four-seconds' | 'tap' | 'automatic' | 'unseen-harm' | 'unseen-request';

/** A request that was reported, or that the preference must have made. */
function requestAt(play: Play, span: Span, time: number): Cause | undefined {
  const { autoNext, isGuarded } = requestsIn(play, span);
  const isPreferred = autoNext && !isGuarded && play.isWithin(time, span.button, REQUEST_LINKS);
  const request = ofWave(play, play.all('requested'), span.wave).find((entry) => play.isAbout(entry.time, time));
  if (request?.automatic ?? isPreferred) return 'automatic';
  return request && 'tap';
}

/** What can have made the deadline of a wave due, so that it ended at this time. */
function deadlineCauses(play: Play, span: Span, time: number): Cause[] {
  const { start, nextIsLarge, trigger, allowedInterval, statedDeadline } = span;
  const delay = announcementDelay(play, nextIsLarge);
  const endAfter = (due: number): number => Math.max(due + delay, start + LEAST_SECONDS);
  const canBeDue = (from: number, to: number): boolean =>
    play.isWithin(time, { min: endAfter(from), max: endAfter(to) }, ADVANCE_LINKS);
  const first = statedDeadline?.deadline ?? start + allowedInterval.min;
  const last = statedDeadline?.deadline ?? start + allowedInterval.max;
  const latest = Math.min(last, trigger.max);

  const causes: Cause[] = first <= trigger.max && canBeDue(first, latest) ? ['deadline'] : [];
  if (trigger.min >= last || !canBeDue(trigger.min, latest)) return causes;
  const isHarmSeen = play.logs('harmed') || canBeDue(trigger.max, trigger.max);
  if (!isHarmSeen) return causes.length > 0 ? causes : ['unseen-harm'];
  const hasWaited = play.isAbout(time, start + LEAST_SECONDS) && play.isBefore(trigger.min + delay, time);
  return [...causes, hasWaited ? 'four-seconds' : 'health'];
}

/** The causes that fit the end of this span. Something unseen is named only if nothing that was seen fits. */
export function causesOf(play: Play, span: Span): Cause[] {
  if (!span.advance) return [];
  const { time } = span.advance;
  const request = requestAt(play, span, time);
  if (request) return [request];
  if (span.wave === 0 && play.isWithin(time, span.unhurried, ADVANCE_LINKS)) return ['countdown'];
  const causes = span.wave === 0 ? [] : deadlineCauses(play, span, time);
  const isExplained = causes.some((cause) => cause !== 'unseen-harm');
  return !isExplained && mayBeRequestedAt(play, span, time) ? [...causes, 'unseen-request'] : causes;
}
