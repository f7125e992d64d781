import { Argument, type Command } from 'commander';
import { lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '../../files/attempt.js';
import { ensureWritable, writeWhole } from '../../files/write.js';
import { InputError } from '../../protocol/input-error.js';
import { PACKAGE, PACKAGE_ROOT } from '../../protocol/package.js';
import { commandLine } from '../command-line.js';
import { withExamples } from '../options.js';
import { oneLine, print } from '../terminal.js';

interface Starter {
  /** In templates/, under the language's name. */
  files: string[];
  /** What to install beside the oracle, if the adapter imports it. */
  packages?: string;
  build?: string;
  run: string;
}

const STARTERS: Record<string, Starter> = {
  typescript: {
    files: ['adapter.mts', 'tsconfig.adapter.json'],
    packages: 'typescript@6',
    build: 'npx tsc -p tsconfig.adapter.json',
    run: 'node adapter.mjs',
  },
  python: { files: ['adapter.py'], run: 'python3 adapter.py' },
  cpp: { files: ['adapter.cpp', 'json.hpp'], build: 'c++ -std=c++14 -O2 -o adapter adapter.cpp', run: './adapter' },
};

const WORKFLOW = join('.github', 'workflows', `${PACKAGE.name}.yml`);
const TARBALL = `${PACKAGE.name}-${PACKAGE.version}.tgz`;

export function define(command: Command): void {
  command
    .description('start an adapter: one working operation, and a GitHub Actions workflow')
    .addArgument(new Argument('<language>').choices(Object.keys(STARTERS)))
    .argument('[dir]', "the top of your project's repository", '.')
    .action((language: string, folder: string) => {
      const starter = STARTERS[language]!;
      const files = new Map(starter.files.map((name) => [join(folder, name), template(language, name)]));
      files.set(join(folder, WORKFLOW), workflow(starter));
      writeAllOrNothing(files);
      print([...[...files.keys()].map((path) => `Wrote ${oneLine(path)}`), '', ...nextSteps(starter, folder)]);
    });
  withExamples(command, 'python', 'cpp my-remake');
}

function template(...path: string[]): string {
  return readFileSync(join(PACKAGE_ROOT, 'templates', ...path), 'utf8');
}

function workflow({ packages, build, run }: Starter): string {
  return template('workflow.yml')
    .replace('__TARBALL__', TARBALL)
    .replace(' __PACKAGES__', packages ? ` ${packages}` : '')
    .replace(/^(.*)__BUILD__\n/m, build ? `$1${build}\n` : '')
    .replace('__RUN__', run);
}

function writeAllOrNothing(files: ReadonlyMap<string, string>): void {
  for (const path of files.keys()) {
    // A link counts as taken even if it leads nowhere.
    if (attempt(`write ${path}`, () => lstatSync(path, { throwIfNoEntry: false })))
      throw new InputError(`${path} already exists, so nothing was written; move it, or name another folder`);
    ensureWritable(path);
  }
  const made: string[] = [];
  try {
    for (const [path, text] of files) {
      made.push(attempt(`write ${path}`, () => mkdirSync(dirname(path), { recursive: true })) ?? path);
      writeWhole(path, text);
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

function nextSteps({ files, packages, build, run }: Starter, folder: string): string[] {
  const commands = [
    packages && `npm install --save-dev ./${TARBALL} ${packages}`,
    build,
    packages ? `npx --no-install ${PACKAGE.name} check -- ${run}` : commandLine(['check'], run.split(' ')),
  ];
  return [
    `Next${folder === '.' ? '' : `, in ${oneLine(folder)}`}:`,
    `1. Add ${TARBALL}, which \`npm pack\` makes in a checkout of the oracle. The workflow installs it,`,
    `   as the oracle is not on npm. To use a git URL instead, change ORACLE in ${WORKFLOW}.`,
    '2. Check the adapter:',
    ...commands.filter(Boolean).map((line) => `     ${line}`),
    `3. In ${files[0]}, call your own code, and add the operation that the check suggests.`,
    `The tutorial is ${join(PACKAGE_ROOT, 'docs', 'adapters.md')}`,
  ];
}
