import { execa } from 'execa';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeWhole } from '../../dist/files/write.js';
import { MAIN, scratchFolder } from '../support/cli.js';

const CHECK = 'check --case PLAN-09.once.1';

const inShell = (cwd, line) =>
  execa('sh', ['-c', `oracle() { "$NODE" "$MAIN" "$@"; }; ${line}`], {
    cwd,
    reject: false,
    env: { NODE: process.execPath, MAIN },
  });

const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

/** No file can grow past a few kilobytes, and a write that crosses the line gets a short count. */
async function expectRefusal(cwd, command, what) {
  const { exitCode, stderr } = await inShell(cwd, `ulimit -f 8; oracle ${command}`);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: `error: cannot write ${what}: file too large` });
}

describe.skipIf(process.platform === 'win32')('on a nearly full disk', () => {
  test('golden update leaves every file as it was, to the byte', async () => {
    const folder = scratchFolder();
    const line = (id) => `${JSON.stringify({ id, op: 'plan.waves', input: { level: 46 } })}\r\n`;
    writeFileSync(join(folder, 'a.jsonl'), `\ufeff${line('a')}`);
    writeFileSync(join(folder, 'b.jsonl'), Array.from({ length: 20 }, (_, index) => line(`b${index}`)).join(''));
    const before = contentsOf(folder);
    await expectRefusal(folder, 'golden update .', 'b.jsonl');
    expect(contentsOf(folder)).toEqual(before);
  });

  test('--update-baseline leaves the baseline as it was', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'known.txt'), '# A reason that somebody wrote down.\n'.repeat(400));
    const before = contentsOf(folder);
    await expectRefusal(folder, `${CHECK} --baseline known.txt --update-baseline`, 'known.txt');
    expect(contentsOf(folder)).toEqual(before);
  });

  test('--report leaves no half of a file', async () => {
    const folder = scratchFolder();
    const { exitCode, stderr } = await inShell(folder, `ulimit -f 40; oracle ${CHECK} --report .`);
    expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: 'error: cannot write index.html: file too large' });
    expect(readdirSync(folder).filter((name) => name.startsWith('index'))).toEqual([]);
  });

  test('output that is cut short is an error', () =>
    expectRefusal(scratchFolder(), 'generate --world egypt --level 71 --json > level.json', 'the output'));
});

test.skipIf(!existsSync('/dev/full'))('with no room for its output, check still writes its report', async () => {
  const folder = scratchFolder();
  const { exitCode, stderr } = await inShell(folder, `oracle ${CHECK} --report . > /dev/full`);
  expect({ exitCode, stderr }).toEqual({
    exitCode: 2,
    stderr: 'error: cannot write the output: no space left on device',
  });
  expect(JSON.parse(contentsOf(folder)['results.json']).conclusion).toBe('conforms');
  expect(contentsOf(folder)['index.html']).toMatch(/<\/html>\n$/);
});

test.skipIf(process.platform === 'win32')('a file that is rewritten keeps its links and its mode', () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  writeFileSync(file, 'old');
  chmodSync(file, 0o640);
  symlinkSync(file, link);
  writeWhole(link, ['植', '物']);
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    '植物',
    0o640,
    true,
  ]);
});
