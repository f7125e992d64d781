// When the commands of a request's script fall due.
import { slackAt } from '../tolerance.js';
import type { Play } from './play.js';
import type { Command, Moment, Setting } from './setting.js';

/** A command of the script, at the time that it asks for. */
export interface Cue {
  command: Command;
  time: number;
  /** Its wave may have ended first, and that it then lapses is assumed. */
  mayLapse: boolean;
  /** Its wave has surely ended first. */
  isLate: boolean;
}

/** A command falls due in the nearest update, and runs somewhere within it. */
export const SCRIPTED = 2;
const SAME_MOMENT = 1e-3;

function cueOf(command: Command, frame: number, starts: readonly Moment[]): Cue {
  const { at, wave = 0, after = 0 } = command;
  const started = wave === 0 ? 0 : (starts[wave - 1]?.time ?? Infinity);
  const ended = at === undefined ? (starts[wave]?.time ?? Infinity) : Infinity;
  const time = at ?? started + after;
  const mayLapse = time + slackAt(frame, time, SCRIPTED) >= ended;
  return { command, time, mayLapse, isLate: time > ended + SAME_MOMENT };
}

/** In order of time, without those whose wave never started. */
export function cuesOf({ request, frame }: Pick<Setting, 'request' | 'frame'>, starts: readonly Moment[]): Cue[] {
  return (request?.script ?? [])
    .map((command) => cueOf(command, frame, starts))
    .filter(({ time }) => time < Infinity)
    .sort((a, b) => a.time - b.time);
}

/** Whether the script has such a command at about this time. */
export function isCuedAt(play: Play, field: keyof Command, time: number): boolean {
  return play.cues.some((cue) => cue.command[field] && play.isAbout(cue.time, time, SCRIPTED));
}
