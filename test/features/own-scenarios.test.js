import { execa } from 'execa';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT, scratchFolder } from '../support/cli.js';
import { needProgram } from '../support/programs.js';

const page = readFileSync(join(ROOT, 'docs', 'mods.md'), 'utf8');
const [ENGLISH, CHINESE] = page.match(/(?<=```gherkin\n)[^`]+/g);
const OWN = ['check', '--features', 'house [1]', '--chapter', 'own'];
const RIGHT = '3 if flag or final else 1';
const WRONG = '3 if final else 2.5 if flag else 1';

function write(cwd, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
}

/** A team's folder, with the manual's two features and a copy of the Python example that has this multiplier. */
async function team(context, multiplier) {
  const cwd = scratchFolder();
  cpSync(join(ROOT, 'examples', 'python'), cwd, { recursive: true });
  write(cwd, {
    'adapter.py': readFileSync(join(cwd, 'adapter.py'), 'utf8').replace('2.5 if flag or final else 1', multiplier),
    'house [1]/flag-waves.feature': ENGLISH,
    'house [1]/中文/旗帜波.feature': `\ufeff${CHINESE.replaceAll('\n', '\r\n')}`,
  });
  const adapter = [await needProgram(context, 'python3'), 'adapter.py'];
  return { cwd, adapter, run: (...args) => oracle([...args, '--', ...adapter], { cwd }) };
}

const verdictsIn = ({ stdout }) => Object.fromEntries(JSON.parse(stdout).cases.map(({ id, verdict }) => [id, verdict]));

test('a mod passes its own scenarios, which run beside ours and do not hide the rule that it breaks', async (context) => {
  const { run } = await team(context, RIGHT);
  const alone = await run(...OWN, '--json');
  expect(verdictsIn(alone)).toEqual({
    'OWN-flag-waves.the-flag-wave-of-level-1': 'passed',
    'OWN-flag-waves.other-waves-stay-as-they-were.1': 'passed',
    'OWN-flag-waves.other-waves-stay-as-they-were.11': 'passed',
    'OWN-中文-旗帜波.第-11-关': 'passed',
  });
  expect(alone.exitCode).toBe(0);

  const beside = await run('check', '--features', 'house [1]', '--chapter', 'plan,own', '--no-golden', '--json');
  expect(verdictsIn(beside)).toMatchObject({ 'PLAN-07.rounded-down': 'failed', 'OWN-中文-旗帜波.第-11-关': 'passed' });
});

test('a real mistake fails them, in the text and in every report', async (context) => {
  const { run, cwd } = await team(context, WRONG);
  const { exitCode, stdout } = await run(...OWN, '--report', 'report');
  const file = join('house [1]', '中文', '旗帜波.feature');
  expect(exitCode).toBe(1);
  expect(stdout).toContain(`${file}:4`);
  expect(stdout).toMatch(/expected +wave 4's budget: 1065\n +got +wave 4's budget: 887/);
  expect(stdout).toMatch(/Again: .*--rule .?OWN-中文-旗帜波.? --features/);
  for (const name of ['index.html', 'junit.xml', 'summary.md', 'cucumber.ndjson'])
    expect(readFileSync(join(cwd, 'report', name), 'utf8'), name).toContain('旗帜波的点数是三倍');
  expect(readFileSync(join(cwd, 'report', 'cucumber.ndjson'), 'utf8')).toContain(`"uri":${JSON.stringify(file)}`);
});

test('a baseline lists them, and keeps them through a run without --features', async (context) => {
  const { run, cwd } = await team(context, WRONG);
  await run(...OWN, '--baseline', 'known.txt', '--update-baseline');
  await run('check', '--rule', 'PLAN-01', '--no-golden', '--baseline', 'known.txt', '--update-baseline');
  expect(readFileSync(join(cwd, 'known.txt'), 'utf8')).toContain('failed OWN-中文-旗帜波.第-11-关');
  expect((await run(...OWN, '--baseline', 'known.txt')).exitCode).toBe(0);
});

test('a grade makes a disagreement advisory, and a missing operation is unsupported', async (context) => {
  const { run, cwd } = await team(context, RIGHT);
  write(cwd, {
    'more.feature': `Feature: More
      @assumed @case:guess
      Scenario: A guess
        When the waves of level 1 are planned
        Then the level has 7 waves
      Scenario: No King
        Given any seed
        When a dark_king arrives in row 2
        Then the newcomer's X is 744`,
  });
  const result = await run(...OWN, '--features', 'more.feature', '--json');
  expect(verdictsIn(result)).toMatchObject({ 'OWN-more.guess': 'advisory', 'OWN-more.no-king': 'unsupported' });
  expect(result.exitCode).toBe(0);
});

test('an undefined step gets the nearest sentence and status 2, before the adapter starts', async () => {
  const cwd = scratchFolder();
  write(cwd, { 'a.feature': ENGLISH.replace('the waves of level 1 are planned', 'I plan the waves of level 1') });
  const { exitCode, stderr } = await oracle(['check', '--features', '.', '--', 'no-such-program'], { cwd });
  expect(exitCode).toBe(2);
  expect(stderr.split('\n').slice(1, 3)).toEqual([
    '  a.feature:4: no step reads "I plan the waves of level 1"',
    expect.stringContaining('the {phrase} of {level} is/are planned, as in "When the waves of level'),
  ]);
});

test.for([
  [RIGHT, 0, '5 scenarios (5 passed)'],
  [WRONG, 1, '5 scenarios (1 failed, 4 passed)'],
])(
  "a plain Cucumber runs the exported steps beside a team's own: %s",
  async ([multiplier, status, summary], context) => {
    const { cwd, adapter } = await team(context, multiplier);
    write(cwd, {
      'features/flag-waves.feature': ENGLISH,
      'features/mixed.feature': `Feature: Mixed
      Scenario: Both kinds
        When the waves of level 11 are planned
        Then wave 4 has a budget of 1065
        And our world is our own
      Scenario: Ours alone
        Then our world is our own`,
      'features/support/oracle.mjs': `import { setWorldConstructor, Then } from '@cucumber/cucumber';
      setWorldConstructor(class { ours = true });
      await import('pvz2-oracle/steps');
      Then('our world is our own', function () { if (!this.ours) throw new Error('not ours'); });`,
    });
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(ROOT, join(cwd, 'node_modules', 'pvz2-oracle'), 'junction');
    symlinkSync(join(ROOT, 'node_modules', '@cucumber'), join(cwd, 'node_modules', '@cucumber'), 'junction');
    const cucumber = join(ROOT, 'node_modules', '@cucumber', 'cucumber', 'bin', 'cucumber.js');
    const args = [cucumber, '--world-parameters', JSON.stringify({ adapter })];
    const { exitCode, stdout } = await execa(process.execPath, args, { cwd, reject: false, env: { FORCE_COLOR: '0' } });
    expect(stdout).toContain(summary);
    expect(exitCode).toBe(status);
  },
);

test("no report calls a team's own rule documented", async (context) => {
  const { run, cwd } = await team(context, WRONG);
  const { stdout } = await run(...OWN, '--verbose', '--report', 'report');
  const [page, junit, summary] = ['index.html', 'junit.xml', 'summary.md'].map((name) =>
    readFileSync(join(cwd, 'report', name), 'utf8'),
  );
  expect(stdout).toMatch(/OWN-flag-waves +own /);
  expect(junit).toContain('旗帜波 (own)');
  expect(summary).toContain('(own, ');
  expect(page).toMatch(/id="OWN-flag-waves"[^>]*data-grade="own"/);
  for (const text of [stdout, junit, summary]) expect(text).not.toMatch(/(?<!--require )documented/);
});

test('a scenario that --world leaves out is named', async () => {
  const cwd = scratchFolder();
  const inDark = 'Scenario: Dark\nGiven any seed\nWhen dark level 1 is generated\nThen the level has 99 waves\n';
  write(cwd, { 'house [1]/ours.feature': `Feature: Ours\n${inDark}` });
  const { stdout } = await oracle([...OWN, '--world', 'egypt'], { cwd });
  expect(stdout).toContain('need another world, and were left out: OWN-ours.dark.');
});
