import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { followPage, readPage, runCommand } from '../support/manual.js';

test("the README's first screen goes from five print statements to a named mistake, and its cure passes", async (context) => {
  const [, prints] = /^```python\n(.*?)\n```/ms.exec(readPage('README.md'));
  const source = readPage('examples/five-prints/game.py');
  for (const line of prints.split('\n')) expect(source).toContain(line);
  expect(source.match(/^ *log\(/gm)).toHaveLength(5);

  // The page ends with the game mended.
  const cwd = await followPage('README.md', context);
  await runCommand('python3 examples/five-prints/game.py > play.log', cwd, context);
  expect(await runCommand('pvz2-oracle audit play.log', cwd, context)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Log next'),
  });
});

test("the guide's commands draw the battle, opened at the line that nothing explains", async (context) => {
  const cwd = await followPage('docs/play-logs.md', context);
  for (const page of ['report/index.html', 'battle.html'])
    expect(readFileSync(join(cwd, page), 'utf8')).toContain('PLAN-09, line 18, wave 6: expected a budget of 687');
});

test("the evidence page's log from a stopwatch passes at every grade, and is read whole", async (context) => {
  const cwd = await followPage('docs/evidence.md', context);
  const { exitCode, stdout } = await runCommand('pvz2-oracle audit video.log', cwd, context);
  expect([exitCode, stdout]).toEqual([0, expect.not.stringContaining('unknown')]);
});
