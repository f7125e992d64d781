import { Argument, type Command } from 'commander';
import { lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '../../files/attempt.js';
import { ensureWritable, writeWhole } from '../../files/write.js';
import { InputError } from '../../protocol/input-error.js';
import { PACKAGE, PACKAGE_ROOT } from '../../protocol/package.js';
import { commandLine } from '../command-line.js';
import { CONFIG_FILE } from '../config-schema.js';
import { withExamples } from '../options.js';
import { oneLine, print } from '../terminal.js';

interface Adapter {
  files: string[];
  /** What to install beside the oracle, if the adapter imports it. */
  packages?: string;
  build?: string;
  run: string;
}

/** Its files are in templates/, under the language's name. Beside a logger is play.yml, the steps that run the game. */
interface Starter {
  logger?: string;
  adapter?: Adapter;
}

const STARTERS: Record<string, Starter> = {
  typescript: {
    adapter: {
      files: ['adapter.mts', 'tsconfig.adapter.json'],
      packages: 'typescript@6',
      build: 'npx tsc -p tsconfig.adapter.json',
      run: 'node adapter.mjs',
    },
  },
  python: { adapter: { files: ['adapter.py'], run: 'python3 adapter.py' } },
  cpp: {
    adapter: {
      files: ['adapter.cpp', 'json.hpp'],
      build: 'c++ -std=c++14 -O2 -o adapter adapter.cpp',
      run: './adapter',
    },
  },
  csharp: {
    logger: 'PlayLog.cs',
    adapter: {
      files: ['adapter/Adapter.cs', 'adapter/Adapter.csproj'],
      build: 'dotnet build adapter --output adapter/bin',
      run: 'dotnet adapter/bin/Adapter.dll',
    },
  },
  godot: { logger: 'play_log.gd' },
};

const WORKFLOW = join('.github', 'workflows', `${PACKAGE.name}.yml`);
const TARBALL = `${PACKAGE.name}-${PACKAGE.version}.tgz`;

export function define(command: Command): void {
  command
    .description('start an adapter or a logger for your game, a pvz2-oracle.json and a GitHub Actions workflow')
    .addArgument(
      new Argument('<language>', 'godot gets a logger, csharp both, and the rest an adapter').choices(
        Object.keys(STARTERS),
      ),
    )
    .argument('[dir]', "the top of your project's repository", '.')
    .action((language: string, folder: string) => {
      const starter = STARTERS[language]!;
      const names = [starter.logger ?? [], starter.adapter?.files ?? []].flat();
      const files = new Map(names.map((name) => [join(folder, name), template(language, name)]));
      files.set(join(folder, CONFIG_FILE), config(starter));
      files.set(join(folder, WORKFLOW), workflow(language, starter));
      writeAllOrNothing(files);
      print([...[...files.keys()].map((path) => `Wrote ${oneLine(path)}`), '', ...nextSteps(starter, folder)]);
    });
  withExamples(command, 'godot', 'python', 'cpp my-remake');
}

function template(...path: string[]): string {
  return readFileSync(join(PACKAGE_ROOT, 'templates', ...path), 'utf8');
}

function config({ adapter }: Starter): string {
  const text = template(CONFIG_FILE);
  return adapter ? text.replace('__RUN__', adapter.run) : text.replace(/^.*__RUN__.*\n/m, '');
}

/** The template has a job for each: `check` for an adapter, and `audit` for a logger. */
function workflow(language: string, { logger, adapter }: Starter): string {
  const [head, check, audit] = template('workflow.yml').split(/^(?= {2}(?:check|audit):$)/m);
  return [
    head!.replace('__TARBALL__', TARBALL),
    adapter ? checkJob(check!, adapter) : '',
    logger ? auditJob(audit!, template(language, 'play.yml')) : '',
  ].join('');
}

function checkJob(job: string, { packages, build }: Adapter): string {
  return job
    .replace(' __PACKAGES__', packages ? ` ${packages}` : '')
    .replace(/^(.*)__BUILD__\n/m, build ? `$1${build}\n` : '');
}

function auditJob(job: string, steps: string): string {
  return job.replace(/^( *)__PLAY__\n/m, (_, indent: string) => steps.replace(/^(?=.)/gm, indent));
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

function nextSteps({ logger, adapter }: Starter, folder: string): string[] {
  const steps = [
    [
      `Add ${TARBALL}, which \`npm pack\` makes in a checkout of the oracle. The workflow installs it,`,
      `as the oracle is not on npm. To use a git URL instead, change ORACLE in ${WORKFLOW}.`,
    ],
    ...(logger ? loggerSteps(logger) : []),
    ...(adapter ? adapterSteps(adapter) : []),
  ];
  return [
    `Next${folder === '.' ? '' : `, in ${oneLine(folder)}`}:`,
    ...steps.flatMap((lines, step) => lines.map((line, index) => `${index === 0 ? `${step + 1}.` : '  '} ${line}`)),
    ...(adapter ? [`The tutorial is ${join(PACKAGE_ROOT, 'docs', 'adapters.md')}`] : []),
  ];
}

function loggerSteps(logger: string): string[][] {
  return [
    [`Add ${logger} to your game, and make the five calls that its first lines show.`],
    ['Play, save what the game prints as play.log, and audit it:', `  ${commandLine(['audit', 'play.log'])}`],
    ['In the workflow, make the step "Play" run your game.'],
  ];
}

function adapterSteps({ files, packages, build }: Adapter): string[][] {
  const commands = [
    packages && `npm install --save-dev ./${TARBALL} ${packages}`,
    build,
    packages ? `npx --no-install ${PACKAGE.name} check` : commandLine(['check']),
  ];
  return [
    [`Check the adapter, whose command is in ${CONFIG_FILE}:`, ...commands.filter(Boolean).map((line) => `  ${line}`)],
    [`In ${files[0]}, call your own code, and add the operation that the check suggests.`],
  ];
}
