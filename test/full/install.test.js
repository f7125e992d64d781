import { execa } from 'execa';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.js';
import { copyOfSources, expectToWork, pack, QUIETLY } from '../support/package.js';
import { needProgram } from '../support/programs.js';

// npm 12 refuses a git URL by default. The flags that let it are taken from the README.
const GIT_FLAGS = /npm install (.*) GIT_URL/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1].split(' ');

/** The options of execa under which `npm` is of that major version, or the machine's own. */
async function withNpm(version) {
  if (version === 'as installed') return {};
  const localDir = scratchFolder();
  await execa('npm', ['install', '--prefix', localDir, `npm@${version}`, ...QUIETLY]);
  const npm = { preferLocal: true, localDir };
  expect((await execa('npm', ['--version'], npm)).stdout.split('.')[0]).toBe(version);
  return npm;
}

async function repository() {
  const cwd = copyOfSources();
  const git = (...args) =>
    execa('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args], { cwd });
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'All');
  return `git+${pathToFileURL(cwd)}`;
}

test.for(['12', 'as installed'])(
  'the package works when npm %s installs it from a git URL',
  async (version, context) => {
    await needProgram(context, 'git');
    await expectToWork([...GIT_FLAGS, await repository()], await withNpm(version));
  },
);

test('the package works when npm 12 packs it and installs the tarball', async () => {
  const npm = await withNpm('12');
  await expectToWork([(await pack(npm)).tarball], npm);
});
