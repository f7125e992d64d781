import { getSystemErrorMap } from 'node:util';
import { InputError } from '../protocol/input-error.js';

/** Runs file operations, and turns what the system refuses into one line. */
export function attempt<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    throw new InputError(`cannot ${what}: ${getSystemErrorMap().get(errno)?.[1] ?? (error as Error).message}`);
  }
}
