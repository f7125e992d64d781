// Holds the end of each wave to the times that the rules allow it, and names the rule that forbids any other.
import type { Range } from '../../../engine/random/draws.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Breach, Inspection } from '../../judge/inspection.js';
import { breachAt, momentAfter, SCRIPTED, seconds, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { REQUEST_LINKS, requestsIn, type Requests } from '../next-wave/requests.js';
import { healthAtCreation } from '../strength/in-battle.js';
import { isWithin, LEAST_SECONDS, type Span } from './spans.js';

/** A fall of health may be seen an update later, and an announcement may take one more to end. */
export const ADVANCE_LINKS = 2;

const nameOf = (wave: number): string => (wave === 0 ? 'the countdown' : `wave ${wave}`);

export function inSpan({ wave }: Span, moment: Moment, expected: string, actual: string): Breach {
  return { ...breachAt(moment, nameOf(wave), expected, actual), wave };
}

export function rangeText({ min, max }: Range, start = 0): string {
  return max - min < 0.01 ? seconds(min - start) : `${seconds(min - start)} to ${seconds(max - start)}`;
}

function cameText({ wave, start, isFinal }: Span, time: number, didCome = true): string {
  const what = isFinal
    ? `the clock ${didCome ? 'finished' : 'had not finished'}`
    : `wave ${wave + 1} ${didCome ? 'came' : 'had not come'}`;
  return `${what} ${seconds(time - start)} after ${wave === 0 ? "the level's start" : `wave ${wave}`}`;
}

/** The rule that sets the last time at which the wave can end, and why. */
function latestOf(
  play: Play,
  span: Span,
  { forced }: Requests,
  time: number,
): [time: number, rule: RuleId, reason: string] {
  const { wave, start, isFinal, nextIsLarge, trigger, gate, unhurried } = span;
  if (forced && forced.time <= unhurried.max) {
    if (!forced.isAutomatic) return [forced.time, 'NEXT-02', ', when the button was tapped'];
    return [
      forced.time,
      wave === play.plan!.waveCount - 1 ? 'NEXT-05' : 'NEXT-03',
      ', when the preference taps the button',
    ];
  }
  if (wave === 0) return [unhurried.max, 'CLOCK-01', ''];
  const isTriggered = !span.mayBeAnnouncing && trigger.max <= gate.max;
  const reason = isTriggered ? `, as its health was at the threshold after ${seconds(trigger.max - start)}` : '';
  const announced =
    play.all('announced').find((entry) => entry.wave === wave)?.time ?? time - play.game.settings.HugeWaveDelay;
  if (
    nextIsLarge &&
    !play.isBefore(gate.max, announced, ADVANCE_LINKS) &&
    play.isBefore(unhurried.max, time, ADVANCE_LINKS)
  )
    return [
      unhurried.max,
      'CLOCK-05',
      `${reason}${reason ? ', and' : ', as'} the announcement's delay is added to the deadline`,
    ];
  return [unhurried.max, isTriggered ? 'CLOCK-03' : isFinal ? 'CLOCK-07' : 'CLOCK-02', reason];
}

/** What happened to somebody's health just then tells which rule a wave that ended too soon has broken. */
function healthRuleAt(play: Play, { wave, start, nextIsLarge }: Span, time: number): RuleId | undefined {
  const cause = time - (nextIsLarge ? play.game.settings.HugeWaveDelay : 0);
  const from = play.isBefore(start + LEAST_SECONDS, cause, ADVANCE_LINKS) ? cause : start;
  const hits = (kinds: readonly string[], isOwn: boolean): boolean =>
    play.lives.some(
      (life) =>
        (life.wave === wave) === isOwn &&
        life.events.some(
          (entry) =>
            kinds.includes(entry.event) && isWithin(play, entry.time, { min: from, max: cause }, ADVANCE_LINKS),
        ),
    );
  if (hits(['pipe-entered'], true)) return 'PIPE-08';
  if (hits(['changed'], true)) return 'HEALTH-04';
  if (hits(['rejected'], true)) return 'HEALTH-06';
  if (hits(['harmed', 'died'], true)) return 'CLOCK-03';
  return hits(['harmed', 'died'], false) ? 'HEALTH-03' : undefined;
}

/** The rule that forbids the wave to end at this time, which is too soon. */
function ruleAgainst(play: Play, span: Span, { autoNext, isGuarded }: Requests, time: number): RuleId {
  const { wave, start, button, gate, nextIsLarge } = span;
  const isAtButton = isWithin(play, time, wave === 0 ? { min: 0, max: 0 } : button, REQUEST_LINKS);
  if (autoNext && isGuarded && isAtButton) return 'NEXT-04';
  if (play.cues.some((cue) => cue.command.autoNext && play.isAbout(cue.time, time, SCRIPTED))) return 'NEXT-06';
  if (wave === 0) return 'CLOCK-01';
  if (autoNext && !isGuarded) return 'NEXT-01';
  if (play.isBefore(time, start + LEAST_SECONDS))
    return span.isFinal && play.isAbout(time, start) ? 'CLOCK-07' : 'CLOCK-04';
  if (nextIsLarge && !play.isBefore(time, gate.min)) return 'CLOCK-05';
  return healthRuleAt(play, span, time) ?? 'CLOCK-02';
}

/** Whether the wave can have ended at this time, for all that the play shows. */
export function canEndAt(play: Play, span: Span, { windows }: Requests, time: number): boolean {
  const isUnhurried =
    !play.isBefore(time, span.unhurried.min) && !play.isBefore(span.unhurried.max, time, ADVANCE_LINKS);
  return (
    isUnhurried ||
    windows.some((window) => !play.isBefore(time, window.min) && !play.isBefore(window.max, time, REQUEST_LINKS))
  );
}

/** When a zombie without whom the wave would be over entered a pipe or changed its state, and went on counting. */
function seemingLosses(play: Play, { curve, start }: Span): number[] {
  const enough = (1 - play.game.settings.MinNextWaveHealthPercentage) * (curve?.steps[0]!.left.max ?? 0);
  return (curve?.members ?? []).flatMap((life) => {
    const moment = life.first['pipe-entered'] ?? life.first.changed;
    return moment && healthAtCreation(play, life).min > enough ? Math.max(start + LEAST_SECONDS, moment.time) : [];
  });
}

/** Whether it ended when it could. CLOCK-01 to CLOCK-05, CLOCK-07, NEXT-02 to NEXT-06 */
export function inspectAdvance(play: Play, span: Span, seen: Inspection): boolean {
  const { start, advance, isFinal, unhurried } = span;
  if (isFinal && !play.logs('finished')) return true;
  const requests = requestsIn(play, span);
  const time = advance?.time ?? play.end;
  const [latest, lateRule, reason] = latestOf(play, span, requests, time);
  const isLate = play.isBefore(latest, time, ADVANCE_LINKS);
  if (isLate || (advance && !play.isBefore(time, Math.min(unhurried.min, latest))))
    seen.insist(lateRule, !isLate, () =>
      inSpan(
        span,
        advance ?? momentAfter(play, latest),
        `at most ${seconds(latest - start)}${reason}`,
        cameText(span, time, Boolean(advance)),
      ),
    );
  if (isLate || !advance) return !isLate;

  if (!canEndAt(play, span, requests, time)) {
    const next = Math.min(unhurried.min, ...requests.windows.map(({ min }) => min).filter((min) => min > time));
    return seen.insist(ruleAgainst(play, span, requests, time), false, () =>
      inSpan(span, advance, `at least ${seconds(next - start)}`, cameText(span, time)),
    );
  }
  // Each moment at which a wrong clock would have moved on, and this one did not, bears out the rule against it.
  const switches = play.cues.filter(({ command }) => command.autoNext).map((cue) => cue.time);
  const temptations = [
    span.trigger.max,
    span.wave === 0 ? 0 : span.button.max,
    span.gate.max,
    time - 3 * play.slack(time),
    ...switches,
    ...seemingLosses(play, span),
  ];
  for (const moment of temptations) {
    if (moment >= start && moment < time && !canEndAt(play, span, requests, moment))
      seen.check(ruleAgainst(play, span, requests, moment));
  }
  if (span.nextIsLarge && requests.windows.length === 0 && span.wave > 0) seen.check('CLOCK-05');
  return true;
}
