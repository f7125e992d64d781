// The words and places of what a play broke.
import type { Range } from '../../../engine/random/draws.js';
import type { Breach } from '../inspection.js';
import type { Life } from './lives.js';
import type { Play } from './play.js';
import type { Moment } from './setting.js';

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function seconds(time: number): string {
  return `${rounded(time)} s`;
}

/** "20 s to 25 s", counted from `start`. */
export function rangeText({ min, max }: Range, start = 0): string {
  return max - min < 0.01 ? seconds(min - start) : `${seconds(min - start)} to ${seconds(max - start)}`;
}

/** "at 12 s", or what to say if it never came. */
export function atText(moment: Moment | undefined, otherwise = 'none'): string {
  return moment ? `at ${seconds(moment.time)}` : otherwise;
}

/** "after 3 s", or what to say if it never came. */
export function afterText(moment: Moment | undefined, since: number, otherwise = 'none'): string {
  return moment ? `after ${seconds(moment.time - since)}` : otherwise;
}

export function breachAt({ time, line }: Moment, where: string, expected: string, actual: string): Breach {
  return { where, time, line, expected, actual };
}

/** Wave 0 is the opening countdown. */
export function breachInWave(wave: number, moment: Moment, expected: string, actual: string): Breach {
  return { ...breachAt(moment, wave === 0 ? 'the countdown' : `wave ${wave}`, expected, actual), wave };
}

/** A breach by one zombie. */
export function breachBy(life: Life, { time, line }: Moment, expected: string, actual: string): Breach {
  const where = `zombie ${life.id}${life.type ? ` (${life.type})` : ''}`;
  return { where, wave: life.wave, time, line, expected, actual };
}

/** The end of the watch, for something that should have come by then. A log shows it at the first line past the time. */
export function momentAfter(play: Play, time: number): Moment {
  const next = play.entries.find((entry) => play.isBefore(time, entry.time));
  return next ?? { time: play.end, line: play.entries.at(-1)?.line };
}
