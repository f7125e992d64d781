import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test, vi } from 'vitest';
import { fixture, PATIENTLY } from '../support/adapters.js';
import { variant } from '../support/check.js';
import { oracle, scratchFolder, SERVE, spawnOracle } from '../support/cli.js';

async function fuzz(args, adapter, cwd = scratchFolder()) {
  const { stdout, stderr, exitCode } = await oracle(['fuzz', '--json', ...args, '--', ...adapter], { cwd });
  if (stdout === '') throw new Error(stderr);
  const results = JSON.parse(stdout);
  return { ...results, exitCode, cwd, tried: results.cases.reduce((sum, { inputs }) => sum + inputs, 0) };
}

const ROSTERS = ['roster.fill', 'roster.reserve', 'strength.request', 'strength.roll', 'interp.value', 'dino.plan'];

test('the reference agrees with itself on every operation, and nothing is saved', async () => {
  const { exitCode, summary, tried, cwd } = await fuzz(['--cases', '640', '--require', 'assumed'], SERVE);
  expect({ exitCode, tried, ...summary }).toMatchObject({ exitCode: 0, tried: 640, passed: 64, unsupported: 0 });
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  ['exact-cost-unaffordable', 'ROSTER-04', 'roster.fill'],
  ['fixed-endpoint-not-drawn', 'INTERP-02', 'interp.value'],
  ['zombie-level-in-doubles', 'STRENGTH-01', 'strength.request'],
])('%s is found, shrunk, blamed on %s, saved and replayed', async (patched, rule, operation) => {
  const adapter = variant({ patched, hello: { operations: ROSTERS } });
  const { exitCode, fixFirst, rules, cases, cwd } = await fuzz(['--cases', '600'], adapter);
  expect({ exitCode, first: fixFirst[0] }).toEqual({ exitCode: 1, first: rule });
  expect(rules.find(({ id }) => id === rule).diagnosis.misreading).toBe(patched);

  const found = cases.find((one) => one.rule === rule && one.verdict === 'failed' && one.operation === operation);
  expect(JSON.stringify(found.exchange.input).length).toBeLessThan(140);
  expect(found.again).toContain('--require documented');
  const replay = await oracle(['check', '--json', ...split(found.again).slice(2)], { cwd });
  expect(JSON.parse(replay.stdout).cases).toMatchObject([{ id: found.id, verdict: 'failed', rule }]);
  expect((await oracle(['check', '--golden', found.file], { cwd })).exitCode).toBe(0);
});

test('the seed decides the results, and the number of jobs does not', async () => {
  const adapter = variant({ patched: 'exact-cost-unaffordable', hello: { operations: ROSTERS } });
  const [one, three, reseeded] = await Promise.all(
    [[], ['--jobs', '3'], ['--seed', '2']].map((args) => fuzz(['--cases', '600', ...args], adapter)),
  );
  expect(three.cases).toEqual(one.cases);
  expect(reseeded.cases).not.toEqual(one.cases);
});

test('a difference in an assumed rule is an advisory, unless that grade is required', async () => {
  const adapter = variant({ patched: 'high-endpoint-first', hello: { operations: ['interp.value'] } });
  expect(await fuzz(['--cases', '100'], adapter)).toMatchObject({ exitCode: 0, summary: { failed: 0, advisory: 1 } });
  expect((await fuzz(['--cases', '100', '--require', 'assumed'], adapter)).exitCode).toBe(1);
});

test('a crash is saved as it was found, and the run ends when the adapter is given up', async () => {
  const { exitCode, cases, tried, cwd } = await fuzz(['--cases', '100000'], fixture('crashes-on-one-case'));
  const crash = cases.find(({ verdict }) => verdict === 'errored');
  expect(exitCode).toBe(1);
  expect(crash).toMatchObject({ inputs: 11, stderr: 'index out of range', exchange: { input: { level: 46 } } });
  expect(existsSync(join(cwd, crash.file))).toBe(true);
  expect(tried).toBeLessThan(100_000);
});

test.each([
  ['all-unsupported', 2],
  ['empty-outputs', 1],
  ['well-formed-nonsense', 1],
])('%s exits with status %i', async (name, exitCode) => {
  expect(await fuzz(['--cases', '20'], fixture(name))).toMatchObject({ exitCode, summary: { passed: 0 } });
});

test('the operations that an adapter lacks keep their rules from counting as shown', async () => {
  const { rules, implementNext } = await fuzz(['--cases', '20'], fixture('prints-banners'));
  expect(rules.find(({ id }) => id === 'CLOCK-01').verdict).toBe('unsupported');
  expect(implementNext).toHaveLength(63);
});

test('a crash that only shrinking meets is reported, and is not counted as an input', async () => {
  const { cases, tried } = await fuzz(['--cases', '1'], fixture('crashes-on-the-smallest-case'));
  expect(tried).toBe(1);
  expect(cases.filter(({ again }) => again).map(({ verdict }) => verdict)).toEqual(['failed', 'errored']);
});

test('an adapter that crashes and cannot be restarted fails the run', async () => {
  const cwd = scratchFolder();
  const { exitCode, notes } = await fuzz([], fixture('starts-only-once', join(cwd, 'lock')), cwd);
  expect(exitCode).toBe(1);
  expect(notes[0]).toContain('could not be restarted');
});

test('--seconds alone bounds the run', async () => {
  const { exitCode, tried } = await fuzz(['--seconds', '1'], fixture('slow-but-honest'));
  expect(exitCode).toBe(0);
  expect(tried).toBeGreaterThan(0);
  expect(tried).toBeLessThanOrEqual(12);
});

test.skipIf(process.platform === 'win32')('Ctrl-C still reports and saves what was found', async () => {
  const cwd = scratchFolder();
  const log = join(cwd, 'requests');
  const adapter = variant({ patched: 'zombie-level-in-doubles', hello: { operations: ['strength.request'] }, log });
  const run = spawnOracle(['fuzz', '--seconds', '600', '--', ...adapter], { cwd });
  await vi.waitFor(() => expect(readFileSync(log, 'utf8').split('\n').length).toBeGreaterThan(3000), PATIENTLY);
  process.kill(run.pid, 'SIGINT');
  const { exitCode, stdout } = await run;
  expect(exitCode).toBe(1);
  expect(stdout).toContain('STRENGTH-01');
  expect(readdirSync(join(cwd, 'fuzz-cases')).length).toBeGreaterThan(0);
});

test('overrides under which the oracle refuses every level leave that operation out', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'settings.json'), '{"BossInterval": 1}');
  const args = ['--settings', 'settings.json', '--operation', 'level.generate'];
  const { exitCode, notes } = await fuzz(args, SERVE, cwd);
  expect(exitCode).toBe(2);
  expect(notes).toContainEqual(expect.stringContaining('level.generate was left out'));
});

test.each([
  [[], 'fuzz needs an adapter after --'],
  [['--operation', 'roster.fil', '--', ...SERVE], 'did you mean "roster.fill"'],
  [['--operation', 'roster.fill', '--', ...fixture('prints-banners')], 'does not declare the operation roster.fill'],
  [['--cases', '0', '--', ...SERVE], 'whole number from 1'],
  [['--save', 'package.json/cases', '--', ...SERVE], 'cannot write'],
])('bad usage is refused in one line: %#', async (args, message) => {
  const { exitCode, stdout, stderr } = await oracle(['fuzz', ...args]);
  expect({ exitCode, stdout, lines: stderr.split('\n').length }).toEqual({ exitCode: 2, stdout: '', lines: 1 });
  expect(stderr).toContain(message);
});
