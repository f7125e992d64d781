import { pairEvents, type Event, type Pair } from '../../harness/judge/pairing.js';
import { isSame } from '../../harness/judge/values.js';
import type { Divergence } from '../../harness/results/schema.js';
import type { Battle } from '../../reports/pictures/depicted.js';

/** When two battles part, and by which event of each. A side may lack the event. */
export interface Parting {
  time: number;
  expected?: number;
  actual?: number;
}

const withoutDraws = (event?: object): object => ({ ...event, draws: null });

function differs({ expected, actual, overtaken }: Pair): boolean {
  return overtaken !== undefined || !isSame(withoutDraws(expected), withoutDraws(actual));
}

/** The event that the divergence names. If it names none, its time, or the first difference, or the earlier end. */
export function partingOf(expected: Battle, actual: Battle, { path, time }: Divergence): Parting {
  const [list, index, field] = path;
  const pairs = pairEvents(expected.events as Event[], actual.events as Event[]);
  // An event that should not be there has the index of the one that it stands before.
  const named = pairs.find(
    (pair) =>
      list === 'events' &&
      pair.ours === index &&
      (field === undefined ? !pair.expected || !pair.actual || pair.overtaken : pair.expected),
  );
  const pair = named ?? (time === undefined ? pairs.find(differs) : undefined);
  if (!pair) return { time: time ?? Math.min(expected.time, actual.time) };
  return {
    time: Math.min(pair.expected?.time ?? Infinity, pair.actual?.time ?? Infinity),
    expected: pair.expected && pair.ours,
    actual: pair.actual && pair.theirs,
  };
}
