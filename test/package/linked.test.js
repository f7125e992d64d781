import { execa } from 'execa';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { copyOfSources } from '../support/package.js';

// Cucumber refuses to run if it is loaded under two paths.
test('check runs into a pipe when its packages are behind a link, as pnpm puts them', async () => {
  const cwd = copyOfSources();
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const { stdout } = await execa(process.execPath, ['dist/cli/main.js', 'check', '--case', 'PLAN-09.once.1'], { cwd });
  expect(stdout).toContain('Conforms');
});
