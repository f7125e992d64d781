import { execa, execaNode } from 'execa';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../protocol/package.js';
import { MAIN, node, peakMemory, timed, type Benchmark, type Skipped } from './measure.js';
import { buildRelease, hasRelease, RELEASE } from './release.js';

const CUCUMBER = [
  join(PACKAGE_ROOT, 'node_modules', '@cucumber', 'cucumber', 'bin', 'cucumber.js'),
  '--profile',
  'built',
] as const;
const SERVE = ['--', process.execPath, MAIN, 'serve'];
const BARE_NODE = timed(() => execa(process.execPath, ['-e', '0']));
const DRY_RUN = timed(() => node(...CUCUMBER, '--dry-run'));

const command = (...args: string[]): Benchmark['work'] => timed(() => node(MAIN, ...args));

export const features = (): Benchmark => ({
  name: "The features as check --no-golden plays them, against Cucumber's dry run",
  unit: 'ms',
  most: 1.5,
  rounds: 3,
  work: command('check', '--no-golden'),
  baseline: DRY_RUN,
});

export const featuresUnderCucumber = (): Benchmark => ({
  ...features(),
  name: 'The features under a plain Cucumber, against its dry run',
  work: timed(() => node(...CUCUMBER)),
});

export const checkThroughServe = (): Benchmark => ({
  name: 'check through serve, against check in process',
  unit: 'ms',
  most: 1.5,
  rounds: 2,
  work: command('check', ...SERVE),
  baseline: command('check'),
});

export const checkMemory = (): Benchmark => ({
  name: "A whole check's memory, against its limit",
  unit: 'MB',
  most: 1,
  rounds: 1,
  work: peakMemory('check'),
  baseline: async () => 300,
});

export const shortCommand = (): Benchmark => ({
  name: 'call plan.waves, against node -e 0',
  unit: 'ms',
  most: 3,
  rounds: 11,
  work: timed(() => execa(process.execPath, [MAIN, 'call', 'plan.waves', '{"level":1}'])),
  baseline: BARE_NODE,
});

export const oneRule = (): Benchmark => ({
  name: 'check --rule PLAN-09, against node -e 0',
  unit: 'ms',
  most: 7,
  rounds: 11,
  work: command('check', '--rule', 'PLAN-09'),
  baseline: BARE_NODE,
});

export const wholeCheck = async (): Promise<Benchmark | Skipped> => {
  const name = `A whole check, against that of ${RELEASE}`;
  if (!(await hasRelease())) return { name, reason: `this checkout's git history lacks ${RELEASE}` };
  const released = await buildRelease();
  return {
    name,
    unit: 'ms',
    most: 1.25,
    rounds: 3,
    work: command('check'),
    baseline: timed(() => node(released, 'check')),
  };
};

export const failingCheck = (): Benchmark => ({
  name: 'A failing check with its diagnosis, against a passing one, both through serve',
  unit: 'ms',
  most: 1.2,
  rounds: 2,
  work: timed(async () => {
    const { stdout } = await execaNode(MAIN, ['check', ...SERVE, '--misreading', 'helmet-not-scaled'], {
      reject: false,
    });
    if (!stdout.includes('Your answers match a known misreading')) throw new Error('the check gave no diagnosis');
  }),
  baseline: command('check', ...SERVE),
});

export const fuzzMemory = (): Benchmark => ({
  name: "A fuzz's memory at ten times 5,000 cases",
  unit: 'MB',
  most: 1.3,
  rounds: 1,
  work: peakMemory('fuzz', '--cases', '50000', ...SERVE),
  baseline: peakMemory('fuzz', '--cases', '5000', ...SERVE),
});
