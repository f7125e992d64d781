import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { oracle, ROOT, scratchFolder } from '../support/cli.js';
import { needProgram } from '../support/programs.js';

const tutorial = readFileSync(join(ROOT, 'docs', 'adapters.md'), 'utf8');

const squeezed = (text) => text.replace(/ +/g, ' ');

function applyDiff(file, diff) {
  const without = (mark) => diff.replace(new RegExp(`^[${mark}].*\n`, 'gm'), '').replace(/^./gm, '');
  const source = readFileSync(file, 'utf8');
  expect(source).toContain(without('+'));
  writeFileSync(
    file,
    source.replace(without('+'), () => without('-')),
  );
}

test('the tutorial, followed to the letter, prints what it shows', async (context) => {
  const python = await needProgram(context, 'python3');
  const cwd = scratchFolder();
  let last;
  for (const [, kind, block] of tutorial.matchAll(/^```(console|diff)\n(.*?)^```/gms)) {
    if (kind === 'diff') applyDiff(join(cwd, 'adapter.py'), block);
    for (const step of kind === 'console' ? block.split(/^\$ /m).slice(1) : []) {
      const [command, ...shown] = step.trimEnd().split('\n');
      if (command !== 'echo $?') last = { command, ...(await oracle(split(command).slice(1), { cwd })) };
      expect(last.exitCode, `${command}: ${last.stderr}`).not.toBe(2);
      for (const line of shown)
        expect(command === 'echo $?' ? `${last.exitCode}` : squeezed(last.stdout), command).toContain(squeezed(line));
    }
  }
  expect(last.command).toContain(`${python} adapter.py`);
}, 600_000);
