import { runInNewContext } from 'node:vm';
import type { Results } from '../results/schema.js';
import { diagnose, type Evidence } from './diagnose.js';

/** A diagnosis takes a fraction of a second. This is for a misreading that never ends on some input. */
const SECONDS = 20;

/** Runs a diagnosis. If it fails or runs out of time, the verdict stands, and `giveUp` gets a note that says so. */
export function inTime<Found>(run: () => Found, giveUp: (note: string) => Found, seconds = SECONDS): Found {
  try {
    return runInNewContext('run()', { run }, { timeout: seconds * 1000 }) as Found;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? `was stopped after ${seconds} s` : `failed (${message})`;
    return giveUp(`The search for a known misreading ${cause}. The verdict does not depend on it.`);
  }
}

export function diagnoseInTime(results: Results, evidence?: Evidence, seconds = SECONDS): Results {
  return inTime(
    () => diagnose(results, evidence),
    (note) => ({ ...results, notes: [...results.notes, note] }),
    seconds,
  );
}
