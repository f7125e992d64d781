import cdf from '@stdlib/stats-base-dists-binomial-cdf';
import type { Range } from '../../engine/random/draws.js';

/** Independent trials. Each has a chance of its own, which the rules may fix only within bounds. */
export interface Count {
  trials: number;
  hits: number;
  /** The sums of those bounds. */
  expected: Range;
}

const POWER = 0.95;

/**
 * The chance of this many hits or fewer. Where the trials' chances differ, the binomial with their mean has the heavier
 * tail from one below that mean on (Hoeffding 1956), so this never understates it.
 */
function tail(hits: number, trials: number, mean: number): number {
  return hits <= mean - 1 ? cdf(hits, trials, Math.min(1, mean / trials)) : 1;
}

/** Two-sided, against the bound that is kinder to the count. */
export function pValueOf({ trials, hits, expected }: Count): number {
  return Math.min(1, 2 * tail(hits, trials, expected.min), 2 * tail(trials - hits, trials, trials - expected.max));
}

/** The point between `from` and `to` at which `holds` stops being true. */
function boundary(from: number, to: number, holds: (x: number) => boolean): number {
  for (let step = 0; step < 40; step++) {
    const middle = (from + to) / 2;
    if (holds(middle)) from = middle;
    else to = middle;
  }
  return from;
}

/** The true shares that a test at this level would let through more than one time in twenty. */
export function blindRangeOf({ trials, expected }: Count, level: number): Range {
  const lowest = (mean: number): number => {
    const critical = Math.floor(boundary(-1, mean, (hits) => 2 * tail(Math.floor(hits), trials, mean) <= level));
    return boundary(0, 1, (share) => cdf(critical, trials, share) >= POWER);
  };
  return { min: lowest(expected.min), max: 1 - lowest(trials - expected.max) };
}
