// What `init` writes for each language.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE, PACKAGE_ROOT } from '../../protocol/package.js';
import { CONFIG_FILE } from '../options/config-schema.js';

export interface Adapter {
  files: string[];
  /** What to install beside the oracle, if the adapter imports it. */
  packages?: string;
  build?: string;
  run: string;
}

/** Its files are in templates/, under the language's name. Beside a logger is play.yml, the steps that run the game. */
export interface Starter {
  logger?: string;
  adapter?: Adapter;
}

export const STARTERS: Record<string, Starter> = {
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

export const WORKFLOW = join('.github', 'workflows', `${PACKAGE.name}.yml`);

export const TARBALL = `${PACKAGE.name}-${PACKAGE.version}.tgz`;

export function template(...path: string[]): string {
  return readFileSync(join(PACKAGE_ROOT, 'templates', ...path), 'utf8');
}

export function config({ adapter }: Starter): string {
  const text = template(CONFIG_FILE);
  return adapter ? text.replace('__RUN__', adapter.run) : text.replace(/^.*__RUN__.*\n/m, '');
}

/** The template has a job for each: `check` for an adapter, and `audit` for a logger. */
export function workflow(language: string, { logger, adapter }: Starter): string {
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
