// What can have asked for the next wave before its time: a tap, or the preference.
import type { Range } from '../../../engine/random/draws.js';
import { SCRIPTED, type Cue } from '../../judge/play/cues.js';
import { ofWave, type Play } from '../../judge/play/play.js';
import { exactly } from '../../judge/play/uniform.js';
import { ADVANCE_LINKS, type Span } from '../clock/spans.js';

/** The health test, the button and its request may each come an update after the last. */
export const REQUEST_LINKS = 2;
/** A command has surely come after the button, which may itself be an update late. */
const PAST_THE_BUTTON = SCRIPTED + 1;

/** The time by which a request must have taken effect, and whether it is the preference's. */
export interface ForcedRequest {
  time: number;
  isAutomatic: boolean;
}

export interface Requests {
  /** Whether the preference was on as the button appeared. Undefined if that is unknown. */
  autoNext: boolean | undefined;
  /** The preference does not ask for the first wave or a flag wave. */
  isGuarded: boolean;
  mayBeAutomatic: boolean;
  /** When a request can have taken effect. */
  windows: Range[];
  forced: ForcedRequest | undefined;
}

/** When the preference is read. In the countdown, that would be at once. */
export function buttonOf({ wave, button }: Span): Range {
  return wave === 0 ? exactly(0) : button;
}

/** NEXT-06 */
function preferenceDuring(play: Play, during: Range): boolean | undefined {
  const switches = play.cues.filter(({ command }) => command.autoNext !== undefined);
  const states = new Set([play.autoNext]);
  for (const { command, time, mayLapse } of switches) {
    if (play.isBefore(during.max, time, PAST_THE_BUTTON)) break;
    const isTied = switches.some(
      (other) => other.command.autoNext !== command.autoNext && play.isAbout(other.time, time),
    );
    if (!mayLapse && !isTied && play.isBefore(time, during.min, SCRIPTED)) states.clear();
    states.add(command.autoNext);
  }
  return states.size === 1 ? [...states][0] : undefined;
}

/** That the countdown and the final wave have a button, and that an announcement keeps it, is only inferred. */
export function mustShowButton(play: Play, span: Span): boolean {
  const { wave, isFinal, mayBeAnnouncing, nextIsLarge, button, gate } = span;
  const mayBeAnnouncedFirst = nextIsLarge && !play.isBefore(button.max, gate.min, REQUEST_LINKS);
  return wave > 0 && !isFinal && !mayBeAnnouncing && !mayBeAnnouncedFirst;
}

function scriptedTaps(play: Play, { start, unhurried }: Span): Cue[] {
  return play.cues.filter(
    ({ command, time }) => command.tap && play.isWithin(time, { min: start, max: unhurried.max }, SCRIPTED),
  );
}

function tapWindows(play: Play, span: Span): Range[] {
  // That a tap on the hidden button is lost is only inferred, so it may take effect at once, or as the button appears.
  if (play.request)
    return scriptedTaps(play, span).flatMap(({ time }) => [
      { min: time - SCRIPTED * play.frame, max: time },
      ...(span.wave > 0 && !play.isBefore(span.button.max, time, PAST_THE_BUTTON) ? [span.button] : []),
    ]);
  const reported = ofWave(play, play.all('requested'), span.wave)
    .filter(({ time, automatic }) => !automatic && !play.isBefore(time, span.button.min))
    .map(({ time }) => exactly(time));
  return play.logs('requested') ? reported : [{ min: span.button.min, max: Infinity }, ...reported];
}

function forcedRequest(play: Play, span: Span, isAutomatic: boolean): ForcedRequest | undefined {
  if (!mustShowButton(play, span)) return undefined;
  const { button, gate, nextIsLarge } = span;
  if (isAutomatic) return { time: button.max, isAutomatic };
  const isOnButton = (time: number): boolean =>
    play.isBefore(button.max, time, PAST_THE_BUTTON) && (!nextIsLarge || play.isBefore(time, gate.min, SCRIPTED));
  const tap = scriptedTaps(play, span).find(({ time, isLate }) => !isLate && isOnButton(time));
  return tap && { time: tap.time, isAutomatic };
}

/** NEXT-02, NEXT-03, NEXT-04, NEXT-05 */
export function requestsIn(play: Play, span: Span): Requests {
  const spacing = play.plan!.flagSpacing;
  const isGuarded = span.wave === 0 || span.wave % spacing === spacing - 1;
  const autoNext = preferenceDuring(play, buttonOf(span));
  const mayBeAutomatic = autoNext !== false && !isGuarded;
  const windows = [...(mayBeAutomatic ? [span.button] : []), ...tapWindows(play, span)];
  const forced = forcedRequest(play, span, autoNext === true && !isGuarded);
  return { autoNext, isGuarded, mayBeAutomatic, windows, forced };
}

export function mayBeRequestedAt(play: Play, span: Span, time: number): boolean {
  return requestsIn(play, span).windows.some((window) => play.isWithin(time, window, ADVANCE_LINKS));
}
