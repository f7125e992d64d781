import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '../../protocol/scenario-host.js';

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

/** A value as a person would write it: a float32 in its shortest digits, a list with commas. */
export function show(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'number') return String(shortest(value));
  if (Array.isArray(value)) {
    return (
      value.map((item) => (typeof item === 'object' && item !== null ? `(${show(item)})` : show(item))).join(', ') ||
      'none'
    );
  }
  if (typeof value !== 'object') return String(value);
  return Object.entries(value)
    .map(([name, field]) => `${name} ${Array.isArray(field) ? `[${show(field)}]` : show(field)}`)
    .join(', ');
}

function shortest(value: number): number {
  if (Number.isInteger(value) || Math.fround(value) !== value) return value;
  return [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value)!;
}

/** `expected` and `actual` finish the sentences "expected …" and "got …". */
export function expectThat(holds: boolean, expected: string, actual: string): asserts holds {
  if (!holds) throw new Disagreement(expected, actual);
}

/** `what` names the value, such as "wave 6's budget". */
export function expectEqual<T>(what: string, actual: T, expected: T): void {
  if (!isDeepStrictEqual(actual, expected))
    throw new Disagreement(`${what}: ${show(expected)}`, `${what}: ${show(actual)}`);
}

/** The same entries, as often, in any order. */
export function expectInAnyOrder<T>(what: string, actual: readonly T[], expected: readonly T[]): void {
  const sorted = (items: readonly T[]): T[] =>
    items.toSorted((a, b) => show(a).localeCompare(show(b), 'en', { numeric: true }));
  expectEqual(`${what}, in any order`, sorted(actual), sorted(expected));
}

/** To the last bit. An answer's float32 fields arrive rounded. */
export function expectFloat32(what: string, actual: number, expected: number): void {
  expectEqual(what, actual, Math.fround(expected));
}

/** For a value whose rounding is not documented. */
export function expectAbout(what: string, actual: number, expected: number, relative = 1e-5): void {
  const isClose = Math.abs(actual - expected) <= relative * Math.abs(expected);
  expectThat(isClose, `${what}: about ${show(expected)}`, `${what}: ${show(actual)}`);
}

/** The one-based entry of a list that the subject gave, which may be too short. */
export function nth<T>(noun: string, items: readonly T[], number: number): T {
  expectThat(number >= 1 && number <= items.length, `${noun} ${number}`, `only ${items.length} in all`);
  return items[number - 1]!;
}
