import { pairEvents, subjectOf, type Event, type Pair } from '../../harness/judge/pairing.js';
import { isSame } from '../../harness/judge/values.js';
import type { Divergence } from '../../harness/results/schema.js';
import type { Battle } from '../../reports/pictures/depicted.js';

/** When two battles part, and by which event of each. A side may lack the event. */
export interface Parting {
  time: number;
  expected?: number;
  actual?: number;
  /** Whether they were alike until then. A difference of a weaker grade can come before the one that counts. */
  isFirst: boolean;
}

const withoutDraws = (event?: object): object => ({ ...event, draws: null });
const timeOf = ({ expected, actual }: Pair): number => Math.min(expected?.time ?? Infinity, actual?.time ?? Infinity);

function differs({ expected, actual, overtaken }: Pair): boolean {
  return overtaken !== undefined || !isSame(withoutDraws(expected), withoutDraws(actual));
}

/** An event that should not be there has the index of the one that it stands before. */
function namedBy([list, index, field]: Divergence['path'], pairs: readonly Pair[]): Pair | undefined {
  const fits = ({ expected, actual, overtaken }: Pair) =>
    field === undefined ? !expected || !actual || overtaken : expected;
  return list === 'events' ? pairs.find((pair) => pair.ours === index && fits(pair)) : undefined;
}

/** A broken invariant names no event, only a moment and whom it is about, as in "portal p1 (dino)". */
function meantBy({ time, where }: Divergence, differing: readonly Pair[]): Pair | undefined {
  if (time === undefined) return differing[0];
  const isAbout = ({ expected, actual }: Pair): boolean => {
    const event = (expected ?? actual)!;
    // An emission is about the child, and about its portal too.
    return [subjectOf(event), 'portal'].some((name) => name && `${where} `.includes(`${name} ${String(event[name])} `));
  };
  const atTheTime = differing.filter(({ expected, actual }) => expected?.time === time || actual?.time === time);
  return atTheTime.find(isAbout) ?? atTheTime[0] ?? differing.findLast((pair) => timeOf(pair) <= time && isAbout(pair));
}

/** The event that the divergence is about. If no event differs there, its time, or the earlier end. */
export function partingOf(expected: Battle, actual: Battle, divergence: Divergence): Parting {
  const pairs = pairEvents(expected.events as Event[], actual.events as Event[]);
  const differing = pairs.filter(differs);
  const pair = namedBy(divergence.path, pairs) ?? meantBy(divergence, differing);
  const time = pair ? timeOf(pair) : (divergence.time ?? Math.min(expected.time, actual.time));
  return {
    time,
    expected: pair?.expected && pair.ours,
    actual: pair?.actual && pair.theirs,
    isFirst: divergence.earlier === undefined || differing.every((each) => timeOf(each) >= time),
  };
}
