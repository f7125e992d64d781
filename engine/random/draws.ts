import { F } from '../float32.js';
import { limit } from '../refusal.js';
import type { RuleId } from '../rule-id.js';
import type { Purpose } from './purpose.js';
import type { Draw, Stream } from './stream.js';

/** Inclusive at both ends. */
export interface Range {
  min: number;
  max: number;
}

const LARGEST_RAW = 2 ** 31 - 1;

function note(
  stream: Stream,
  raw: number,
  kind: Draw['kind'],
  bound: number,
  value: number,
  rule: RuleId,
  purpose: Purpose,
): number {
  stream.spent += 1;
  const number = stream.spent;
  stream.log?.push({ stream: stream.name, number, raw, kind, bound, value, rule, purpose, wave: stream.wave });
  return value;
}

/** `U(n)`. RNG-03 */
export function below(stream: Stream, n: number, rule: RuleId, purpose: Purpose): number {
  const raw = stream.next();
  return note(stream, raw, 'U', n, raw % n, rule, purpose);
}

/** A range of one value still takes a draw. RNG-04 */
export function within(stream: Stream, { min, max }: Range, rule: RuleId, purpose: Purpose): number {
  return min + below(stream, max - min + 1, rule, purpose);
}

/** `R(x)`, which can be 0 or `x`. RNG-05 */
export function upTo(stream: Stream, x: number, rule: RuleId, purpose: Purpose): number {
  const raw = stream.next();
  return note(stream, raw, 'R', x, F((raw / LARGEST_RAW) * x), rule, purpose);
}

/** RNG-05 */
export function between(stream: Stream, a: number, b: number, rule: RuleId, purpose: Purpose): number {
  return F(a + upTo(stream, F(b - a), rule, purpose));
}

export function pick<T>(stream: Stream, items: readonly T[], rule: RuleId, purpose: Purpose): T {
  return items[below(stream, items.length, rule, purpose)]!;
}

/** Draws an entry and removes it, keeping the order of the rest. */
export function takeOut<T>(stream: Stream, items: T[], rule: RuleId, purpose: Purpose): T {
  return items.splice(below(stream, items.length, rule, purpose), 1)[0]!;
}

/** libc++'s `random_shuffle`. RNG-08 */
export function shuffled<T>(library: Stream, items: readonly T[], rule: RuleId, purpose: Purpose): T[] {
  const result = [...items];
  for (let i = 0; i < result.length - 1; i++) {
    const other = i + lowBitsUpTo(library, result.length - i - 1, rule, purpose);
    [result[i], result[other]] = [result[other]!, result[i]!];
  }
  return result;
}

function lowBitsUpTo(library: Stream, most: number, rule: RuleId, purpose: Purpose): number {
  const mask = 0xffffffff >>> Math.clz32(most);
  for (let retries = 0; ; retries++) {
    limit(retries, library.mostRetries, 'values thrown away by a shuffle: it can never end on this tape');
    const raw = library.next();
    const value = note(library, raw, 'bits', most, raw & mask, rule, purpose);
    if (value <= most) return value;
  }
}
