import { execa } from 'execa';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT, scratchFolder } from '../support/cli.js';
import { needProgram } from '../support/programs.js';

const blocksOf = (text) =>
  Object.fromEntries([...text.matchAll(/^```(\w+)\n(.*?)\n```/gms)].map(([, kind, block]) => [kind, block]));
const section = (page, heading) =>
  readFileSync(join(ROOT, page), 'utf8')
    .split(/^#+ /m)
    .find((text) => text.startsWith(heading));

/** Runs a block of commands. `python3` may have another name. */
async function follow(commands, cwd, python) {
  let last;
  for (const [program, ...args] of commands.split('\n').map((line) => line.replace(/^npx /, '').split(' '))) {
    if (program === 'pvz2-oracle') last = await oracle(args, { cwd });
    else await execa(python, [args[0]], { cwd, stdout: { file: join(cwd, args[2]) } });
  }
  return last;
}

test("the README's first screen goes from five print statements to a named mistake, and its cure passes", async (context) => {
  const python = await needProgram(context, 'python3');
  const { python: prints, sh, text, diff } = blocksOf(section('README.md', 'A running game'));
  const cwd = scratchFolder();
  const game = join(cwd, 'examples', 'five-prints', 'game.py');
  cpSync(join(ROOT, 'examples', 'five-prints', 'game.py'), game);
  const source = readFileSync(game, 'utf8');
  for (const line of prints.split('\n')) expect(source).toContain(line);
  expect(source.match(/^ *log\(/gm)).toHaveLength(5);

  const wrong = await follow(sh, cwd, python);
  expect(wrong.exitCode).toBe(1);
  expect(wrong.stdout).toContain(text.replace(/ …$/, ''));

  const [before, after] = diff.split('\n').map((line) => line.slice(1));
  writeFileSync(game, source.replace(before, after));
  expect(await follow(sh, cwd, python)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Log next') });
});

test("the commands of the manual's page draw the battle, opened at the line that nothing explains", async (context) => {
  const python = await needProgram(context, 'python3');
  const cwd = scratchFolder();
  cpSync(join(ROOT, 'examples', 'five-prints'), join(cwd, 'examples', 'five-prints'), { recursive: true });
  const { stdout } = await follow(blocksOf(section('docs/play-logs.md', 'Play logs')).sh, cwd, python);
  expect(stdout).toMatch(/^ +18 .*Wave 6.*\n +PLAN-09 {2}wave 6: expected a budget of 687/m);
  for (const page of ['report/index.html', 'battle.html'])
    expect(readFileSync(join(cwd, page), 'utf8')).toContain('PLAN-09, line 18, wave 6: expected a budget of 687');
});

test("the evidence page's log from a stopwatch is read whole, and passes at every grade", async () => {
  const { json, sh } = blocksOf(section('docs/evidence.md', 'With a stopwatch'));
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'video.log'), json);
  const { exitCode, stdout } = await follow(sh, cwd);
  expect([exitCode, stdout]).toEqual([0, expect.not.stringContaining('unknown')]);
});
