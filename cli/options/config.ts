import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { InputError } from '../../protocol/input-error.js';
import { CONFIG_FILE } from './config-schema.js';

export interface ConfigOptions {
  config?: string | false;
  /** The file that was read, and the adapter that it names. */
  configured?: { path: string; adapter?: string[] };
}

export function withConfigOptions(command: Command): Command {
  return command
    .option('--config <file>', `read this file in place of the nearest ${CONFIG_FILE}`)
    .option('--no-config', 'read no such file')
    .hook('preAction', applyConfig);
}

/** The file can name a program to run, so a folder above this one counts only within the same repository. */
function nearestConfig(): string | undefined {
  const folders = [resolve()];
  while (!existsSync(join(folders.at(-1)!, '.git'))) {
    const above = dirname(folders.at(-1)!);
    if (folders.includes(above)) return existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined;
    folders.push(above);
  }
  return folders.map((folder) => relative('', join(folder, CONFIG_FILE))).find((path) => existsSync(path));
}

/** Gives each option that was not typed the file's value. */
async function applyConfig(command: Command): Promise<void> {
  const path = command.opts<ConfigOptions>().config ?? nearestConfig();
  if (path === undefined || path === false) return;
  const config = (await import('./config-file.js')).readConfig(path);
  const { adapter, waivers, worlds, baseline, auditBaseline, ...others } = config;
  const values: Record<string, unknown> = {
    ...others,
    waive: waivers?.map(({ rule }) => rule),
    world: worlds,
    baseline: command.name() === 'audit' ? auditBaseline : baseline,
  };
  for (const name of command.options.map((option) => option.attributeName())) {
    if (values[name] !== undefined && command.getOptionValueSource(name) !== 'cli')
      command.setOptionValueWithSource(name, values[name], 'config');
  }
  command.setOptionValue('reasons', waivers).setOptionValue('configured', { path, adapter });
}

/** The adapter that was typed, or else the file's, with the folder that it runs in. */
export function adapterOf(typed: string[], { configured }: ConfigOptions): { argv: string[]; cwd?: string } {
  if (typed.length > 0 || !configured) return { argv: typed };
  if (configured.adapter) return { argv: configured.adapter, cwd: dirname(configured.path) };
  // Judging the reference engine in its place would pass a game that was never run.
  throw new InputError(
    `${configured.path} names no adapter; add the key "adapter", give one after --, or pass --no-config`,
  );
}

export function configNotes({ configured }: ConfigOptions): string[] {
  return configured ? [`Read ${configured.path}.`] : [];
}

/** The option again, for a command that repeats a case. */
export function configArguments({ config }: ConfigOptions): string[] {
  return config === undefined ? [] : config === false ? ['--no-config'] : ['--config', config];
}
