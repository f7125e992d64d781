import { median } from 'd3-array';
import { execaNode } from 'execa';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../protocol/package.js';

export const MAIN = join(PACKAGE_ROOT, 'dist', 'cli', 'main.js');

/** One run of a side of a comparison, and what it cost. */
export type Measure = () => Promise<number>;

export interface Benchmark {
  name: string;
  unit: 'ms' | 'MB';
  work: Measure;
  baseline: Measure;
  /** The largest ratio of work to baseline that meets the target. */
  most: number;
  rounds: number;
}

export function timed(action: () => unknown): Measure {
  return async () => {
    const start = performance.now();
    await action();
    return performance.now() - start;
  };
}

export function node(script: string, ...args: string[]): Promise<unknown> {
  return execaNode(script, args, { cwd: PACKAGE_ROOT, stdout: 'ignore' });
}

/** The command's own peak resident memory, without its adapter's. */
export function peakMemory(...args: string[]): Measure {
  const nodeOptions = ['--import', new URL('./peak-memory.js', import.meta.url).href];
  return async () => Number((await execaNode(MAIN, args, { nodeOptions, stdout: 'ignore' })).stderr) / 1024;
}

/** The sides take turns, so that a change in the machine's load falls on both. The first round only warms up. */
export async function compare({ work, baseline, rounds }: Benchmark): Promise<{ work: number; baseline: number }> {
  const pairs = [];
  for (let round = 0; round <= rounds; round++) pairs.push({ work: await work(), baseline: await baseline() });
  const counted = pairs.slice(1);
  return { work: median(counted, (pair) => pair.work)!, baseline: median(counted, (pair) => pair.baseline)! };
}
