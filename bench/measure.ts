import { median } from 'd3-array';
import { execaNode } from 'execa';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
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
  /** It runs in this process, so its first round only warms the compiler up. */
  warmsUp?: boolean;
}

export interface Skipped {
  name: string;
  reason: string;
}

/** It lasts as long as this process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pvz2-oracle-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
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

/** The sides take turns, so that a change in the machine's load falls on both. */
export async function compare(benchmark: Benchmark): Promise<{ work: number; baseline: number }> {
  const { work, baseline, rounds } = benchmark;
  const pairs = [];
  for (let round = 0; round < rounds; round++) pairs.push({ work: await work(), baseline: await baseline() });
  const counted = pairs.slice(benchmark.warmsUp ? 1 : 0);
  return { work: median(counted, (pair) => pair.work)!, baseline: median(counted, (pair) => pair.baseline)! };
}
