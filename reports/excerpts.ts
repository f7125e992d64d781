import type { CaseResult } from '../harness/results/schema.js';
import { clipped } from '../language/text.js';

export type Side = 'expected' | 'actual';
export type Both<Value> = Record<Side, Value>;

/** A text in three parts, of which the middle one is not in the other side's. */
export type Excerpt = [before: string, differing: string, after: string];

/** What stays of the common start of two long texts, as a share of the room. */
const LEAD = 0.25;

/** Two texts, cut to the same stretch around their first difference. */
export function excerptsOf({ expected, actual }: Both<string>, longest: number): Both<Excerpt> {
  const shorter = Math.min(expected.length, actual.length);
  let [start, end] = [0, 0];
  while (start < shorter && expected[start] === actual[start]) start++;
  while (end < shorter - start && expected.at(-end - 1) === actual.at(-end - 1)) end++;
  // A word or a number is marked whole.
  const isInWord = (character = ''): boolean => /[\w.\-\p{Cs}]/u.test(character);
  const lead = Math.floor(LEAD * longest);
  for (let left = lead; left > 0 && isInWord(expected[start - 1]); left--) start--;
  while (end > 0 && isInWord(expected.at(-end))) end--;

  const isInSight = Math.max(expected.length, actual.length) <= longest || start <= 2 * lead || expected === actual;
  const from = isInSight ? 0 : start - lead;
  const excerptOf = (text: string): Excerpt => {
    const shown = `${from > 0 ? '…' : ''}${clipped(text.slice(from), longest)}`;
    if (expected === actual) return [shown, '', ''];
    const [first, last] = [start, text.length - end].map((index) => index - from + Math.sign(from));
    return [shown.slice(0, first), shown.slice(first, last), shown.slice(last)];
  };
  return { expected: excerptOf(expected), actual: excerptOf(actual) };
}

/** A case's two values, each within `longest`, if it has them. */
export function valuesOf({ expected, actual = 'nothing' }: CaseResult, longest: number): Both<string> | undefined {
  if (expected === undefined) return undefined;
  const excerpts = excerptsOf({ expected, actual }, longest);
  return { expected: excerpts.expected.join(''), actual: excerpts.actual.join('') };
}

/** Two replies as JSON that differs only where they do: with one order of fields, and draws only if both count them. */
export function repliesOf(replies: Partial<Both<unknown>>): Partial<Both<string>> {
  const [ours, theirs] = [fieldsIn(replies.expected), fieldsIn(replies.actual)];
  const fields = [...ours, ...theirs].filter((name) => name !== 'draws' || (ours.has(name) && theirs.has(name)));
  return { expected: JSON.stringify(replies.expected, fields), actual: JSON.stringify(replies.actual, fields) };
}

function fieldsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found;
  if (!Array.isArray(value)) for (const name of Object.keys(value)) found.add(name);
  for (const inner of Object.values(value)) fieldsIn(inner, found);
  return found;
}
