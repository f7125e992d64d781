import { execa } from 'execa';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resultsOf } from '../../dist/harness/results/results.js';
import { ruleVerdict } from '../../dist/harness/results/verdicts.js';
import { check, variant } from '../support/check.js';
import { oracle, ROOT, scratchFolder, SERVE } from '../support/cli.js';

const scenarios = (...rules) => ['--no-golden', '--rule', rules.join(',')];

describe('--require', () => {
  test('is assumed with no adapter, and documented with one', async () => {
    expect((await check(scenarios('PLAN-09'))).require).toBe('assumed');
    expect((await check(scenarios('PLAN-09'), {})).require).toBe('documented');
  });

  test.each([
    ['types-in-reverse', 'ROSTER-08', 'inferred', 'advisory', 0],
    ['types-in-reverse', 'ROSTER-08', 'assumed', 'failed', 1],
    ['gnu-shuffle', 'RNG-08', 'documented', 'advisory', 0],
    ['gnu-shuffle', 'RNG-08', 'inferred', 'failed', 1],
  ])('%s against %s at %s is %s', async (patched, rule, grade, verdict, exitCode) => {
    const run = await check([...scenarios('PLAN-09', rule), '--require', grade], { patched });
    expect([run.rule(rule).verdict, run.exitCode]).toEqual([verdict, exitCode]);
  });
});

describe('a case', () => {
  test('disagrees when it gets a well-formed error, and that is graded', async () => {
    const run = await check(scenarios('PLAN-09', 'RNG-08'), { tamper: 'refuse' });
    expect([run.rule('PLAN-09').verdict, run.rule('RNG-08').verdict, run.summary.errored]).toEqual([
      'failed',
      'advisory',
      0,
    ]);
  });

  test.each(['internal', 'malformed'])(
    'errs on a reply that is %s, which fails the run at any grade',
    async (tamper) => {
      const run = await check(scenarios('RNG-08'), { tamper });
      expect([run.verdicts, run.rule('RNG-08').verdict, run.exitCode]).toEqual([['errored'], 'failed', 1]);
    },
  );

  test.each(['extraFields', 'shortFloats'])('passes despite %s', async (tamper) => {
    expect((await check(scenarios('STRENGTH-01'), { tamper })).verdicts).toEqual(['passed']);
  });

  test('about draw counts is unsupported if the adapter leaves them out', async () => {
    const run = await check(scenarios('INTERP-02'), { tamper: 'noDraws' });
    expect(run.cases.map(({ message }) => message)).toContain('needs the draw counts in the reply');
    expect(run.verdicts).not.toContain('failed');
  });

  test('is not sent if it needs an input that the adapter does not accept, and a request holds no case ID', async () => {
    const log = join(scratchFolder(), 'requests');
    const run = await check(['--no-golden', '--chapter', 'roster'], { hello: { accepts: ['tape'] }, log });
    expect(run.verdicts).toEqual(['passed', 'unsupported']);
    expect(readFileSync(log, 'utf8')).not.toMatch(/"(seed|settings|gameData|typeOrder)"|ROSTER-/);
  });

  test("with a seed is judged only if it holds for any generator, when the generator is the adapter's own", async () => {
    const run = await check(scenarios('RNG-02', 'ROSTER-01'), { hello: { generator: 'own' } });
    expect([run.rule('RNG-02').verdict, run.rule('ROSTER-01').verdict]).toEqual(['unsupported', 'passed']);
  });

  test('that returns a level holds it to what the rules force, whatever its own rule', async () => {
    const run = await check(scenarios('PLAN-05'), {
      tamper: 'emptyRosters',
      hello: { operations: ['level.generate'] },
    });
    expect(run.cases.filter(({ kind }) => kind === 'forced').map(({ rule }) => rule)).toContain('ROSTER-05');
    expect(run.exitCode).toBe(1);
  });
});

test.each([
  [['passed', 'advisory', 'failed'], 'failed'],
  [['passed', 'errored'], 'failed'],
  [['passed', 'advisory', 'unsupported'], 'advisory'],
  [['passed', 'passed'], 'passed'],
  [['unsupported', 'unsupported'], 'unsupported'],
  [['passed', 'unsupported'], 'partial'],
])('a rule whose cases are %j is %s', (verdicts, expected) => {
  expect(ruleVerdict(verdicts.map((verdict) => ({ verdict })))).toBe(expected);
});

test('the headline counts only the rules that were shown to hold, and an interrupted run cannot pass', () => {
  const cases = [
    ['PLAN-03', 'passed'],
    ['PLAN-04', 'passed'],
    ['PLAN-04', 'unsupported'],
    ['PLAN-06', 'unsupported'],
  ].map(([rule, verdict]) => ({ rule, verdict, grade: 'documented' }));
  const run = { command: 'check', subject: { operations: [] }, require: 'documented', cases };
  expect(resultsOf(run).headline).toBe('Conforms: 1 of 3 rules were shown to hold, and 1 more in part.');
  expect(resultsOf({ ...run, interrupted: true }).conclusion).toBe('not-judged');
});

describe('a run cannot be judged', () => {
  test.each([
    ['if nothing ran', scenarios('PLAN-09'), { tamper: 'unsupported' }],
    ['if only weaker grades than the required one ran', scenarios('RNG-08'), {}],
  ])('%s', async (_, args, difference) => {
    expect(await check(args, difference)).toMatchObject({ exitCode: 2, conclusion: 'not-judged' });
  });

  test.each([
    [['--rule', 'PLAN-9'], 'unknown rule "PLAN-9"; did you mean "PLAN-09"?'],
    [['--chapter', 'rooster'], 'did you mean "roster"?'],
    [['--operation', 'plan.wave'], 'did you mean "plan.waves"?'],
    [['--case', 'PLAN-09.onse.1'], 'did you mean "PLAN-09.once.1"?'],
    [['--rule', 'PLAN-09', '--operation', 'rng.raw'], 'no case matches'],
    [['--require', 'all'], 'documented, inferred, assumed'],
    [['--', 'no-such-adapter'], 'no-such-adapter'],
  ])('with %j', async (args, message) => {
    const { exitCode, stderr, stdout } = await oracle(['check', ...args]);
    expect([exitCode, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
  });
});

test('filters select by case, by outline and by operation', async () => {
  expect((await check(['--case', 'PLAN-09.once.46'])).cases.map(({ id }) => id)).toEqual(['PLAN-09.once.46']);
  expect((await check(['--case', 'PLAN-09.once'])).cases.length).toBeGreaterThan(1);
  const { cases } = await check(['--chapter', 'RNG', '--operation', 'rng.shuffle']);
  expect(new Set(cases.map(({ operation }) => operation))).toEqual(new Set(['rng.shuffle']));
});

test('the engine gets the same verdicts through serve as in process, and they are all passes', async () => {
  const inProcess = await check([]);
  const served = JSON.parse((await oracle(['check', '--json', '--require', 'assumed', '--', ...SERVE])).stdout);
  expect([inProcess.exitCode, inProcess.verdicts]).toEqual([0, ['passed']]);
  expect(served.cases).toEqual(inProcess.cases);
});

test('a failure shows the rule, its grade, the place, both values and a command', async () => {
  const { stdout, exitCode } = await oracle([
    'check',
    '--case',
    'PLAN-09.once.1',
    '--',
    ...SERVE,
    '--misreading',
    'multiplier-applied-twice',
  ]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(
    /^PLAN-09 .* documented\n {2}features\/generation\/plan\.feature:\d+ .*\n +expected .*687\n +got .*1718\n +request .*\n/m,
  );
  expect(stdout).toMatch(
    /Again: +pvz2-oracle check --rule PLAN-09 .*-- .* serve --misreading multiplier-applied-twice/,
  );
});

test('a plain cucumber-js judges the adapter in its world parameters', async () => {
  const parameters = JSON.stringify({ adapter: variant({ patched: 'multiplier-applied-twice' }) });
  const { stdout, exitCode } = await execa('cucumber-js', ['--tags', '@PLAN-09', '--world-parameters', parameters], {
    cwd: ROOT,
    preferLocal: true,
    reject: false,
  });
  expect(exitCode).toBe(1);
  expect(stdout).toContain("wave 6's budget: 687");
});
