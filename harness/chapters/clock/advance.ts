// Holds the end of each wave to the times that the rules allow it.
import type { Range } from '../../../engine/random/draws.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachInWave, momentAfter, seconds } from '../../judge/play/breaches.js';
import type { Play } from '../../judge/play/play.js';
import { initialHealthOf } from '../health/curve.js';
import { buttonOf, REQUEST_LINKS, requestsIn, type Requests } from '../next-wave/requests.js';
import { healthAtCreation } from '../strength/health.js';
import { limitOf, ruleAgainst } from './blame.js';
import { ADVANCE_LINKS, endOf, LEAST_SECONDS, type Span } from './spans.js';

function endText(play: Play, span: Span): string {
  const { wave, start, isFinal, advance } = span;
  const [came, hadNot] = isFinal ? ['finished', 'had not finished'] : ['came', 'had not come'];
  const what = isFinal ? 'the clock' : `wave ${wave + 1}`;
  const since = wave === 0 ? "the level's start" : `wave ${wave}`;
  return `${what} ${advance ? came : hadNot} ${seconds(endOf(play, span) - start)} after ${since}`;
}

/** Whether the wave can have ended at this time, for all that the play shows. */
function canEndAt(play: Play, { unhurried }: Span, { windows }: Requests, time: number): boolean {
  const fits = ({ min, max }: Range, links: number): boolean =>
    !play.isBefore(time, min) && !play.isBefore(max, time, links);
  return fits(unhurried, ADVANCE_LINKS) || windows.some((window) => fits(window, REQUEST_LINKS));
}

/** A wave that a request ended early bears out no limit. */
function inspectLateness(play: Play, span: Span, requests: Requests, seen: Inspection): boolean {
  const { wave, start, advance, unhurried } = span;
  const { time, rule, reason } = limitOf(play, span, requests);
  const isLate = play.isBefore(time, endOf(play, span), ADVANCE_LINKS);
  const ranItsCourse = advance && !play.isBefore(advance.time, Math.min(unhurried.min, time));
  if (!isLate && !ranItsCourse) return true;
  return seen.insist(rule, !isLate, () => {
    const most = `at most ${seconds(time - start)}`;
    return breachInWave(
      wave,
      advance ?? momentAfter(play, time),
      reason ? `${most}, ${reason}` : most,
      endText(play, span),
    );
  });
}

function inspectHaste(play: Play, span: Span, requests: Requests, seen: Inspection): boolean {
  const time = endOf(play, span);
  if (canEndAt(play, span, requests, time)) return true;
  const laterRequests = requests.windows.map(({ min }) => min).filter((min) => min > time);
  const least = `at least ${seconds(Math.min(span.unhurried.min, ...laterRequests) - span.start)}`;
  return seen.insist(ruleAgainst(play, span, requests, time), false, () =>
    breachInWave(span.wave, span.advance!, least, endText(play, span)),
  );
}

/** When a zombie without whom the wave would be over entered a pipe or changed its state, and went on counting. */
function seemingLosses(play: Play, { curve, start }: Span): number[] {
  if (!curve) return [];
  const enough = (1 - play.game.settings.MinNextWaveHealthPercentage) * initialHealthOf(curve).max;
  return curve.members.flatMap((life) => {
    const moment = life.first['pipe-entered'] ?? life.first.changed;
    return moment && healthAtCreation(play, life).min > enough ? Math.max(start + LEAST_SECONDS, moment.time) : [];
  });
}

/** Each moment at which a wrong clock would have moved on, and this one did not, bears out the rule against it. */
function noteTemptations(play: Play, span: Span, requests: Requests, seen: Inspection): void {
  const { wave, start, trigger, gate, nextIsLarge } = span;
  const end = endOf(play, span);
  const justBefore = end - 3 * play.slack(end);
  const switches = play.cues.filter(({ command }) => command.autoNext).map(({ time }) => time);
  for (const time of [
    trigger.max,
    buttonOf(span).max,
    gate.max,
    justBefore,
    ...switches,
    ...seemingLosses(play, span),
  ]) {
    const wasResisted = time >= start && time < end && !canEndAt(play, span, requests, time);
    if (wasResisted) seen.check(ruleAgainst(play, span, requests, time));
  }
  if (nextIsLarge && requests.windows.length === 0 && wave > 0) seen.check('CLOCK-05');
}

/** Whether it ended when it could. CLOCK-01 to CLOCK-05, CLOCK-07, NEXT-02 to NEXT-06 */
export function inspectAdvance(play: Play, span: Span, seen: Inspection): boolean {
  if (span.isFinal && !play.logs('finished')) return true;
  const requests = requestsIn(play, span);
  if (!inspectLateness(play, span, requests, seen)) return false;
  if (!span.advance) return true;
  if (!inspectHaste(play, span, requests, seen)) return false;
  noteTemptations(play, span, requests, seen);
  return true;
}
