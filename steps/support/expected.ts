// What a scenario says of a value: "5", "about 5", "5 ± 0.6", "4 to 6", "at least 4", "4, 5 or 6", or a list of those.
import { quoted } from '../../protocol/suggest.js';
import { expectThat, Miswritten } from './errors.js';
import { show } from './show.js';

export type Value = string | number | boolean | null;

/** How far from a stated number "about" reaches. */
export type Slack = (stated: number) => number;

/** For a value whose rounding is not documented. */
export const ROUNDING: Slack = (stated) => 1e-5 * Math.abs(stated);

/** Three updates at 10 a second: the slowest rate that is judged, with any order within an update. */
export const SECONDS: Slack = () => 0.3;

export const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const ITEM = String.raw`(?:(?:about|above|below|at least) ${NUMBER}|${NUMBER} (?:to|±) ${NUMBER}|[\w.+-]+)`;
const ANY_ORDER = ', in any order';
export const EXPECTED = `${ITEM}(?:(?:, | and | or )${ITEM})*(?:${ANY_ORDER})?`;

const IS_NUMBER = new RegExp(`^${NUMBER}$`);
const IS_EXPECTED = new RegExp(`^${EXPECTED}$`);

/** Float32 times may put a value that is just within its allowance a hair outside. */
const HAIR = 1e-4;

type Test = (value: Value) => boolean;

function numberTest(item: string, slack: Slack): ((value: number) => boolean) | undefined {
  const [first, second, third] = item.split(' ') as [string, string?, string?];
  const [a, b] = [Number(first), Number(third ?? second)];
  // Answers arrive rounded to float32. A whole number is meant exactly, or a saturated sum could not be told apart.
  if (second === undefined)
    return IS_NUMBER.test(first) ? (v) => v === a || (a % 1 !== 0 && v === Math.fround(a)) : undefined;
  if (first === 'about') return (v) => Math.abs(v - b) <= slack(b) * (1 + HAIR);
  if (first === 'above') return (v) => v > b;
  if (first === 'below') return (v) => v < b;
  if (first === 'at') return (v) => v >= b;
  if (second === '±') return (v) => Math.abs(v - a) <= b * (1 + HAIR);
  return (v) => v >= a && v <= b;
}

function testOf(item: string, slack: Slack): Test {
  const holds = numberTest(item, slack);
  return (value) => (typeof value === 'number' ? (holds?.(value) ?? false) : show(value) === item);
}

export class Expected {
  readonly #tests: Test[];
  readonly #isChoice: boolean;
  readonly #inAnyOrder: boolean;

  constructor(
    readonly text: string,
    slack: Slack = ROUNDING,
  ) {
    if (!IS_EXPECTED.test(text)) throw new Miswritten(`${quoted(text)} is no value, range or list`);
    this.#inAnyOrder = text.endsWith(ANY_ORDER);
    this.#isChoice = text.includes(' or ');
    if (this.#isChoice && text.includes(' and ')) throw new Miswritten(`${quoted(text)} mixes "and" with "or"`);
    const list = text.replace(ANY_ORDER, '');
    const items = list === 'none' ? [] : list.split(/, | and | or /);
    // "About 3 and 4" means about 3 and about 4.
    const isRough = (item: string): boolean => text.startsWith('about ') && IS_NUMBER.test(item);
    this.#tests = items.map((item) => testOf(isRough(item) ? `about ${item}` : item, slack));
  }

  /** Whether it is one of those stated. */
  allows(value: Value): boolean {
    return this.#tests.some((test) => test(value));
  }

  /** Whether these are the stated list, or one of the stated choices. A value that is missing is an empty list. */
  matches(values: readonly Value[]): boolean {
    if (this.#isChoice) return values.length <= 1 && this.allows(values[0] ?? null);
    if (values.length !== this.#tests.length) return false;
    return this.#inAnyOrder ? this.isWithin(values) : this.#tests.every((test, index) => test(values[index]!));
  }

  /** Whether these hold all of the stated list, or one of the stated choices. */
  isWithin(values: readonly Value[]): boolean {
    if (this.#isChoice) return values.some((value) => this.allows(value));
    if (this.#tests.length === 0) return values.length === 0;
    return canPair(this.#tests, values);
  }

  /** `what` names the values, such as "wave 6's budget". */
  check(what: string, values: readonly Value[]): void {
    if (!this.matches(values)) expectThat(false, `${what}: ${this.text}`, `${what}: ${show(values)}`);
  }
}

/** Whether each test can have an item of its own. Ranges may overlap, so a test may have to give its item up. */
export function canPair<Item>(tests: readonly ((item: Item) => boolean)[], items: readonly Item[]): boolean {
  const owners = new Map<number, (item: Item) => boolean>();
  const claim = (test: (item: Item) => boolean, tried: Set<number>): boolean =>
    items.some((item, index) => {
      if (tried.has(index) || !test(item)) return false;
      tried.add(index);
      if (owners.has(index) && !claim(owners.get(index)!, tried)) return false;
      owners.set(index, test);
      return true;
    });
  return tests.every((test) => claim(test, new Set()));
}

/** A field of an answer, as the list that `Expected` takes. */
export function listOf(field: unknown): Value[] {
  return field === null || field === undefined ? [] : Array.isArray(field) ? field : [field as Value];
}
