import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT } from '../support/cli.js';

const level = (world, number, seed = '7') => ['generate', '--world', world, '--level', number, '--seed', seed];
const json = async (args) => JSON.parse((await oracle(args)).stdout);
const fill = { budget: 100, types: [{ id: 'free', cost: 0, weight: 1 }], streams: { materializer: { seed: 1 } } };

test.each(readdirSync(join(ROOT, 'cli', 'commands')).map((file) => basename(file, '.ts')))(
  '%s --help shows an example',
  async (command) => {
    const { stdout, exitCode } = await oracle([command, '--help']);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:\\n.*pvz2-oracle ${command}`));
  },
);

test.each([
  [level('eigties', '1'), 'unknown world "eigties"; did you mean "eighties"?'],
  [level('egypt', '0'), 'from 1 to 149'],
  [level('egypt', '150'), 'from 1 to 149'],
  [level('egypt', '1.5'), 'whole number'],
  [level('egypt', '35'), 'level 35 is a Boss level'],
  [level('egypt', '1', '4294967296'), 'from 0 to 4294967295'],
  [level('egypt', '1', '-1'), 'from 0 to 4294967295'],
  [[...level('egypt', '1'), '--jsno'], 'Did you mean --json?'],
  [['genrate'], 'Did you mean generate?'],
  [['call', 'plan.waves', '{"level":'], 'not valid JSON'],
  [['call', 'plan.wave', '{}'], 'did you mean "plan.waves"?'],
  [['call', 'plan.waves', '{"levle":1}'], 'unknown field "levle" in the input; did you mean "level"?'],
  [['call', 'plan.waves', '{"level":1,"settings":{"MinWaveCuont":5}}'], 'did you mean "MinWaveCount"?'],
  [['call', 'roster.fill', JSON.stringify(fill)], 'types[0].cost must be a whole number from 1 to'],
  [['call', 'data.zombie', '{"type":"constructor"}'], 'unknown zombie type "constructor"'],
  [['call', 'rng.raw', '{"count":2,"streams":{"global":{"tape":[1]}}}'], 'the global tape ran out'],
  [
    ['call', 'jam.music', '{"level":1,"streams":{"global":{"tape":[0],"repeat":true}}}'],
    'can never be full on this tape',
  ],
  [['rules', 'PLAN-9'], 'did you mean "PLAN-09"?'],
  [['serve', '--misreading', 'local-incremnt'], 'did you mean "local-increment"?'],
])('%j gets one line that names the cause', async (args, cause) => {
  const { stdout, stderr, exitCode } = await oracle(args);
  expect([exitCode, stdout, stderr.split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(cause);
});

test.each([
  ['eighties', /music +[\w-]+ \(jam_/],
  ['dino', /dinosaurs +\w+ \(\w+\) in row \d/],
  ['modern', /portals +[\w ]+ \(\w+\) in row \d, column [56]/],
  ['steam', /Pipe: row 0, column 6 to 4/],
])("generate shows %s's level wave by wave", async (world, designed) => {
  const { stdout } = await oracle(level(world, '36'));
  expect(stdout).toContain(`(${world}), level 36: 13 waves, a flag every 5`);
  expect(stdout).toContain('Wave 5 (flag)  budget 2350');
  expect(stdout).toMatch(designed);
});

test('the gameplay profile gives level 49 nine waves', async () => {
  expect((await json([...level('egypt', '49'), '--profile', 'gameplay', '--json'])).waves).toHaveLength(9);
});

test('rules and catalog print JSON', async () => {
  expect(await json(['rules', 'plan-09', '--json'])).toMatchObject([
    { id: 'PLAN-09', grade: 'documented', scenarios: expect.any(Number) },
  ]);
  expect(await json(['rules', '--misreadings', '--json'])).toContainEqual(
    expect.objectContaining({ name: 'local-increment', rule: 'PLAN-05' }),
  );
  const { worlds, zombies, portalFamilies, settings, schemas } = await json(['catalog']);
  expect([worlds, zombies, portalFamilies].map((entries) => Object.keys(entries).length)).toEqual([16, 176, 10]);
  expect([settings.MinWaveCount, schemas['plan.waves'].properties.input.required]).toEqual([6, ['level']]);
});
