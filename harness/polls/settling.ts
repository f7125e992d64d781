// When a poll has seen enough of a distribution.
import { pValueOf, type Count } from '../judge/statistics/binomial.js';
import type { Tally } from '../judge/statistics/survey.js';

export const MOST_REQUESTS = 300;
/**
 * A count that chance gives less often than this is odd. It is no accusation, only a reason to ask on. The bound falls as
 * a poll goes on, since a real fault gets odder with every answer and bad luck does not.
 */
const ODD = 0.03;

/** How many requests a poll has made, how many it started with, and the rarest outcome that it waits for. */
type Requests = { asked: number; fewest: number; rarest?: number };

export function isRefuted({ bins }: Tally, significance: number): boolean {
  return [...bins.values()].some((count) => pValueOf(count) * bins.size <= significance);
}

/** Its outcome has both come up and stayed away, unless that is too rare to wait for, and its count is not odd. */
function looksRight(count: Count, { asked, fewest, rarest = 0.1 }: Requests): boolean {
  const { trials, hits, expected } = count;
  const isMissed = (times: number, due: number): boolean => times === 0 && due / asked >= rarest;
  const isOdd = pValueOf({ ...count, sequential: false }) < (ODD * fewest) / asked;
  return !isOdd && !isMissed(hits, expected.min) && !isMissed(trials - hits, trials - expected.max);
}

/** A bin that has looked right joins `cleared` and stays there, as among many bins some always looks odd by chance. */
export function isSettled({ bins }: Tally, requests: Requests, cleared: Set<Count>): boolean {
  const counts = [...bins.values()];
  if (!counts.some(({ hits, trials }) => hits > 0 && trials > 1)) return false;
  for (const count of counts) if (!cleared.has(count) && looksRight(count, requests)) cleared.add(count);
  return counts.every((count) => cleared.has(count));
}
