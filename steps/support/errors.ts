import type { Outcome } from '../../protocol/scenario-host.js';
import { unknownText } from '../../protocol/suggest.js';

/** The subject's answer is not what the rule gives. */
export class Disagreement extends Error {
  constructor(
    readonly expected: string,
    readonly actual: string,
  ) {
    super(`expected ${expected}, got ${actual}`);
  }
}

/** There is no answer to judge. */
export class NoAnswer extends Error {
  constructor(readonly outcome: Extract<Outcome, { message: string }>) {
    super(outcome.message);
  }
}

/** The scenario is written wrongly, whatever the subject does. */
export class Miswritten extends Error {}

/** `expected` and `actual` finish the sentences "expected …" and "got …". */
export function expectThat(holds: boolean, expected: string, actual: string): asserts holds {
  if (!holds) throw new Disagreement(expected, actual);
}

export function ensureKnown(noun: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) throw new Miswritten(unknownText(noun, name, known));
}

/** What a scenario's word stands for. */
export function lookUp<Entry>(noun: string, name: string, entries: Record<string, Entry>): Entry {
  if (!Object.hasOwn(entries, name)) ensureKnown(noun, name, Object.keys(entries));
  return entries[name]!;
}

/** The one-based entry of a list that the subject gave, which may be too short. */
export function nth<T>(noun: string, items: readonly T[], number: number): T {
  expectThat(number >= 1 && number <= items.length, `${noun} ${number}`, `only ${items.length} in all`);
  return items[number - 1]!;
}
