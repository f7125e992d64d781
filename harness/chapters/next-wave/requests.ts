// What can have asked for the next wave before its time: a tap, or the preference.
import type { Range } from '../../../engine/random/draws.js';
import { SCRIPTED, type Play } from '../../judge/play/play.js';
import { isWithin, LEAST_SECONDS, type Span } from '../clock/spans.js';
import { ofWave } from '../health/curve.js';

/** The health test, the button and its request may each come an update after the last. */
export const REQUEST_LINKS = 2;

export interface Requests {
  /** Whether the preference was on as the button appeared. Undefined if that is unknown. */
  autoNext: boolean | undefined;
  isGuarded: boolean;
  /** When a request can have taken effect. */
  windows: Range[];
  /** The time by which one must have, and whether it is the preference's. */
  forced?: { time: number; isAutomatic: boolean };
}

/** NEXT-06 */
function preferenceDuring(play: Play, during: Range): boolean | undefined {
  const switches = play.cues.filter(({ command }) => command.autoNext !== undefined);
  const states = new Set([play.autoNext]);
  for (const { command, time, mayLapse } of switches) {
    if (play.isBefore(during.max, time, SCRIPTED + 1)) break;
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
  const { wave, isFinal, mayBeAnnouncing, nextIsLarge, button, gate, start } = span;
  const mayBeAnnouncedFirst =
    nextIsLarge && !play.isBefore(button.max, Math.max(gate.min, start + LEAST_SECONDS), REQUEST_LINKS);
  return wave > 0 && !isFinal && !mayBeAnnouncing && !mayBeAnnouncedFirst;
}

/** NEXT-02, NEXT-03, NEXT-04, NEXT-05 */
export function requestsIn(play: Play, span: Span): Requests {
  const { wave, button, gate, nextIsLarge } = span;
  const spacing = play.plan!.flagSpacing;
  const isGuarded = wave === 0 || wave % spacing === spacing - 1;
  const autoNext = preferenceDuring(play, wave === 0 ? { min: 0, max: 0 } : button);
  const windows = autoNext !== false && !isGuarded ? [button] : [];

  // That a tap on the hidden button is lost is only inferred, so any of the script's may take effect.
  const taps = play.cues.filter(
    ({ command, time }) => command.tap && isWithin(play, time, { min: span.start, max: span.unhurried.max }, SCRIPTED),
  );
  for (const { time } of taps) windows.push({ min: time - SCRIPTED * play.frame, max: time });
  if (!play.request && !play.logs('requested')) windows.push({ min: button.min, max: Infinity });
  for (const { time, automatic } of play.request ? [] : ofWave(play, play.all('requested'), wave)) {
    if (!automatic && !play.isBefore(time, button.min)) windows.push({ min: time, max: time });
  }
  if (!mustShowButton(play, span)) return { autoNext, isGuarded, windows };

  const tap = taps.find(
    ({ time, isLate }) =>
      !isLate &&
      play.isBefore(button.max, time, SCRIPTED + 1) &&
      (!nextIsLarge || play.isBefore(time, gate.min, SCRIPTED)),
  );
  const forced =
    autoNext && !isGuarded ? { time: button.max, isAutomatic: true } : tap && { time: tap.time, isAutomatic: false };
  return { autoNext, isGuarded, windows, forced };
}
