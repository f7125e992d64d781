import { getSystemErrorMap } from 'node:util';
import { InputError } from '../protocol/input-error.js';

/** Runs file operations, and turns what the system refuses into one line. */
export function attempt<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).errno === undefined) throw error;
    throw new InputError(`cannot ${what}: ${causeOf(error as NodeJS.ErrnoException)}`);
  }
}

export function causeOf({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
