import type { Command } from 'commander';
import { DEFAULT_TIMEOUT_SECONDS, LIMITS } from '../protocol/limits.js';
import { referenceSubject } from '../protocol/reference.js';
import type { Subject } from '../protocol/subject.js';
import { wait, wholeNumber } from './options.js';

export interface AdapterOptions {
  timeout?: number;
  jobs?: number;
}

/** npm passes a Ctrl-C on, so one press can arrive twice. */
const SAME_PRESS_MS = 1000;

/** `--timeout` and `--jobs`, for a command that declares its own arguments. */
export function withAdapterFlags(command: Command): Command {
  return command
    .option(
      '--timeout <seconds>',
      'the wait for one reply; start-up gets three times as long, and at least 10',
      wait,
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option('--jobs <n>', 'how many copies of the adapter share the work', wholeNumber(1, LIMITS.jobs), 1);
}

/** The option again, for a command that repeats a case. */
export function timeoutArguments({ timeout }: AdapterOptions): string[] {
  return timeout === DEFAULT_TIMEOUT_SECONDS ? [] : ['--timeout', String(timeout)];
}

export function withAdapterOptions(command: Command): Command {
  return withAdapterFlags(command)
    .usage('[options] [-- CMD…]')
    .argument('[CMD...]', 'the adapter: a program and its arguments, after --');
}

/**
 * Runs with the adapter, or with the reference engine if `argv` is empty, and always closes it.
 * Ctrl-C aborts `interrupted` and ends the open calls, so that `run` can report what it has. A second one exits.
 */
export async function withSubject<T>(
  argv: readonly string[],
  { timeout, jobs }: AdapterOptions,
  run: (subject: Subject, interrupted: AbortSignal) => Promise<T>,
): Promise<T> {
  const interruption = new AbortController();
  const { signal } = interruption;
  let firstPress: number | undefined;
  const interrupt = (): void => {
    firstPress ??= performance.now();
    if (performance.now() - firstPress > SAME_PRESS_MS) process.exit(130);
    interruption.abort();
  };

  let subject: Subject | undefined;
  process.on('SIGINT', interrupt);
  try {
    subject =
      argv.length > 0
        ? await (
            await import('../protocol/process/subject.js')
          ).startAdapter(argv, { timeoutSeconds: timeout, jobs, signal })
        : referenceSubject();
    return await run(subject, signal);
  } finally {
    await subject?.close();
    process.off('SIGINT', interrupt);
  }
}
