import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { variant } from '../support/check.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { changedExample, CHANGES, judged } from '../support/python-example.js';

const { noOverrides, gameplay, coneCosts, sets, declares, spacingRoundedDown } = CHANGES;
const PLANS = ['check', '--case', 'PLAN-03,PLAN-06,DATA-05,plan.waves'];
const LEVELS = ['check', '--case', 'ROSTER-05,level.generate.egypt-1,level.generate.egypt-4,data.zombie'];
const CONE = ['--game-data', '{"zombies": {"mummy_armor1": {"WavePointCost": 250}}}'];

test('a game on the gameplay profile is told so first, conforms on it, and is still guarded', async (context) => {
  const adapter = await changedExample(context, [noOverrides, gameplay]);
  const { stdout, exitCode } = await oracle([...PLANS, '--', ...adapter]);
  expect({ exitCode, first: stdout.split('\n')[0] }).toEqual({
    exitCode: 1,
    first: expect.stringContaining('Try `--profile gameplay`'),
  });

  const told = await judged([...PLANS, '--profile', 'gameplay'], adapter);
  expect(told).toMatchObject({ exitCode: 0, notes: ['Judged on the gameplay profile.'] });
  // Its figure, 15 waves, holds only on the bundled settings.
  expect(told.cases.find(({ id }) => id === 'PLAN-03.count.46').verdict).toBe('passed');

  const mistaken = await changedExample(context, [noOverrides, gameplay, spacingRoundedDown]);
  const caught = await judged([...PLANS, '--profile', 'gameplay'], mistaken);
  expect(caught).toMatchObject({ exitCode: 1, failed: ['PLAN-06'] });
  expect(caught.advice).toBeUndefined();
});

test('hello may declare the profile, and a flag wins over it', async (context) => {
  const adapter = await changedExample(context, [noOverrides, gameplay, declares('gameplay')]);
  expect((await judged(PLANS, adapter)).exitCode).toBe(0);
  expect((await judged([...PLANS, '--profile', 'bundled'], adapter)).failed).toContain('PLAN-03');

  const { exitCode, stderr } = await oracle([...PLANS, '--', ...variant({ hello: { profile: 'gamplay' } })]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('"bundled" or "gameplay"') });
});

test('a changed cost is guarded, although the adapter would accept it in a request', async (context) => {
  expect((await judged([...LEVELS, ...CONE], await changedExample(context, [coneCosts(250)]))).exitCode).toBe(0);
  const drifted = await judged([...LEVELS, ...CONE], await changedExample(context, [coneCosts(150)]));
  expect(drifted.exitCode).toBe(1);
  expect(drifted.cases.find(({ verdict }) => verdict === 'failed').again).toContain('--game-data');
});

test('a setting that is no float32 reaches an adapter neither rounded nor as it is', async (context) => {
  const adapter = await changedExample(context, [noOverrides, sets('LeaderProbability', 0.35)]);
  const args = ['check', '--rule', 'ROSTER-11', '--operation', 'roster.extras', '--require', 'assumed'];
  const results = await judged([...args, '--settings', '{"LeaderProbability": 0.35}'], adapter);
  expect(results).toMatchObject({ exitCode: 0, notes: ['Judged on its own LeaderProbability.'] });
});

test('a level that the settings make a Boss level is left out, and is no gap', async () => {
  const args = ['check', '--complete', '--case', 'level.generate.egypt-1,level.generate.egypt-4'];
  const results = await judged([...args, '--settings', '{"BossInterval": 4}']);
  expect(results.cases.map(({ id }) => id)).toEqual(['level.generate.egypt-1']);
  expect(results.exitCode).toBe(0);
});

test.for([
  ['fuzz', '--cases', '40', '--operation', 'plan.waves,level.generate'],
  ['audit', '--samples', '40'],
])('%s takes the profile for an adapter that accepts no overrides', async (args, context) => {
  const cwd = scratchFolder();
  const run = async (changes, ...flags) => judged([...args, ...flags], await changedExample(context, changes), { cwd });
  expect((await run([noOverrides, gameplay])).advice).toContain('Try `--profile gameplay`');
  const told = await run([noOverrides, gameplay], '--profile', 'gameplay');
  expect(told.exitCode).toBe(0);
  expect(told.rules.find(({ id }) => id === 'PLAN-03').verdict).toBe('passed');
  expect((await run([noOverrides, gameplay, spacingRoundedDown], '--profile', 'gameplay')).failed).toEqual(['PLAN-06']);
});

test('an audit of files names the profile that they fit', async () => {
  const file = join(scratchFolder(), 'level.json');
  writeFileSync(file, (await oracle('generate --world egypt --level 36 --profile gameplay --json'.split(' '))).stdout);
  expect((await judged(['audit', file])).advice).toContain('Try `--profile gameplay`');
});

test('--world leaves out the worlds that a remake lacks, and judges the rest', async (context) => {
  const onlyTwo = [
    'catalog.py',
    'FAMILIES = ',
    'WORLDS = {name: WORLDS[name] for name in ("egypt", "dark")}\nFAMILIES = ',
  ];
  const args = ['check', '--complete', '--case', 'DATA-01,PLAN-11,JAM-02'];
  const adapter = await changedExample(context, [onlyTwo, CHANGES.metalTooEarly]);
  expect((await judged(args, adapter)).exitCode).toBe(1);

  const limited = await judged([...args, '--world', 'egypt,Dark Ages'], adapter);
  expect(limited.rules.map(({ id, verdict }) => `${id} ${verdict}`)).toEqual(['DATA-01 passed', 'PLAN-11 passed']);
  expect(limited.notes).toEqual(['Judged in 2 of the 16 worlds: egypt, dark.']);
  for (const other of [
    ['fuzz', '--cases', '100'],
    ['audit', '--samples', '30'],
  ])
    expect((await judged([...other, '--world', 'egypt,dark'], adapter, { cwd: scratchFolder() })).exitCode).toBe(0);

  const wrongFlag = ['levels.py', 'world["flag"]', 'world["basic"]'];
  const caught = await judged([...args, '--world', 'egypt,dark'], await changedExample(context, [onlyTwo, wrongFlag]));
  expect(caught.failed).toEqual(['PLAN-11']);
});
