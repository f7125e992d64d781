import type { DepictedBattle, EventKind, LoggedEvent } from './depicted.js';

/** An event with the moment at which the picture plays it. */
export interface Step extends LoggedEvent {
  at: number;
  index: number;
}

/** One battle, made ready to draw. */
export interface Replay extends DepictedBattle {
  steps: readonly Step[];
  end: number;
  /** Whether it is a whole trace, which leaves out nothing. */
  isWhole: boolean;
  /** Whether the absence of this kind of event means that none happened. */
  logs: (kind: EventKind) => boolean;
  markedStep?: Step;
  markedTime?: number;
  /** The steps that are told, and the time that they cover. */
  excerpt: Span & { steps: readonly Step[] };
}

/** From a moment until just before another, or for good. */
export interface Span {
  from: number;
  until?: number;
}

const STEPS_AFTER_MARK = 300;

/** Of more than `most` events, only those around the mark are told. */
export function replayOf(depicted: DepictedBattle, most: number): Replay {
  const { battle, mark } = depicted;
  // The file's order stands: an event with no time, or with one that runs backwards, follows the one before it.
  let at = 0;
  const steps = battle.events.map((event, index) => ({ ...event, index, at: (at = Math.max(at, event.time ?? 0)) }));
  const kinds = new Set(steps.map(({ event }) => event));
  const isWhole = battle.outcome !== undefined;
  const markedStep = mark?.event === undefined ? undefined : steps[mark.event];
  const markedTime = mark && Math.max(0, mark.time ?? markedStep?.at ?? at);
  const centre = steps.findLastIndex((step) => step.at <= (markedTime ?? 0));
  const last = Math.min(steps.length, Math.max(most, centre + STEPS_AFTER_MARK));
  const first = Math.max(0, last - most);
  return {
    ...depicted,
    steps,
    end: Math.max(at, battle.time ?? 0),
    isWhole,
    logs: (kind) => isWhole || kinds.has(kind),
    markedStep,
    markedTime,
    excerpt: { steps: steps.slice(first, last), from: steps[first - 1]?.at ?? 0, until: steps[last]?.at },
  };
}

export function overlap(a: Span, b: Span): boolean {
  return a.from < (b.until ?? Infinity) && b.from < (a.until ?? Infinity);
}

/** Each state with the time for which it holds, which is until the next. An undefined one only ends the one before. */
export function spansOf<State>(changes: readonly [at: number, state?: State][]): (Span & { state: State })[] {
  return changes.flatMap(([from, state], index) => {
    const until = changes[index + 1]?.[0];
    return state === undefined || until === from ? [] : [{ from, until, state }];
  });
}

/** The attributes by which the page's script shows an element only for this time. */
export function during({ from, until }: Span): object {
  return { 'data-from': from, 'data-until': until, hidden: true };
}
