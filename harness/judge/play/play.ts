import type { EventKind } from '../../../engine/battle/events.js';
import type { Breach } from '../inspection.js';
import { slackAt } from '../tolerance.js';
import { batchesOf, livesOf, type Batch, type Life } from './lives.js';
import type { Command, Entry, Moment, Setting } from './setting.js';

/** A command of the script, at the time that it asks for. */
export interface Cue {
  command: Command;
  time: number;
  /** Its wave may have ended first, and that it then lapses is assumed. */
  mayLapse: boolean;
  /** Its wave has surely ended first. */
  isLate: boolean;
}

/** A battle as somebody played it: the trace of `battle.run`, the events of a small timed operation, or a logged level. */
export interface Play extends Setting {
  entries: readonly Entry[];
  all: <Kind extends EventKind>(kind: Kind) => readonly Entry<Kind>[];
  /** Each with its number, counted on from the one before where the log gives none. */
  starts: readonly (Entry<'wave-started'> & { wave: number })[];
  lives: readonly Life[];
  batches: readonly Batch[];
  strays: readonly Entry[];
  cues: readonly Cue[];
  /** A person who times a video writes down a wave's zombies in any order. */
  isInOrder: boolean;
  /** A log may begin at any wave, and then anything may be on the board already. */
  isJoinedLate: boolean;
  slack: (time: number, links?: number) => number;
  /** Whether one time is before another by more than the updates can explain. */
  isBefore: (time: number, other: number, links?: number) => boolean;
  isAbout: (time: number, other: number, links?: number) => boolean;
}

/** A command falls due in the nearest update, and runs somewhere within it. */
export const SCRIPTED = 2;
const STOPWATCH_FRAME = 0.5;

export function playOf(setting: Setting, entries: readonly Entry[]): Play {
  const byKind = new Map<EventKind, Entry[]>();
  for (const entry of entries) if (!byKind.get(entry.event)?.push(entry)) byKind.set(entry.event, [entry]);
  const all = <Kind extends EventKind>(kind: Kind): Entry<Kind>[] => (byKind.get(kind) ?? []) as Entry<Kind>[];

  const starts: Play['starts'][number][] = [];
  for (const start of all('wave-started'))
    starts.push({ ...start, wave: start.wave ?? (starts.at(-1)?.wave ?? 0) + 1 });
  const { lives, strays } = livesOf(setting, entries, starts);
  const slack = (time: number, links?: number): number => slackAt(setting.frame, time, links);
  const isBefore = (time: number, other: number, links?: number): boolean => time + slack(time, links) < other;
  return {
    ...setting,
    end: Math.min(setting.end, all('won')[0]?.time ?? Infinity, all('lost')[0]?.time ?? Infinity),
    entries,
    all,
    starts,
    lives,
    strays,
    batches: batchesOf(setting, lives),
    cues: cuesOf(setting, starts),
    isInOrder: setting.request !== undefined || setting.frame < STOPWATCH_FRAME,
    isJoinedLate: !setting.request && (starts[0]?.wave ?? 1) > 1,
    slack,
    isBefore,
    isAbout: (time, other, links) => !isBefore(time, other, links) && !isBefore(other, time, links),
  };
}

export function cuesOf({ request, frame }: Pick<Setting, 'request' | 'frame'>, starts: readonly Moment[]): Cue[] {
  const cues = (request?.script ?? []).flatMap((command) => {
    const { at, wave = 0, after = 0 } = command;
    const time = at ?? (wave === 0 ? 0 : (starts[wave - 1]?.time ?? Infinity)) + after;
    const ended = at === undefined ? (starts[wave]?.time ?? Infinity) : Infinity;
    const [mayLapse, isLate] = [time + slackAt(frame, time, SCRIPTED) >= ended, time > ended + 1e-3];
    return time < Infinity ? [{ command, time, mayLapse, isLate }] : [];
  });
  return cues.sort((a, b) => a.time - b.time);
}

/** What several chapters work out of a play is worked out once. */
export function derived<Value>(derive: (play: Play) => Value): (play: Play) => Value {
  const known = new WeakMap<Play, Value>();
  return (play) => {
    if (!known.has(play)) known.set(play, derive(play));
    return known.get(play)!;
  };
}

export function seconds(time: number): string {
  return `${Number(time.toFixed(2))} s`;
}

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function breachAt({ time, line }: Moment, where: string, expected: string, actual: string): Breach {
  return { where, time, line, expected, actual };
}

/** A breach by one zombie. */
export function breachBy(life: Life, { time, line }: Moment, expected: string, actual: string): Breach {
  const where = `zombie ${life.id}${life.type ? ` (${life.type})` : ''}`;
  return { where, wave: life.wave, time, line, expected, actual };
}

/** The end of the watch, for something that should have come by then. A log shows it at the first line past the time. */
export function momentAfter(play: Play, time: number): Moment {
  return (
    play.entries.find((entry) => play.isBefore(time, entry.time)) ?? { time: play.end, line: play.entries.at(-1)?.line }
  );
}
