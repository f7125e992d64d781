// Names the rule that forbids a wave to end at some time.
import type { EventKind } from '../../../engine/battle/events.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { seconds } from '../../judge/play/breaches.js';
import { isCuedAt } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import { buttonOf, REQUEST_LINKS, type ForcedRequest, type Requests } from '../next-wave/requests.js';
import {
  ADVANCE_LINKS,
  announcementDelay,
  BUTTON_SHARE,
  endOf,
  isRequestedAt,
  LEAST_SECONDS,
  ORDINARY_INTERVAL,
  type Span,
} from './spans.js';

/** The last time at which a wave can end, the rule that sets it, and why. */
interface Limit {
  time: number;
  rule: RuleId;
  reason?: string;
}

/** NEXT-02, NEXT-03, NEXT-05 */
function limitOfRequest(play: Play, { wave }: Span, { time, isAutomatic }: ForcedRequest): Limit {
  if (!isAutomatic) return { time, rule: 'NEXT-02', reason: 'when the button was tapped' };
  const nextIsFinal = wave === play.plan!.waveCount - 1;
  return { time, rule: nextIsFinal ? 'NEXT-05' : 'NEXT-03', reason: 'when the preference taps the button' };
}

/** Whether the next wave was announced in time, and came late all the same. CLOCK-05 */
function isAnnouncementTooLong(play: Play, span: Span): boolean {
  const { wave, nextIsLarge, gate, unhurried } = span;
  const end = endOf(play, span);
  if (!nextIsLarge || !play.isBefore(unhurried.max, end, ADVANCE_LINKS)) return false;
  const reported = play.all('announced').find((entry) => entry.wave === wave);
  return !play.isBefore(gate.max, reported?.time ?? end - play.game.settings.HugeWaveDelay, ADVANCE_LINKS);
}

export function limitOf(play: Play, span: Span, { forced }: Requests): Limit {
  const { wave, start, isFinal, trigger, gate, unhurried } = span;
  const time = unhurried.max;
  if (forced && forced.time <= time) return limitOfRequest(play, span, forced);
  if (wave === 0) return { time, rule: 'CLOCK-01' };
  const isTriggered = !span.mayBeAnnouncing && trigger.max <= gate.max;
  const byHealth = isTriggered && `as its health was at the threshold after ${seconds(trigger.max - start)}`;
  if (isAnnouncementTooLong(play, span)) {
    const lead = byHealth ? `${byHealth}, and` : 'as';
    return { time, rule: 'CLOCK-05', reason: `${lead} the announcement's delay is added to the deadline` };
  }
  if (byHealth) return { time, rule: 'CLOCK-03', reason: byHealth };
  return { time, rule: isFinal ? 'CLOCK-07' : 'CLOCK-02' };
}

/** What happened to somebody's health just then tells which rule a wave that ended too soon has broken. */
function healthRuleAt(play: Play, { wave, start, nextIsLarge }: Span, time: number): RuleId | undefined {
  const opened = time - announcementDelay(play, nextIsLarge);
  const hasWaited = !play.isBefore(start + LEAST_SECONDS, opened, ADVANCE_LINKS);
  const window = { min: hasWaited ? start : opened, max: opened };
  const own = new Set<EventKind>();
  const others = new Set<EventKind>();
  for (const life of play.lives) {
    for (const entry of life.events) {
      if (play.isWithin(entry.time, window, ADVANCE_LINKS)) (life.wave === wave ? own : others).add(entry.event);
    }
  }
  if (own.has('pipe-entered')) return 'PIPE-08';
  if (own.has('changed')) return 'HEALTH-04';
  if (own.has('rejected')) return 'HEALTH-06';
  if (own.has('harmed') || own.has('died')) return 'CLOCK-03';
  return others.has('harmed') || others.has('died') ? 'HEALTH-03' : undefined;
}

/** The rule that forbids the wave to end at this time, which is too soon. */
export function ruleAgainst(play: Play, span: Span, { autoNext, isGuarded }: Requests, time: number): RuleId {
  const { wave, start, gate, isFinal, nextIsLarge } = span;
  if (autoNext && isGuarded && play.isWithin(time, buttonOf(span), REQUEST_LINKS)) return 'NEXT-04';
  if (isCuedAt(play, 'autoNext', time)) return 'NEXT-06';
  if (wave === 0) return 'CLOCK-01';
  const wasAutomatic = play.autoNext || play.cues.some(({ command }) => command.autoNext);
  if (autoNext === false && wasAutomatic && play.isWithin(time, buttonOf(span), REQUEST_LINKS)) return 'NEXT-03';
  // A later request may be on time for an interval that is wrong.
  const isEarlyForAny = play.isBefore(time, start + BUTTON_SHARE * ORDINARY_INTERVAL.min);
  if ((isEarlyForAny && isRequestedAt(play, time)) || (autoNext && !isGuarded)) return 'NEXT-01';
  if (play.isBefore(time, start + LEAST_SECONDS)) return isFinal && play.isAbout(time, start) ? 'CLOCK-07' : 'CLOCK-04';
  if (nextIsLarge && !play.isBefore(time, gate.min)) return 'CLOCK-05';
  return healthRuleAt(play, span, time) ?? 'CLOCK-02';
}
