import { execa } from 'execa';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT, scratchFolder } from '../support/cli.js';
import { dotnetBuild, needDotnet, WITH_DOTNET } from '../support/dotnet.js';
import { eventsOf, GAME, GODOT, needGodot } from '../support/godot.js';
import { needProgram } from '../support/programs.js';

async function init(language) {
  const cwd = join(scratchFolder(), 'my remake [1]');
  expect((await oracle(['init', language, cwd])).exitCode).toBe(0);
  const workflow = readFileSync(join(cwd, '.github', 'workflows', 'pvz2-oracle.yml'), 'utf8');
  expect(workflow).not.toContain('__');
  return { cwd, workflow };
}

/** Checks the adapter as its workflow does, by the command in pvz2-oracle.json. */
async function expectToConform({ cwd, workflow }, launcher = []) {
  expect(workflow).toMatch(/pvz2-oracle check --report \S+$/m);
  const command = /"adapter": "(.*)"/.exec(readFileSync(join(cwd, 'pvz2-oracle.json'), 'utf8'))[1];
  const adapter = launcher.length > 0 ? ['--', ...launcher, ...command.split(' ')] : [];
  const flags = ['--json', '--operation', 'plan.waves', '--require', 'assumed'];
  const { exitCode, stdout, stderr } = await oracle(['check', ...flags, ...adapter], { cwd });
  expect(exitCode, stderr).toBe(0);
  expect(JSON.parse(stdout).summary.passed).toBeGreaterThan(20);
}

test('the Python adapter conforms', async (context) => {
  await needProgram(context, 'python3');
  await expectToConform(await init('python'));
});

test('the C++ adapter builds and conforms', async (context) => {
  const compiler = await needProgram(context, 'c++', 'g++', 'clang++');
  const project = await init('cpp');
  await execa(compiler, /run: c\+\+ (.*)/.exec(project.workflow)[1].split(' '), { cwd: project.cwd });
  await expectToConform(project);
});

test('the C# adapter builds with no NuGet source, and conforms', async (context) => {
  await needDotnet(context);
  const project = await init('csharp');
  await dotnetBuild(project.cwd, /run: dotnet build (.*)/.exec(project.workflow)[1].split(' '));
  await expectToConform(project, WITH_DOTNET);
});

test("the TypeScript adapter and the tutorial's example type-check, a wrong shape does not, and it conforms", async () => {
  const project = await init('typescript');
  const inProject = (name) => join(project.cwd, name);
  mkdirSync(inProject('node_modules'));
  symlinkSync(ROOT, inProject('node_modules/pvz2-oracle'), 'junction');

  const example = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'adapters.md'), 'utf8'))[1];
  const wrongShape = `// @ts-expect-error
serve({ name: '', operations: { 'plan.waves': () => ({ boss: 1 }) } });
import { check } from 'pvz2-oracle';
// @ts-expect-error
export const typed = () => check({ operations: {}, waivers: { 'PLAN-7': 'no such rule' } });`;
  writeFileSync(inProject('example.mts'), example + wrongShape);
  const config = JSON.parse(readFileSync(inProject('tsconfig.adapter.json'), 'utf8'));
  config.files.push('example.mts');
  writeFileSync(inProject('tsconfig.adapter.json'), JSON.stringify(config));

  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  await execa(process.execPath, [tsc, .../run: npx tsc (.*)/.exec(project.workflow)[1].split(' ')], {
    cwd: project.cwd,
  });
  await expectToConform(project);
});

test.for([
  ['python', ['check']],
  ['godot', ['audit']],
  ['csharp', ['check', 'audit']],
])('the workflow for %s runs %j, and npm 12 lets it install from a git URL', async ([language, commands]) => {
  const { workflow } = await init(language);
  expect(workflow.match(/(?<=\.bin\/pvz2-oracle )\w+/g)).toEqual(commands);
  expect(workflow.match(/npm install .*/g)).toEqual(commands.map(() => expect.stringContaining('--allow-git=all')));
});

test("the Godot workflow's step plays a game, and leaves the log that its audit reads", async (context) => {
  await needGodot(context);
  const { cwd, workflow } = await init('godot');
  cpSync(GAME, cwd, { recursive: true, force: false });
  const play = /name: Play\n *run: (.*)/.exec(workflow)[1].replace(' godot ', ` ${GODOT} `);
  await execa(play, { cwd, shell: true });
  const log = readFileSync(join(cwd, /pvz2-oracle audit (\S+)/.exec(workflow)[1]), 'utf8');
  expect(eventsOf(log).at(-1).event).toMatch(/^(won|lost)$/);
});

test.for([
  ['json.hpp', /json.hpp already exists, so nothing was written/],
  ['.github', /cannot write .*not a (directory|folder)/],
])('with a file named %s in the way, nothing is written', async ([name, message]) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), 'mine');
  const { exitCode, stderr } = await oracle(['init', 'cpp'], { cwd });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([name]);
  expect(readFileSync(join(cwd, name), 'utf8')).toBe('mine');
});
