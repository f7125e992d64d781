// Reads a subject's reply as a play, so that one set of invariants judges every operation that runs in time.
import type { EventKind } from '../../../engine/battle/events.js';
import { gameWith, type Overrides } from '../../../engine/data/game.js';
import { EVENT_KINDS, isBookkeeping, kindsReportedBy, type Reporter } from '../../../protocol/events.js';
import { playOf, type Play } from '../../judge/play/play.js';
import type { Command, Entry, Request, Setting } from '../../judge/play/setting.js';
import { frameOf } from '../../judge/tolerance.js';

/** An event that a reply holds, or that its request or its other fields imply. */
export type Told = { event: EventKind; time: number } & Record<string, unknown>;

/** The kinds that only a command of the script can bring about. */
const COMMANDED: Partial<Record<EventKind, (keyof Command)[]>> = {
  harmed: ['damage'],
  changed: ['state', 'conditions'],
  'circle-created': ['circle'],
  'pipe-blocked': ['block'],
  'pipe-unblocked': ['unblock'],
};

export interface Telling extends Partial<Omit<Setting, 'logs' | 'request'>> {
  end: number;
  /** A small operation leaves out the kinds that it does not report. */
  op?: Reporter;
  /** Kinds of which the request and the reply's other fields tell all. */
  implied?: readonly EventKind[];
}

/** A kind is complete if the reply shows it, if nothing can have brought it about, or if it may not be left out. */
function completeKinds(
  { script = [] }: Pick<Request, 'script'>,
  told: readonly Told[],
  { op, implied = [] }: Pick<Telling, 'op' | 'implied'>,
): Play['logs'] {
  const present = new Set([...implied, ...told.map(({ event }) => event)]);
  const reported: readonly EventKind[] = op ? kindsReportedBy(op) : EVENT_KINDS;
  const isNeverAsked = (field: keyof Command): boolean => script.every((command) => command[field] === undefined);
  const isComplete = (kind: EventKind): boolean =>
    present.has(kind) || COMMANDED[kind]?.every(isNeverAsked) || (!isBookkeeping(kind) && reported.includes(kind));
  const complete = new Set(EVENT_KINDS.filter(isComplete));
  return (kind) => complete.has(kind);
}

export function playOfReply(
  request: Omit<Request, 'streams'> & Overrides,
  told: readonly Told[],
  { op, implied, ...known }: Telling,
): Play {
  const { autoNext = false, rush = false, conveyor, countdown, gameData, tickRate } = request;
  const options = { autoNext, rush, conveyor, countdown, gameData, request };
  const logs = completeKinds(request, told, { op, implied });
  // With the spread first, Node 20 would give each entry a shape of its own, which slows every invariant.
  const entries = told.map((event, index) => ({ index, ...event }) as Entry);
  return playOf({ game: gameWith(request), frame: frameOf(tickRate), logs, ...options, ...known }, entries);
}

/** Each implied event goes before the first told one that is not earlier. */
export function merged(told: readonly Told[], implied: readonly Told[]): Told[] {
  return implied.length === 0 ? [...told] : [...implied, ...told].sort((a, b) => a.time - b.time);
}

export function startsIn(told: readonly Told[]): Told[] {
  return told.filter(({ event }) => event === 'wave-started');
}
