import { execa } from 'execa';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { oracle, ROOT, scratchFolder } from '../support/cli.js';
import { needProgram } from '../support/programs.js';

const PYTHON = join(ROOT, 'examples', 'python');

async function judge(args, adapter) {
  const { exitCode, stdout, stderr } = await oracle([...args, '--json', '--', ...adapter], { cwd: scratchFolder() });
  if (stdout === '') throw new Error(stderr);
  const results = JSON.parse(stdout);
  return { ...results, exitCode, wrong: results.cases.filter(({ again }) => again) };
}

async function expectToConform(adapter, operations) {
  const checked = await judge(['check', '--require', 'assumed'], adapter);
  expect(checked).toMatchObject({ wrong: [], exitCode: 0 });
  expect(checked.rules.find(({ id }) => id === 'KING-01').verdict).toBe('unsupported');

  const fuzzed = await judge(['fuzz', '--require', 'assumed'], adapter);
  expect(fuzzed).toMatchObject({ wrong: [], exitCode: 0 });
  for (const { cases } of [checked, fuzzed]) {
    const passed = cases.filter(({ verdict }) => verdict === 'passed').map(({ operation }) => operation);
    expect(passed).toEqual(expect.arrayContaining(operations));
  }
}

test('the Python example passes check and fuzz at every grade', async (context) => {
  const python = await needProgram(context, 'python3');
  await expectToConform([python, join(PYTHON, 'adapter.py')], ['level.generate', 'roster.fill', 'jam.apply']);
});

test("a copy of it with the manual's mistake fails, and PLAN-09 comes first", async (context) => {
  const python = await needProgram(context, 'python3');
  const [, right, wrong] = /^-(.*)\n\+(.*)$/m.exec(readFileSync(join(ROOT, 'docs', 'checking.md'), 'utf8'));
  const adapter = join(scratchFolder(), 'adapter.py');
  cpSync(PYTHON, join(adapter, '..'), { recursive: true });
  writeFileSync(adapter, readFileSync(adapter, 'utf8').replace(right, wrong));
  const { exitCode, fixFirst } = await judge(['check', '--chapter', 'plan'], [python, adapter]);
  expect({ exitCode, first: fixFirst[0] }).toEqual({ exitCode: 1, first: 'PLAN-09' });
});

test("the Python example's data is what catalog prints", async () => {
  const sources = {
    'worlds.json': ['worlds'],
    'portalFamilies.json': ['portalFamilies'],
    'zombies.json': ['zombies'],
    'bundled.json': ['settings'],
    'gameplay.json': ['settings', '--profile', 'gameplay'],
  };
  expect(readdirSync(join(PYTHON, 'data')).sort()).toEqual(Object.keys(sources).sort());
  for (const [name, args] of Object.entries(sources)) {
    const { stdout } = await oracle(['catalog', ...args]);
    expect(JSON.parse(readFileSync(join(PYTHON, 'data', name), 'utf8'))).toEqual(JSON.parse(stdout));
  }
});

test('the C++ example, built as its README says, passes check and fuzz at every grade', async (context) => {
  const compiler = await needProgram(context, 'clang++');
  await needProgram(context, [compiler, '-stdlib=libc++', '-fsyntax-only', '-include', 'random', '-x', 'c++', '-']);
  const flags = split(/^clang\+\+ (.*)$/m.exec(readFileSync(join(ROOT, 'examples', 'cpp', 'README.md'), 'utf8'))[1]);
  const adapter = join(scratchFolder(), 'adapter');
  await execa(compiler, flags.with(flags.indexOf('-o') + 1, adapter), { cwd: ROOT });
  await expectToConform([adapter], ['rng.shuffle', 'strength.request', 'health.snapshot', 'rows.weights']);
});
