import { execa } from 'execa';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../protocol/package.js';
import { MAIN, node, peakMemory, timed, type Benchmark } from './measure.js';

const CUCUMBER = [
  join(PACKAGE_ROOT, 'node_modules', '@cucumber', 'cucumber', 'bin', 'cucumber.js'),
  '--profile',
  'built',
] as const;
const SERVE = ['--', process.execPath, MAIN, 'serve'];
const PYTHON = ['--', 'python3', join(PACKAGE_ROOT, 'examples', 'python', 'adapter.py')];

const command = (...args: string[]): Benchmark['work'] => timed(() => node(MAIN, ...args));

export const features = (): Benchmark => ({
  name: "The features, against Cucumber's dry run",
  unit: 'ms',
  most: 1.5,
  rounds: 11,
  work: timed(() => node(...CUCUMBER)),
  baseline: timed(() => node(...CUCUMBER, '--dry-run')),
});

export const checkThroughServe = (): Benchmark => ({
  name: 'check through serve, against check in process',
  unit: 'ms',
  most: 1.5,
  rounds: 5,
  work: command('check', ...SERVE),
  baseline: command('check'),
});

export const checkMemory = (): Benchmark => ({
  name: "A whole check's memory, against its limit",
  unit: 'MB',
  most: 1,
  rounds: 3,
  work: peakMemory('check'),
  baseline: async () => 300,
});

export const shortCommand = (): Benchmark => ({
  name: 'call plan.waves, against node -e 0',
  unit: 'ms',
  most: 3,
  rounds: 21,
  work: timed(() => execa(process.execPath, [MAIN, 'call', 'plan.waves', '{"level":1}'])),
  baseline: timed(() => execa(process.execPath, ['-e', '0'])),
});

export const fuzzJobs = (): Benchmark => ({
  name: 'fuzz --jobs 2 on the Python example, against --jobs 1',
  unit: 'ms',
  most: 1 / 1.5,
  rounds: 3,
  work: command('fuzz', '--cases', '30000', '--jobs', '2', ...PYTHON),
  baseline: command('fuzz', '--cases', '30000', ...PYTHON),
});

export const fuzzMemory = (): Benchmark => ({
  name: "A fuzz's memory at ten times 5,000 cases",
  unit: 'MB',
  most: 1.3,
  rounds: 1,
  work: peakMemory('fuzz', '--cases', '50000', ...SERVE),
  baseline: peakMemory('fuzz', '--cases', '5000', ...SERVE),
});
