import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { variant } from '../support/check.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { changedExample, CHANGES, judged } from '../support/python-example.js';

const TRIPLED = CHANGES.flagTimes(3);
const WAIVE = ['--waive', 'PLAN-07,plan-08'];
const PLANS = 'PLAN-05,PLAN-07,PLAN-08,PLAN-09,PLAN-10,PLAN-11,plan.waves';
const CHECK = ['check', '--case', `${PLANS},JAM-02,level.generate.eighties-1,level.generate.eighties-4`, ...WAIVE];

const verdictOf = ({ rules }, id) => rules.find((rule) => rule.id === id).verdict;

test('a tripled flag wave conforms under its waivers, and every report says so', async (context) => {
  const folder = scratchFolder();
  const adapter = await changedExample(context, [TRIPLED]);
  const { exitCode, stdout } = await oracle([...CHECK, '--waive', 'JAM-02', '--report', folder, '--', ...adapter]);
  const report = (name) => readFileSync(join(folder, name), 'utf8');
  const results = JSON.parse(report('results.json'));
  expect(exitCode).toBe(0);
  expect(['PLAN-07', 'PLAN-08', 'PLAN-09', 'JAM-02'].map((id) => verdictOf(results, id))).not.toContain('passed');
  expect(results.waivers.map(({ rule, excuses }) => [rule, excuses > 0])).toEqual([
    ['PLAN-07', true],
    ['PLAN-08', true],
    ['JAM-02', false],
  ]);
  for (const text of [stdout, report('summary.md'), report('index.html')]) {
    expect(text).toContain('with 3 waived rules');
    expect(text).toContain('excuses nothing');
  }
  expect(JSON.parse(report('badge.json')).message).toContain('3 waived');
  expect(report('junit.xml')).toContain('<skipped message="waived');
});

test.for([
  ['JAM-02', CHANGES.metalTooEarly],
  ['PLAN-09', ['adapter.py', 'multiplier = 3 if', 'multiplier = 9 if flag and final else 3 if']],
  ['PLAN-10', ['adapter.py', 'step * (wave - 1)', 'step * (wave - 1) + (wave > spacing)']],
  ['PLAN-06', CHANGES.spacingRoundedDown],
])('a mistake in %s beside the waived multiplier fails', async ([rule, mistake], context) => {
  const { exitCode, failed } = await judged(CHECK, await changedExample(context, [TRIPLED, mistake]));
  expect(exitCode).toBe(1);
  expect(failed).toContain(rule);
  expect(failed).not.toContain('PLAN-07');
});

test.for([
  ['fuzz', '--cases', '80', '--operation', 'level.generate'],
  ['audit', '--samples', '60', '--level', '4'],
])('%s judges all else in a whole level', async (args, context) => {
  const run = async (...changes) =>
    judged([...args, '--world', 'eighties', ...WAIVE], await changedExample(context, changes), {
      cwd: scratchFolder(),
    });
  const waived = await run(TRIPLED);
  expect([waived.exitCode, verdictOf(waived, 'PLAN-07')]).toEqual([0, 'waived']);
  expect((await run(TRIPLED, ['jam.py', '["eighties_punk"]', '["eighties_imp"]'])).failed).toContain('JAM-07');
});

test('an audit still counts how often, in levels that break only a waived rule', async (context) => {
  const evenWeights = ['roster.py', 'kind["weight"] for kind in types', '1 for kind in types'];
  const args = ['audit', '--samples', '150', '--world', 'egypt', ...WAIVE];
  const { exitCode, cases } = await judged(args, await changedExample(context, [TRIPLED]));
  expect(exitCode).toBe(0);
  expect(cases.filter(({ rule, distribution }) => rule === 'ROSTER-04' && distribution)[0].verdict).toBe('passed');
  expect((await judged(args, await changedExample(context, [TRIPLED, evenWeights]))).failed).toContain('ROSTER-04');
});

test('where a file shows no budgets, the waiver covers the spending of the boosted waves alone', async () => {
  const file = join(scratchFolder(), 'level.json');
  const level = JSON.parse((await oracle('generate --world egypt --level 11 --json'.split(' '))).stdout);
  const auditWithMoreIn = (wave, ...flags) => {
    const extra = Array(5).fill({ type: 'mummy', level: 2, leader: false });
    const waves = level.waves.map(({ zombies }, index) => ({
      zombies: [...zombies, ...(index + 1 === wave ? extra : [])],
    }));
    writeFileSync(file, JSON.stringify({ ...level, waves }));
    return judged(['audit', file, ...flags]);
  };
  expect((await auditWithMoreIn(4)).failed).toEqual(['ROSTER-04']);
  expect((await auditWithMoreIn(4, ...WAIVE)).exitCode).toBe(0);
  expect((await auditWithMoreIn(3, ...WAIVE)).failed).toEqual(['ROSTER-04']);
});

test('a waiver does not excuse a level that draws from the wrong stream', async (context) => {
  const args = ['check', '--case', 'RNG-06', ...WAIVE];
  const wrongStream = ['levels.py', 'streams["materializer"]', 'streams["global"]'];
  expect((await judged(args, await changedExample(context, [TRIPLED]))).failed).toEqual([]);
  expect((await judged(args, await changedExample(context, [TRIPLED, wrongStream]))).failed).toContain('RNG-06');
});

test('diff takes waivers', async () => {
  const [a, b] = ['a', 'b'].map((name) => join(scratchFolder(), `${name}.json`));
  const level = JSON.parse((await oracle('generate --world egypt --level 11 --json'.split(' '))).stdout);
  writeFileSync(a, JSON.stringify(level));
  level.waves[3].budget = 1065;
  writeFileSync(b, JSON.stringify(level));
  expect((await judged(['diff', a, b, ...WAIVE])).headline).toBe('They differ only as the waivers allow.');
  expect((await judged(['diff', a, b, '--waive', 'JAM-02'])).exitCode).toBe(1);
});

test('a waiver excuses no crash, and a run of waived rules alone is not judged', async () => {
  const args = ['check', '--case', 'PLAN-07.flags', '--waive', 'PLAN-07'];
  expect((await judged(args, variant({ tamper: 'internal' }))).exitCode).toBe(1);
  expect((await judged(args)).exitCode).toBe(2);
  expect((await oracle(['check', '--waive', 'PLAN-7'])).stderr).toContain('did you mean "PLAN-07"?');
});

test('what is built on a rule is excused only while the rule itself is broken', async () => {
  const args = ['check', '--case', 'JAM-03,JAM-08', '--waive', 'INTERP-01'];
  expect((await judged(args, variant({ patched: 'interpolation-rounded' }))).exitCode).toBe(0);
  expect((await judged(args, variant({ patched: 'jam-count-peaks-at-15' }))).failed).toContain('JAM-08');
});

test('a known misreading of a waived rule is excused wherever it shows, and a second mistake is not', async () => {
  const args = ['check', '--case', 'PLAN-01,PLAN-04,PLAN-06', '--waive', 'PLAN-01'];
  expect((await judged(args, variant({ patched: 'points-from-progress' }))).exitCode).toBe(0);
  const both = variant({ patched: ['points-from-progress', 'spacing-rounded-down'] });
  expect((await judged(args, both)).failed).toContain('PLAN-06');
});
