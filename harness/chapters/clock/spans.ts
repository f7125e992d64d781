// When each wave can have ended, for any draws and whatever the play leaves out.
import type { Range } from '../../../engine/random/draws.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import { derived, ofWave, type Play, type Start } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { exactly } from '../../judge/play/uniform.js';
import { clockCurve, type Curve } from '../health/curve.js';
import { triggerOf } from '../health/trigger.js';

/** A fall of health may be seen an update later, and an announcement may take one more to end. */
export const ADVANCE_LINKS = 2;
export const LEAST_SECONDS = 4;
export const ORDINARY_INTERVAL: Range = { min: 20, max: 25 };
const LONG_INTERVAL = 35;
export const COUNTDOWN = { ordinary: 12, conveyor: 5 };
/** The button is due when this share of the interval has passed. NEXT-01 */
export const BUTTON_SHARE = 0.5;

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

function isLarge({ waveCount, flagSpacing }: NonNullable<Play['plan']>, wave: number): boolean {
  return wave === waveCount || (wave < waveCount && wave % flagSpacing === 0);
}

/** How long the announcement of the next wave takes, if it has one. CLOCK-05 */
export function announcementDelay({ game }: Play, nextIsLarge: boolean): number {
  return nextIsLarge ? game.settings.HugeWaveDelay : 0;
}

/** When it ended or, if it did not, the watch. */
export function endOf(play: Play, { advance }: Span): number {
  return advance?.time ?? play.end;
}

/** Which of conveyor mode and a changed countdown wins is assumed, and so is whether the four seconds apply. CLOCK-01 */
function countdownOf(play: Play): Span {
  const { conveyor, countdown, plan, starts } = play;
  const lengths = conveyor ? [COUNTDOWN.conveyor, countdown ?? COUNTDOWN.conveyor] : [countdown ?? COUNTDOWN.ordinary];
  // No evidence says whether a countdown of 0 is none at all, or one that was left unset.
  if (countdown === 0) lengths.push(COUNTDOWN.ordinary);
  const [min, max] = [Math.min(...lengths), Math.max(...lengths)];
  const gate = { min, max: Math.max(LEAST_SECONDS, max) };
  const nextIsLarge = isLarge(plan!, 1);
  return {
    wave: 0,
    start: 0,
    advance: starts[0],
    isFinal: false,
    nextIsLarge,
    mayBeAnnouncing: false,
    curve: undefined,
    allowedInterval: { min, max },
    statedDeadline: undefined,
    trigger: exactly(Infinity),
    button: { min: 0, max: Infinity },
    gate,
    unhurried: { min, max: gate.max + announcementDelay(play, nextIsLarge) },
  };
}

/** That the final wave has an ordinary interval is only inferred. CLOCK-02 */
function allowedIntervalOf(isFinal: boolean, nextIsLarge: boolean): Range {
  if (nextIsLarge) return exactly(LONG_INTERVAL);
  return isFinal ? { min: ORDINARY_INTERVAL.min, max: LONG_INTERVAL } : ORDINARY_INTERVAL;
}

function statedDeadlineOf(play: Play, wave: number): Entry<'deadline'> | undefined {
  return ofWave(play, play.all('deadline'), wave).find(
    ({ cause, deadline }) => cause === 'wave' && deadline !== undefined,
  );
}

/** Whether a request is reported at about this time. */
export function isRequestedAt(play: Play, time: number, links?: number): boolean {
  return play.all('requested').some((request) => play.isAbout(request.time, time, links));
}

/** Whether a tap can have come between the announcement of this wave and its start. */
function mayHaveCutIn(play: Play, before: Span | undefined, start: number): boolean {
  if (!before) return true;
  if (play.isBefore(start, before.gate.min, SCRIPTED)) return false;
  // A tap on the hidden button may have waited for it.
  const during = { min: before.start, max: start };
  if (play.request) return play.cues.some(({ command, time }) => command.tap && play.isWithin(time, during, SCRIPTED));
  return !play.logs('requested') || isRequestedAt(play, start);
}

/** CLOCK-02, CLOCK-03, CLOCK-04, CLOCK-05, NEXT-01 */
function spanOf(play: Play, place: number, before: Span | undefined): Span {
  const plan = play.plan!;
  const { wave, time: start } = play.starts[place]!;
  const [isFinal, nextIsLarge] = [wave === plan.waveCount, isLarge(plan, wave + 1)];
  const mayBeAnnouncing = isLarge(plan, wave) && mayHaveCutIn(play, before, start);
  const allowedInterval = allowedIntervalOf(isFinal, nextIsLarge);
  const statedDeadline = statedDeadlineOf(play, wave);
  const stated = statedDeadline && statedDeadline.deadline! - start;
  const interval = stated !== undefined && play.isWithin(stated, allowedInterval) ? exactly(stated) : allowedInterval;

  const curve = clockCurve(play, place);
  const trigger = triggerOf(play, curve, start);
  const due = (share: number): Range => ({
    min: Math.min(start + share * interval.min, trigger.min),
    max: Math.min(start + share * interval.max, mayBeAnnouncing ? Infinity : trigger.max),
  });
  const deadline = due(1);
  const notBefore = (time: number): number => Math.max(time, start + LEAST_SECONDS);
  const delay = announcementDelay(play, nextIsLarge);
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
    button: due(BUTTON_SHARE),
    gate: { min: notBefore(deadline.min), max: notBefore(deadline.max) },
    unhurried: { min: notBefore(deadline.min + (mayBeAnnouncing ? 0 : delay)), max: notBefore(deadline.max + delay) },
  };
}

/** The first wave that starts out of turn. A log may begin at any wave. CLOCK-07 */
export function strayStart({ starts, plan, request }: Play): Start | undefined {
  const first = request ? 1 : Math.max(1, starts[0]?.wave ?? 1);
  return starts.find(({ wave }, place) => wave !== first + place || wave > (plan?.waveCount ?? Infinity));
}

/** The countdown, if it was watched, and each wave that started before the battle's end and in its turn. */
export const spansOf = derived((play): Span[] => {
  const { plan, starts } = play;
  if (!plan || !play.logs('wave-started')) return [];
  const showsCountdown = (starts[0]?.wave ?? 1) === 1 && !play.isZeroUnknown;
  const spans = showsCountdown ? [countdownOf(play)] : [];
  const stray = strayStart(play);
  for (const [place, start] of starts.entries()) {
    if (start === stray || start.time > play.end) break;
    spans.push(spanOf(play, place, spans.at(-1)));
  }
  return spans;
});
