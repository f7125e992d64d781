import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { join as commandLine } from 'shlex';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder, SERVE } from '../support/cli.js';
import { followPage, pagesWithCommands, readPage, runCommand } from '../support/manual.js';

test.for(pagesWithCommands())('every command of %s does what it shows', async (page, context) => {
  await followPage(page, context, { slowToo: true });
});

const PLAN = '{"id":"plan.waves.level-1","op":"plan.waves","input":{"level":1}}';
const FILES = {
  'names.json': '{"Grunt": "mummy"}',
  'script.json': '[{"at": 5, "tap": true}]',
  'input.json':
    '{"world":"egypt","level":1,"streams":{"designer":{"seed":1},"materializer":{"seed":2},"global":{"seed":3}}}',
  'requests.jsonl': PLAN,
};
const MAKE_FILES = [
  'python3 game.py > video.log',
  'pvz2-oracle generate --world egypt --level 36 --json > level.json',
  'pvz2-oracle generate --world egypt --level 36 --json > levels.jsonl',
  'pvz2-oracle generate --world egypt --level 36 --format game > my-level.json',
  'pvz2-oracle battle --world egypt --level 1 --json > ours.json',
  'pvz2-oracle battle --world egypt --level 1 --lifetime 9 --json > theirs.json',
  'pvz2-oracle golden export traces',
  'pvz2-oracle serve < traces/plan.waves.jsonl > answers.jsonl',
];

/** A folder with every file that the help's examples take for granted. */
async function project(context) {
  const cwd = scratchFolder();
  for (const example of ['python', 'five-prints']) cpSync(join(ROOT, 'examples', example), cwd, { recursive: true });
  cpSync(join(await followPage('docs/mods.md', context), 'house-rules'), join(cwd, 'house-rules'), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), `${text}\n`);
  writeFileSync(join(cwd, 'adapter'), `#!/bin/sh\nexec ${commandLine(SERVE)}\n`, { mode: 0o755 });
  for (const command of MAKE_FILES) await runCommand(command, cwd, context);
  const { stdout: level } = await runCommand('python3 game.py', cwd, context);
  writeFileSync(join(cwd, 'play.log'), `${level}\n`.repeat(10));
  return cwd;
}

test("every example in a command's help gives a result", async (context) => {
  const examples = readPage('docs/commands.md').match(/(?<=^ {2})pvz2-oracle .*/gm);
  expect(examples.length).toBeGreaterThan(40);
  const cwd = await project(context);
  for (const example of examples) {
    // The checkout's own traces are not for a test to rewrite.
    const command = example.replace(/golden update$/, '$& --dry-run').replace('--seconds 60', '--seconds 1');
    const { exitCode, stderr } = await runCommand(command, / init /.test(command) ? scratchFolder() : cwd, context);
    expect([0, 1], `${command}\n${stderr}`).toContain(exitCode);
  }
});
