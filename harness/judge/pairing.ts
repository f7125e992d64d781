/** An event as it is compared: a recording may leave out all but its kind. */
export interface Event {
  event: string;
  time?: number;
  wave?: number;
  [field: string]: unknown;
}

/** An event on both sides, by its index on each. A side that lacks it has the index at which it would stand. */
export interface Pair {
  expected?: Event;
  actual?: Event;
  ours: number;
  theirs: number;
  /** An event that should have come before it, and comes after. */
  overtaken?: Event;
}

/** The first of these that an event has says whom it is about. */
const SUBJECTS = ['zombie', 'portal', 'hole', 'pipe', 'entry', 'wave'];

export function subjectOf(event: Event): string | undefined {
  return SUBJECTS.find((name) => event[name] !== undefined);
}

/**
 * Pairs the nth event of each kind and subject with the other side's nth, so that one that is late, or missing, leaves
 * the rest comparable. The pairs come in the order in which either side first reaches them.
 */
export function pairEvents(expected: readonly Event[], actual: readonly Event[]): Pair[] {
  const subjects = new Map(expected.map((event) => [event.event, subjectOf(event)]));
  const keyOf = (event: Event): string => `${event.event} ${String(event[subjects.get(event.event) ?? ''])}`;
  const waiting = new Map<string, number[]>(actual.map((event) => [keyOf(event), []]));
  for (let index = actual.length - 1; index >= 0; index--) waiting.get(keyOf(actual[index]!))!.push(index);

  let furthest = -1;
  const pairs = expected.map((event, ours): Pair => {
    const theirs = waiting.get(keyOf(event))?.pop();
    if (theirs === undefined) return { expected: event, ours, theirs: furthest + 1 };
    const overtaken = theirs < furthest ? actual[furthest] : undefined;
    furthest = Math.max(furthest, theirs);
    return { expected: event, actual: actual[theirs], ours, theirs, overtaken };
  });

  const ourIndexes = new Map(pairs.flatMap(({ actual, ours, theirs }) => (actual ? [[theirs, ours]] : [])));
  let ours = 0;
  actual.forEach((event, theirs) => {
    if (ourIndexes.has(theirs)) ours = ourIndexes.get(theirs)! + 1;
    else pairs.push({ actual: event, ours, theirs });
  });
  const place = (pair: Pair): number =>
    Math.min(pair.expected ? pair.ours : Infinity, pair.actual ? pair.theirs : Infinity);
  const time = (pair: Pair): number => Math.min(pair.expected?.time ?? 1e30, pair.actual?.time ?? 1e30);
  return pairs.sort((a, b) => place(a) - place(b) || time(a) - time(b));
}
