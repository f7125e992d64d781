// When each wave can have ended, for any draws and whatever the play leaves out.
import type { Range } from '../../../engine/random/draws.js';
import { derived, SCRIPTED, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { clockCurve, ofWave, type Curve } from '../health/curve.js';
import { triggerOf } from '../health/trigger.js';

export const LEAST_SECONDS = 4;
export const ORDINARY_INTERVAL: Range = { min: 20, max: 25 };
export const LONG_INTERVAL = 35;

/** One wave's time as the current one. Wave 0 is the opening countdown. */
export interface Span {
  wave: number;
  start: number;
  /** The start of the next wave, or the clock's finish, if the play shows it. */
  advance: Moment | undefined;
  isFinal: boolean;
  nextIsLarge: boolean;
  /** A tap may have left an announcement in force over it, and what that does is only inferred (NEXT-07). */
  mayBeAnnouncing: boolean;
  curve: Curve | undefined;
  /** What the rules allow for its interval, and what the play says that it drew. */
  allowedInterval: Range;
  statedDeadline: Entry<'deadline'> | undefined;
  /** The bounds of when its health reached the threshold, its button was due, and its gate opened. */
  trigger: Range;
  button: Range;
  gate: Range;
  /** The bounds of its end, if nothing requests the next wave. */
  unhurried: Range;
}

export function isWithin(play: Play, time: number, { min, max }: Range, links?: number): boolean {
  return !play.isBefore(time, min, links) && !play.isBefore(max, time, links);
}

function isLarge({ waveCount, flagSpacing }: NonNullable<Play['plan']>, wave: number): boolean {
  return wave === waveCount || (wave < waveCount && wave % flagSpacing === 0);
}

/** Which of conveyor mode and a changed countdown wins is assumed, and so is whether the four seconds apply. CLOCK-01 */
function countdownOf(
  play: Play,
  nextIsLarge: boolean,
): Pick<Span, 'allowedInterval' | 'trigger' | 'button' | 'gate' | 'unhurried'> {
  const { conveyor, countdown, game } = play;
  const lengths = conveyor ? [5, countdown ?? 5] : [countdown ?? 12];
  const [min, max] = [Math.min(...lengths), Math.max(...lengths)];
  const gate = { min, max: Math.max(LEAST_SECONDS, max) };
  return {
    allowedInterval: { min, max },
    trigger: { min: Infinity, max: Infinity },
    button: { min: 0, max: Infinity },
    gate,
    unhurried: { min, max: gate.max + (nextIsLarge ? game.settings.HugeWaveDelay : 0) },
  };
}

/** Whether a tap can have come between the announcement of this wave and its start. */
function mayHaveCutIn(play: Play, before: Span | undefined, start: number): boolean {
  if (!before) return true;
  if (play.isBefore(start, before.gate.min, SCRIPTED)) return false;
  if (play.request) return play.cues.some(({ command, time }) => command.tap && play.isAbout(time, start, SCRIPTED));
  return !play.logs('requested') || play.all('requested').some(({ time }) => play.isAbout(time, start));
}

/** CLOCK-02, CLOCK-03, CLOCK-04, CLOCK-05, NEXT-01 */
function spanOf(play: Play, place: number, before: Span | undefined): Span {
  const plan = play.plan!;
  const { wave, time: start } = play.starts[place]!;
  const [isFinal, nextIsLarge] = [wave === plan.waveCount, isLarge(plan, wave + 1)];
  const mayBeAnnouncing = isLarge(plan, wave) && mayHaveCutIn(play, before, start);
  // That the final wave has an ordinary interval is only inferred.
  const allowedInterval = {
    min: nextIsLarge ? LONG_INTERVAL : ORDINARY_INTERVAL.min,
    max: nextIsLarge || isFinal ? LONG_INTERVAL : ORDINARY_INTERVAL.max,
  };
  const statedDeadline = ofWave(play, play.all('deadline'), wave).find(
    ({ cause, deadline }) => cause === 'wave' && deadline !== undefined,
  );
  const stated = statedDeadline && statedDeadline.deadline! - start;
  const interval =
    stated !== undefined && isWithin(play, stated, allowedInterval) ? { min: stated, max: stated } : allowedInterval;

  const curve = clockCurve(play, place);
  const trigger = triggerOf(play, curve, start);
  const due = (share: number): Range => ({
    min: Math.min(start + share * interval.min, trigger.min),
    max: Math.min(start + share * interval.max, mayBeAnnouncing ? Infinity : trigger.max),
  });
  const deadline = due(1);
  const notBefore = (time: number): number => Math.max(time, start + LEAST_SECONDS);
  const delay = nextIsLarge ? play.game.settings.HugeWaveDelay : 0;
  const next = isFinal ? play.all('finished')[0] : play.starts[place + 1];
  return {
    wave,
    start,
    advance: next && !play.isBefore(play.end, next.time) ? next : undefined,
    isFinal,
    nextIsLarge,
    mayBeAnnouncing,
    curve,
    allowedInterval,
    statedDeadline,
    trigger,
    button: due(0.5),
    gate: { min: notBefore(deadline.min), max: notBefore(deadline.max) },
    unhurried: { min: notBefore(deadline.min + (mayBeAnnouncing ? 0 : delay)), max: notBefore(deadline.max + delay) },
  };
}

/** The first wave that starts out of turn. A log may begin at any wave. CLOCK-07 */
export function strayStart({ starts, plan, request }: Play): Play['starts'][number] | undefined {
  const first = request ? 1 : Math.max(1, starts[0]?.wave ?? 1);
  return starts.find(({ wave }, place) => wave !== first + place || wave > (plan?.waveCount ?? Infinity));
}

/** The countdown, if it was watched, and each wave that started before the battle's end and in its turn. */
export const spansOf = derived((play): Span[] => {
  const { plan, starts } = play;
  if (!plan || !play.logs('wave-started')) return [];
  const spans: Span[] = [];
  if ((starts[0]?.wave ?? 1) === 1 && !play.isZeroUnknown) {
    const nextIsLarge = isLarge(plan, 1);
    const rest = { isFinal: false, mayBeAnnouncing: false, curve: undefined, statedDeadline: undefined };
    spans.push({ wave: 0, start: 0, advance: starts[0], nextIsLarge, ...rest, ...countdownOf(play, nextIsLarge) });
  }
  const stray = strayStart(play);
  for (const [place, start] of starts.entries()) {
    if (start === stray || start.time > play.end) break;
    spans.push(spanOf(play, place, spans.at(-1)));
  }
  return spans;
});
