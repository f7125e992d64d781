import { runInNewContext } from 'node:vm';
import type { Results } from '../results/schema.js';
import { diagnose, type Evidence } from './diagnose.js';

/** A diagnosis takes a fraction of a second. This is for a misreading that never ends on some input. */
const SECONDS = 20;

/** The diagnosed results. If the diagnosis fails or runs out of time, the verdict stands and a note says so. */
export function diagnoseInTime(results: Results, evidence?: Evidence, seconds = SECONDS): Results {
  try {
    const run = (): Results => diagnose(results, evidence);
    return runInNewContext('run()', { run }, { timeout: seconds * 1000 }) as Results;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? `was stopped after ${seconds} s` : `failed (${message})`;
    const note = `The search for a known misreading ${cause}. The verdict does not depend on it.`;
    return { ...results, notes: [...results.notes, note] };
  }
}
