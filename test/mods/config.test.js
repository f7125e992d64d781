import { Ajv } from 'ajv';
import { parse } from 'jsonc-parser';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT, scratchFolder, SERVE } from '../support/cli.js';
import { changedExample, CHANGES, judged } from '../support/python-example.js';

const CHECK = ['check', '--case', 'PLAN-04,PLAN-06,PLAN-07,JAM-02,plan.waves'];
const MOD = [CHANGES.noOverrides, CHANGES.flagTimes(3), CHANGES.sets('StartingPoints', 150)];
const CONFIG = `\uFEFF{
  // 我们的模组\r
  "adapter": "python3 -B 'my game/adapter.py'",
  "settings": "data\\\\settings.json",
  "gameData": {"zombies": {"mummy": {"WavePointCost": 100}}},
  "waivers": {"PLAN-07": "Flag waves are tripled.", "plan-08": "So is the last."},
  "worlds": ["egypt", "eighties"],
}`;

function project(config) {
  const cwd = scratchFolder();
  for (const folder of ['.git', 'data']) mkdirSync(join(cwd, folder));
  writeFileSync(join(cwd, 'pvz2-oracle.json'), config);
  writeFileSync(join(cwd, 'data', 'settings.json'), '{"StartingPoints": 150}');
  return cwd;
}

test('the file is the whole command line, from any folder of the repository, and flags win over it', async (context) => {
  const cwd = project(CONFIG);
  await changedExample(context, MOD, join(cwd, 'my game'));
  const results = await judged(CHECK, undefined, { cwd: join(cwd, 'data') });
  expect(results).toMatchObject({ exitCode: 0, subject: { name: 'python-example' } });
  expect(results.waivers[0]).toMatchObject({ rule: 'PLAN-07', reason: 'Flag waves are tripled.' });
  expect(results.notes).toContain(`Read ${join('..', 'pvz2-oracle.json')}.`);
  for (const other of [
    ['fuzz', '--cases', '40'],
    ['audit', '--samples', '20'],
  ])
    expect(await judged(other, undefined, { cwd })).toMatchObject({ exitCode: 0, waivers: [{}, {}] });

  expect((await judged([...CHECK, '--waive', 'PLAN-08'], undefined, { cwd })).failed).toContain('PLAN-07');
  expect((await judged([...CHECK, '--no-config'], undefined, { cwd })).subject.name).toBe('pvz2-oracle');
  expect((await judged(CHECK, SERVE, { cwd })).failed).toContain('PLAN-04');

  await changedExample(context, [...MOD, CHANGES.metalTooEarly], join(cwd, 'my game'));
  const caught = await judged([...CHECK, '--config', join(cwd, 'pvz2-oracle.json')]);
  expect(caught.failed).toEqual(['JAM-02']);
  expect(caught.rules.find(({ id }) => id === 'JAM-02').again).toContain('--config');
});

test('the command that repeats a case keeps the worlds, and keeps the baseline off', async (context) => {
  const cwd = project('{"adapter": "python3 -B adapter.py", "baseline": "a.txt", "auditBaseline": "b.txt"}');
  await changedExample(context, [CHANGES.flagTimes(3)], cwd);
  for (const command of [CHECK, ['audit', '--samples', '10']]) {
    const { cases } = await judged([...command, '--world', 'dark,dino', '--no-baseline'], undefined, { cwd });
    expect(cases.find(({ verdict }) => verdict === 'failed').again).toContain('--world dark,dino --no-baseline');
  }
});

test("a team's own traces stay out of the baseline that a plain check reads", async () => {
  const cwd = project(JSON.stringify({ adapter: SERVE, baseline: 'a.txt' }));
  const update = [
    'check',
    '--golden',
    join(ROOT, 'test/release/0.1.0/fuzz.strength.request.c8d699b7.jsonl'),
    '--update-baseline',
  ];
  expect(await oracle(update, { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--baseline FILE'),
  });
  expect((await oracle([...update, '--baseline', 'own.txt'], { cwd })).exitCode).toBe(0);
});

test('a long list of notes still says which file was read, and on what the game was judged', async () => {
  const cwd = project(JSON.stringify({ adapter: SERVE, baseline: 'a.txt', worlds: 'egypt' }));
  writeFileSync(join(cwd, 'a.txt'), Array.from({ length: 30 }, (_, index) => `failed gone.${index}\n`).join(''));
  const { stdout } = await oracle(['check', '--case', 'PLAN-09.once'], { cwd });
  expect(stdout).toMatch(/more notes.*Judged in 1 of the 16 worlds.*Read pvz2-oracle.json/s);
});

test('check and audit each have a baseline of their own', async (context) => {
  const cwd = project('{"adapter": ["python3", "-B", "adapter.py"], "baseline": "a.txt", "auditBaseline": "b.txt"}');
  await changedExample(context, [CHANGES.flagTimes(3)], cwd);
  for (const command of [CHECK, ['audit', '--samples', '10']]) {
    expect((await judged([...command, '--update-baseline'], undefined, { cwd })).exitCode).toBe(0);
    expect((await judged([...command, '--no-baseline'], undefined, { cwd })).exitCode).toBe(1);
  }
  expect((await judged(CHECK, undefined, { cwd })).exitCode).toBe(0);
  const mixed = await oracle(['audit', '--baseline', 'a.txt', '--update-baseline'], { cwd });
  expect(mixed.stderr).toContain('a.txt is a baseline of "check"');
});

test.each([
  ['{\n"waiver": {}}', 'pvz2-oracle.json, line 2: unknown key "waiver"; did you mean "waivers"?'],
  ['{"waivers": ["PLAN-07"]}', 'each rule with its reason'],
  ['{"waivers": {"PLAN-7": "why"}}', 'line 1: unknown rule "PLAN-7"; did you mean "PLAN-07"?'],
  ['{"waivers": {"PLAN-07": " "}}', 'the reason for PLAN-07 is empty'],
  ['{"waivers": {}, "waivers": {}}', '"waivers" is given twice'],
  ['{"profile": "gamplay"}', 'did you mean "gameplay"?'],
  ['{\n\n"settings": {"StartingPoint": 1}}', 'pvz2-oracle.json, line 3: unknown setting "StartingPoint"; did you mean'],
  ['{"worlds": ["egpyt"]}', 'did you mean "egypt"?'],
  ['{"worlds": []}', 'worlds is an empty list'],
  ['{"adapter": "bin\\\\adapter.exe"}', 'has a backslash'],
  ['{"adapter": "python3 \'a"}', 'leaves a quote open'],
  ['{"version": 2, "later": 1}', 'this release reads version 1'],
  ['{"profile": "gameplay"}', 'names no adapter'],
])('%j is refused', async (config, message) => {
  const { exitCode, stderr } = await oracle(['check'], { cwd: project(config) });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(message) });
});

test('outside a repository, a file in a folder above is not read', async () => {
  const above = scratchFolder();
  mkdirSync(join(above, 'mine'));
  writeFileSync(join(above, 'pvz2-oracle.json'), '{"adapter": "no-such-program"}');
  expect((await oracle(['check', '--case', 'PLAN-01'], { cwd: join(above, 'mine') })).exitCode).toBe(0);
});

test('what init writes fits the published schema, with every example in use, and a misspelt key does not', async () => {
  const cwd = scratchFolder();
  await oracle(['init', 'python'], { cwd });
  const text = readFileSync(join(cwd, 'pvz2-oracle.json'), 'utf8').replaceAll('// "', '"');
  const config = parse(text);
  const schema = JSON.parse(readFileSync(join(ROOT, config.$schema.split('/pvz2-oracle/')[1]), 'utf8'));
  expect(schema).toEqual(JSON.parse((await oracle(['catalog', 'configSchema'])).stdout));
  const fits = new Ajv({ strict: false }).compile(schema);
  expect([fits(config), fits({ ...config, world: 'egypt' })]).toEqual([true, false]);

  writeFileSync(join(cwd, 'pvz2-oracle.json'), text);
  const results = await judged(['check', '--case', 'PLAN-01', '--no-baseline'], SERVE, { cwd });
  expect(results.waivers).toHaveLength(2);
});
