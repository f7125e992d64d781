import { execa } from 'execa';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { runInProcess } from './in-process.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist', 'cli', 'main.js');

/** The reference engine as an adapter's argument vector. */
export const SERVE = [process.execPath, MAIN, 'serve'];

/** Runs the built command as a process of its own. Resolves with `{exitCode, stdout, stderr}` whatever the status. */
export function spawnOracle(args, options = {}) {
  return execa(process.execPath, [MAIN, ...args], { reject: false, cwd: ROOT, ...options });
}

/** The same in this process, which spares the start-up. Any option but `cwd`, such as `input`, needs a process. */
export function oracle(args, { cwd = ROOT, ...others } = {}) {
  return Object.keys(others).length > 0 ? spawnOracle(args, { cwd, ...others }) : runInProcess(args, cwd);
}

/** An empty folder that lasts until the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pvz2-oracle-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
