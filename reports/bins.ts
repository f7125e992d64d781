// Which outcome of a distribution stands for the rest, where there is room for one.
import { greatest } from 'd3-array';
import type { Distribution } from '../harness/results/schema.js';

export type Bin = Distribution['bins'][number];

export const gapOf = ({ observed, expected }: Bin): number => Math.abs(observed - expected);

/** An outcome with few trials strays far by chance alone. */
export function furthestOff(bins: readonly Bin[]): Bin | undefined {
  const weightOf = (bin: Bin): number => gapOf(bin) * Math.sqrt(bin.trials ?? 1);
  return greatest(bins, weightOf);
}

/** The most tried. One that can never happen comes last, as 0% beside 0% shows nothing. */
export function bestFilled(bins: readonly Bin[]): Bin | undefined {
  const weightOf = ({ expected, trials = 1 }: Bin): number => (expected > 0 ? trials : 0);
  return greatest(bins, weightOf);
}
