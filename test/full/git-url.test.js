import { execa } from 'execa';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { copyOfSources, expectToWork } from '../support/package.js';
import { needProgram } from '../support/programs.js';

test('the package works when it is installed from a git URL', async (context) => {
  await needProgram(context, 'git');
  const cwd = copyOfSources();
  const git = (...args) =>
    execa('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args], { cwd });
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'All');
  await expectToWork(`git+${pathToFileURL(cwd)}`);
});
