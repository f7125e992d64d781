import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { InputError } from '../../protocol/input-error.js';
import { DEFAULT_TIMEOUT_SECONDS, LIMITS } from '../../protocol/limits.js';
import { referenceSubject } from '../../protocol/reference.js';
import type { Subject } from '../../protocol/subject.js';
import { interruptibly } from '../interruption.js';
import { wait, wholeNumber } from './parsers.js';

export interface AdapterOptions {
  timeout?: number;
  jobs?: number;
}

const PUT_DASHES = "put -- before the adapter's command. PowerShell can swallow that, so write it there as '--'";

/** `--timeout` and `--jobs`, for a command that declares its own arguments. */
export function withAdapterFlags(command: Command): Command {
  const { outputError } = command.configureOutput();
  return command
    .configureOutput({
      outputError: (message, write) => outputError!(message.trimEnd() + dashesHint(message, command), write),
    })
    .hook('preAction', refuseBareDashes)
    .option(
      '--timeout <seconds>',
      'the wait for one reply; start-up gets three times as long, and at least 10',
      wait,
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option('--jobs <n>', 'how many copies of the adapter share the work', wholeNumber(1, LIMITS.jobs), 1);
}

/** Commander drops the "--", so this looks at the words as they were typed. */
export function wordsAfterDashes(command: Command): string[] | undefined {
  const typed = command.parent!.args;
  return typed.includes('--') ? typed.slice(typed.indexOf('--') + 1) : undefined;
}

/** Otherwise `-- $ADAPTER` with the variable unset would judge the reference engine, and pass. */
function refuseBareDashes(command: Command): void {
  const words = wordsAfterDashes(command);
  if (words && !words[0]?.trim())
    throw new InputError('no adapter follows --; if a variable names the adapter, it is empty or unset');
}

function dashesHint(message: string, command: Command): string {
  const [first = '-'] = command.args;
  const isUnknownOption = message.startsWith('error: unknown option') && !message.includes('Did you mean');
  if (!isUnknownOption || first.startsWith('-') || wordsAfterDashes(command)) return '';
  return `; if it is the adapter's, ${PUT_DASHES}`;
}

/** For a command that takes files or an adapter, where `python3 adapter.py` without its "--" would be two files. */
export function refuseProgramAsFile([first = '']: readonly string[]): void {
  if (/^\w[\w-]*(\.exe)?$/.test(first) && !existsSync(first))
    throw new InputError(`there is no file ${first}; if it starts an adapter, ${PUT_DASHES}`);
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
 * An interruption ends the open calls, so that `run` can report what it has.
 */
export function withSubject<T>(
  { argv, cwd }: { argv: readonly string[]; cwd?: string },
  { timeout, jobs }: AdapterOptions,
  run: (subject: Subject, interrupted: AbortSignal) => Promise<T>,
): Promise<T> {
  return interruptibly(async (signal) => {
    const subject =
      argv.length > 0
        ? await (
            await import('../../protocol/process/subject.js')
          ).startAdapter(argv, { timeoutSeconds: timeout, jobs, signal, cwd })
        : referenceSubject();
    try {
      return await run(subject, signal);
    } finally {
      await subject.close();
    }
  });
}
