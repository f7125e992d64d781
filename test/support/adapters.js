import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { ROOT } from './cli.js';

/** The argument vector of one of test/fixtures/adapters. */
export function fixture(name, ...args) {
  return [process.execPath, join(ROOT, 'test', 'fixtures', 'adapters', `${name}.js`), ...args];
}

export const PATIENTLY = { timeout: 60_000 };

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may be there to collect a dead orphan.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Waits until every process that `leaves-a-child` has logged is gone. */
export async function expectAllGone(log) {
  const pids = readFileSync(log, 'utf8').match(/\d+/g).map(Number);
  expect(pids.length).toBeGreaterThanOrEqual(2);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), PATIENTLY);
}
