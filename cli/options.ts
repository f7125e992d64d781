import { InvalidArgumentError, Option, type Command } from 'commander';
import { PACKAGE } from '../protocol/package.js';

/** An option's parser. It takes plain digits only, as `Number` would also take "", "0x10" and "1e2". */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const LONGEST_DURATION = 86_400;

/** An option's parser for a wait or a time limit. */
export function duration(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= LONGEST_DURATION) return Number(text);
  throw new InvalidArgumentError(`It must be a number of seconds above 0, up to ${LONGEST_DURATION}.`);
}

/** An option's parser for one that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumber(0, 2 ** 32 - 1));
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  ${PACKAGE.name} ${command.name()} ${example}`.trimEnd());
  return command.addHelpText('after', `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.join('\n')}`);
}

/** The same, for one whose values hold no commas and so may also come as a list. */
export function commaSeparated(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').map((entry) => entry.trim())];
}
