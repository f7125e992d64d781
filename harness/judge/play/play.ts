import type { EventKind } from '../../../engine/battle/events.js';
import { ROWS } from '../../../engine/data/lawn.js';
import type { Range } from '../../../engine/random/draws.js';
import { slackAt } from '../tolerance.js';
import { batchesOf, type Batch } from './batches.js';
import { cuesOf, type Cue } from './cues.js';
import { livesOf, type Life } from './lives.js';
import type { Entry, Setting } from './setting.js';

/** Each has its number, counted on from the one before where the log gives none. */
export type Start = Entry<'wave-started'> & {
  wave: number;
  /** The game prints it once the wave's zombies are there. */
  followsActions?: boolean;
};

/** A battle as somebody played it: the trace of `battle.run`, the events of a small timed operation, or a logged level. */
export interface Play extends Setting {
  entries: readonly Entry[];
  all: <Kind extends EventKind>(kind: Kind) => readonly Entry<Kind>[];
  starts: readonly Start[];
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
  isWithin: (time: number, range: Range, links?: number) => boolean;
}

/** The links between two times that no order within an update can part, such as a deadline and its setting. */
export const TIGHT = -1;
const STOPWATCH_FRAME = 0.5;

function byKind(entries: readonly Entry[]): Play['all'] {
  const lists = new Map<EventKind, Entry[]>();
  for (const entry of entries) {
    if (!lists.has(entry.event)) lists.set(entry.event, []);
    lists.get(entry.event)!.push(entry);
  }
  return <Kind extends EventKind>(kind: Kind) => (lists.get(kind) ?? []) as Entry<Kind>[];
}

function numbered(entries: readonly Entry<'wave-started'>[]): Start[] {
  const starts: Start[] = [];
  for (const entry of entries) starts.push({ ...entry, wave: entry.wave ?? (starts.at(-1)?.wave ?? 0) + 1 });
  return starts;
}

/** A game keeps to one order, which its first wave shows. */
function withTheirOrder(starts: Start[], [created]: readonly Entry[], { frame, request }: Setting): Start[] {
  const [first] = starts;
  const followsActions =
    !request && first && created && created.index < first.index && first.time - created.time <= frame;
  return followsActions && frame < STOPWATCH_FRAME ? starts.map((start) => ({ ...start, followsActions })) : starts;
}

function comparisonsAt(frame: number): Pick<Play, 'slack' | 'isBefore' | 'isAbout' | 'isWithin'> {
  const isBefore: Play['isBefore'] = (time, other, links) => time + slackAt(frame, time, links) < other;
  return {
    slack: (time, links) => slackAt(frame, time, links),
    isBefore,
    isAbout: (time, other, links) => !isBefore(time, other, links) && !isBefore(other, time, links),
    isWithin: (time, { min, max }, links) => !isBefore(time, min, links) && !isBefore(max, time, links),
  };
}

export function playOf(setting: Setting, entries: readonly Entry[]): Play {
  const all = byKind(entries);
  const starts = withTheirOrder(numbered(all('wave-started')), all('created'), setting);
  const { lives, strays } = livesOf(setting, entries, starts);
  return {
    entries,
    ...setting,
    end: Math.min(setting.end, all('won')[0]?.time ?? Infinity, all('lost')[0]?.time ?? Infinity),
    all,
    starts,
    lives,
    strays,
    batches: batchesOf(setting, lives),
    cues: cuesOf(setting, starts),
    isInOrder: setting.request !== undefined || setting.frame < STOPWATCH_FRAME,
    isJoinedLate: !setting.request && (starts[0]?.wave ?? 1) > 1,
    ...comparisonsAt(setting.frame),
  };
}

/** What several chapters work out of a play is worked out once. */
export function derived<Value>(derive: (play: Play) => Value): (play: Play) => Value {
  const known = new WeakMap<Play, Value>();
  return (play) => {
    if (!known.has(play)) known.set(play, derive(play));
    return known.get(play)!;
  };
}

/** The events of a kind that fall to one wave: by their own word, or else by their place in the list. */
export function ofWave<Each extends Entry & { wave?: number }>(
  play: Play,
  entries: readonly Each[],
  wave: number,
): Each[] {
  const startedBefore = (entry: Each): number => play.starts.findLast(({ index }) => index < entry.index)?.wave ?? 0;
  return entries.filter((entry) => (entry.wave ?? startedBefore(entry)) === wave);
}

/** By how much an X or a Y is off, once it is rounded to a whole number. */
export const ROUNDED_X = 0.5;
/** The same, once it is printed to two places. */
export const PRINTED_X = 0.01;

/** The same, once a place that was walked to in doubles is read as a float32. */
export const FLOAT_ERROR_OF_X = 1e-3;

/** A log may round its places. A trace is exact about those that its request gave. */
export function roundingOfX({ request }: Play): number {
  if (!request) return ROUNDED_X;
  return request.walking ? FLOAT_ERROR_OF_X : 0;
}

/** ROW-03 */
export function enabledRows({ request }: Play): number[] {
  const { rowCount = ROWS.length, disabledRows = [] } = request ?? {};
  return ROWS.filter((row) => row < rowCount && !disabledRows.includes(row));
}
