import { Refusal } from '../refusal.js';
import type { RuleId } from '../rule-id.js';
import type { Purpose } from './purpose.js';
import { mersenneTwister } from './mersenne.js';

export const STREAM_NAMES = ['designer', 'materializer', 'wave', 'global', 'library'] as const;
export type StreamName = (typeof STREAM_NAMES)[number];

export const LONGEST_TAPE = 100_000;

export type StreamSource = { seed: number; skip?: number } | { tape: readonly number[]; repeat?: boolean };

/** One raw value and what was made of it. */
export interface Draw {
  stream: StreamName;
  /** One-based, within its stream. */
  number: number;
  raw: number;
  /** `U(bound)`, `R(bound)`, or the low bits of the raw value for a result up to `bound`. */
  kind: 'U' | 'R' | 'bits';
  bound: number;
  value: number;
  rule: RuleId;
  purpose: Purpose;
  /** The one-based wave being built or fought, if the draw serves one. */
  wave: number | null;
}

export interface Stream {
  readonly name: StreamName;
  readonly next: () => number;
  /** A loop that has thrown more values away than this has been through the whole tape, and will never end. */
  readonly mostRetries: number;
  /** Raw values given so far. */
  spent: number;
  /** Labels the draws in `log`, and decides nothing. */
  wave: number | null;
  readonly log: Draw[] | undefined;
}

export type Streams<Name extends StreamName = StreamName> = Record<Name, Stream>;

/** Each stream has a state of its own, so a draw from one never moves another. RNG-06 */
export function openStream(name: StreamName, source: StreamSource, log?: Draw[]): Stream {
  const next = 'tape' in source ? playTape(name, source.tape, source.repeat) : seeded(name, source.seed, source.skip);
  const mostRetries = 'tape' in source ? source.tape.length : LONGEST_TAPE;
  return { name, next, mostRetries, spent: 0, wave: null, log };
}

function seeded(name: StreamName, seed: number, skip = 0): () => number {
  const next = name === 'library' ? mersenneTwister(seed) : gameGenerator(seed);
  for (let i = 0; i < skip; i++) next();
  return next;
}

/** RNG-01, RNG-02 */
function gameGenerator(seed: number): () => number {
  const next = mersenneTwister(seed === 0 ? 4357 : seed);
  return () => next() & 0x7fffffff;
}

function playTape(name: StreamName, tape: readonly number[], repeat = false): () => number {
  let at = 0;
  return () => {
    if (at === tape.length && repeat) at = 0;
    const value = tape[at];
    at += 1;
    if (value === undefined) {
      throw new Refusal(
        'tape-exhausted',
        `the ${name} tape ran out: draw ${at} was needed, and it holds ${tape.length}`,
      );
    }
    return value;
  };
}
