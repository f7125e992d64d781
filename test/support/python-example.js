import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { oracle, ROOT, scratchFolder } from './cli.js';
import { needProgram } from './programs.js';

/** Each is a file of the example, the text to find there, and what to put. */
export const CHANGES = {
  noOverrides: ['adapter.py', '"settings", "gameData", "seed"', '"seed"'],
  ownGenerator: ['adapter.py', '"protocol": 1,', '"protocol": 1, "generator": "own",'],
  gameplay: ['adapter.py', 'fields.get("profile", "bundled")', 'fields.get("profile", "gameplay")'],
  flagTimes: (multiplier) => ['adapter.py', 'multiplier = 2.5', `multiplier = ${multiplier}`],
  coneCosts: (cost) => ['catalog.py', 'PROFILES = ', `ZOMBIES["mummy_armor1"]["WavePointCost"] = ${cost}\nPROFILES = `],
  sets: (name, value) => ['catalog.py', 'DESIGNERS = ', `PROFILES["bundled"]["${name}"] = ${value}\nDESIGNERS = `],
  declares: (profile) => ['adapter.py', '"protocol": 1,', `"protocol": 1, "profile": "${profile}",`],
  metalTooEarly: ['jam.py', 'FIRST_LEVEL_WITH_METAL = 7', 'FIRST_LEVEL_WITH_METAL = 1'],
  spacingRoundedDown: ['adapter.py', 'math.ceil(count / groups)', 'count // groups'],
};

/** Copies the Python example into a folder, with these changes. Resolves with its command. */
export async function changedExample(context, changes, folder = scratchFolder()) {
  await needProgram(context, 'python3');
  cpSync(join(ROOT, 'examples', 'python'), folder, { recursive: true });
  for (const [file, find, put] of changes) {
    const text = readFileSync(join(folder, file), 'utf8');
    expect(text).toContain(find);
    writeFileSync(join(folder, file), text.replace(find, put));
  }
  return ['python3', '-B', join(folder, 'adapter.py')];
}

/** Runs a command that judges. Resolves with its results, its exit status, and the rules of its new failures. */
export async function judged([command, ...args], adapter, options) {
  const words = [command, '--json', ...args, ...(adapter ? ['--', ...adapter] : [])];
  const { stdout, stderr, exitCode } = await oracle(words, options);
  if (stdout === '') throw new Error(stderr);
  const results = JSON.parse(stdout);
  const failures = results.cases.filter(({ verdict, baselined }) => /failed|errored/.test(verdict) && !baselined);
  return { ...results, exitCode, failed: [...new Set(failures.map(({ rule }) => rule))].sort() };
}
