import { execa } from 'execa';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { copyOfSources, expectToWork } from '../support/package.js';

test('the tarball holds only what users need, and works when it is installed', async () => {
  const cwd = copyOfSources();
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const [{ filename, files }] = JSON.parse((await execa('npm', ['pack', '--json'], { cwd })).stdout);
  const strays = files.filter(({ path }) =>
    /(^|\/)(test|bench|scripts|examples|out)\/|tsbuildinfo|\.config\./.test(path),
  );
  expect(strays).toEqual([]);
  await expectToWork(join(cwd, filename));
}, 600_000);
