import type binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';
import { createRequire } from 'node:module';
import type { Range } from '../../../engine/random/draws.js';

/** Independent trials. Each has a chance of its own, which the rules may fix only within bounds. */
export interface Count {
  trials: number;
  hits: number;
  /** Trials of which it is not known how they fell. A test takes them as is kinder to the count. */
  unknown?: number;
  /** The number of trials, or their chances, may depend on how earlier ones fell. */
  sequential?: boolean;
  /** The sums of those bounds. */
  expected: Range;
}

const POWER = 0.95;

let loaded: typeof binomialCdf | undefined;

/** Its package is hundreds of files, so it is loaded only for a run that tests a distribution. */
function cdf(hits: number, trials: number, chance: number): number {
  loaded ??= createRequire(import.meta.url)('@stdlib/stats-base-dists-binomial-cdf') as typeof binomialCdf;
  return loaded(hits, trials, chance);
}

/**
 * The chance of this many hits or fewer. Where the trials' chances differ, the binomial with their mean has the heavier
 * tail from one below that mean on (Hoeffding 1956), so this never understates it.
 */
function tail(hits: number, trials: number, mean: number): number {
  return hits <= mean - 1 ? cdf(hits, trials, Math.min(1, mean / trials)) : 1;
}

/** By how much the odds of a hit might be too low, as logarithms. */
const TILTS = [0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 12.8];

/**
 * The same bound for trials that depend on earlier ones. For each tilt, the likelihood ratio is a martingale of mean 1,
 * and taking the mean chance for every trial only lowers it. So their average exceeds `1 / p` with a chance of at most
 * `p`, wherever the trials stop (Ville 1939).
 */
function sequentialTail(hits: number, trials: number, mean: number): number {
  const chance = Math.min(1, mean / trials);
  const ratios = TILTS.map((tilt) => Math.exp(-tilt * hits - trials * Math.log1p(chance * Math.expm1(-tilt))));
  return Math.min(1, TILTS.length / ratios.reduce((sum, ratio) => sum + ratio));
}

/** Two-sided, against the bound that is kinder to the count. */
export function pValueOf({ trials, hits, unknown = 0, expected, sequential }: Count): number {
  const bound = sequential ? sequentialTail : tail;
  return Math.min(
    1,
    2 * bound(hits + unknown, trials, expected.min),
    2 * bound(trials - hits, trials, trials - expected.max),
  );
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
export function blindRangeOf({ trials, unknown = 0, expected, sequential }: Count, level: number): Range {
  const bound = sequential ? sequentialTail : tail;
  const lowest = (mean: number): number => {
    const critical =
      Math.floor(boundary(-1, mean, (hits) => 2 * bound(Math.floor(hits), trials, mean) <= level)) - unknown;
    return boundary(0, 1, (share) => cdf(critical, trials, share) >= POWER);
  };
  return { min: lowest(expected.min), max: 1 - lowest(trials - expected.max) };
}
