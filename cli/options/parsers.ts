import { InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '../../protocol/limits.js';

/** An option's parser. It takes plain digits only, as `Number` would also take "", "0x10" and "1e2". */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** The same for seconds, which may have a fraction. */
export function duration(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number of seconds from ${least} to ${most}.`);
  };
}

export const wait = duration(0.001, LIMITS.waitSeconds);

/** An option's parser for one that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumber(0, 2 ** 32 - 1));
}

/** The same, for one whose values hold no commas and so may also come as a list. */
export function commaSeparated(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').map((entry) => entry.trim())];
}
