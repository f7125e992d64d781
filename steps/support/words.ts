// The kinds of word that can stand in a sentence's braces, beside Cucumber's own {int}, {float} and {word}.
import type { StreamName } from '../../protocol/operations.js';
import { EXPECTED, NUMBER, type Value } from './expected.js';

export const STREAMS: readonly StreamName[] = ['designer', 'materializer', 'wave', 'global', 'library'];

export type Moment = { at: number } | { wave: number | 'every'; after: number };
export type Place = { x?: number; row?: number; column?: number };
export type Range = { min: number; max: number };

const list = (item: string): string => `${item}(?:(?:, | and )${item})*`;
const STREAM = `(?:${STREAMS.join('|')})`;
const PHRASE = "[A-Za-z' -]+";
const RANGE = String.raw`-?\d+(?:\.\.-?\d+)?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);

/** What a fact can be about, as in "the level is won". */
const THING = '(?:level|type|newcomer|zombie|portal|clock|board)';

/** "a, b and c", "a, b, c" or "none". */
export function names(text: string): string[] {
  return text === 'none' ? [] : text.split(/, | and /);
}

/** A table's cell or a step's word: a number, "yes", "no", "none" or a name. */
export function literal(text: string): Value {
  if (text === 'yes' || text === 'no') return text === 'yes';
  if (text === 'none') return null;
  return IS_NUMBER.test(text) ? Number(text) : text;
}

const numbersIn = (text: string): number[] => text.match(new RegExp(NUMBER, 'g'))?.map(Number) ?? [];
const streamsIn = (text: string): StreamName[] => {
  const named = STREAMS.filter((name) => text.includes(name));
  return named.length > 0 ? named : [...STREAMS];
};

function rangeOf(text: string): Range {
  const ends = text.split('..').map(Number);
  return { min: ends[0]!, max: ends.at(-1)! };
}

function momentOf(text: string): Moment {
  const [seconds, wave] = numbersIn(text) as [number, number?];
  if (text.endsWith('every wave')) return { wave: 'every', after: seconds };
  return wave === undefined ? { at: seconds } : { wave, after: seconds };
}

function placeOf(text: string): Place {
  const [kind, number] = text.split(' ') as [string, string];
  return { [kind.toLowerCase()]: Number(number) };
}

function levelOf(text: string): { world?: string; level: number } {
  const [level, , world] = text.split(' ').reverse();
  return { world, level: Number(level) };
}

function boundsOf(text: string): Partial<Range> {
  const [max, min] = numbersIn(text).reverse();
  return { min, max };
}

export interface Word {
  pattern: string;
  example: string;
  /** By default the step gets the text. It must not throw, as only a step can report a fault. */
  read?: (text: string) => unknown;
}

// A name is matched loosely and looked up by its step, so that a misspelt one gets a suggestion.
export const WORDS: Record<string, Word> = {
  numbers: { pattern: `none|${list(NUMBER)}`, example: '1, 2 and 3', read: numbersIn },
  names: { pattern: list(String.raw`[\w.+-]+`), example: 'mummy and ra', read: names },
  literal: { pattern: String.raw`[\w.+-]+`, example: 'none', read: literal },
  expected: { pattern: EXPECTED, example: 'about 12' },
  phrase: { pattern: PHRASE, example: 'stage offset' },
  // Cucumber ignores the keyword, so a detail must not swallow a fact, or a Given about a setting or the draws.
  detail: { pattern: `(?!setting |${THING} is |(?:${STREAM} )?draws? (?:is|are) )${PHRASE}`, example: 'flag waves' },
  records: { pattern: `(?!events )${PHRASE}`, example: 'zombies on the board' },
  thing: { pattern: THING, example: 'level' },
  is: { pattern: 'is not|is', example: 'is not', read: (text) => text === 'is' },
  stream: { pattern: STREAM, example: 'global' },
  streams: { pattern: `every stream|the ${STREAM} stream`, example: 'every stream', read: streamsIn },
  draw: { pattern: `(?:${STREAM} )?draw`, example: 'global draw', read: streamsIn },
  range: { pattern: RANGE, example: '1..2', read: rangeOf },
  bounds: { pattern: `up to ${NUMBER}|from ${NUMBER} to ${NUMBER}`, example: 'up to 30', read: boundsOf },
  level: { pattern: String.raw`(?:\w+ )?level \d+`, example: 'egypt level 1', read: levelOf },
  place: { pattern: `(?:X|row|column) ${NUMBER}`, example: 'X 616', read: placeOf },
  zombie: {
    pattern: String.raw`every zombie|zombie [\w.-]+`,
    example: 'zombie 1.1',
    read: (text) => (text === 'every zombie' ? 'all' : text.slice('zombie '.length)),
  },
  delay: {
    pattern: `(?: with an extra delay of ${NUMBER} seconds?)?`,
    example: ' with an extra delay of 4 seconds',
    read: (text) => numbersIn(text ?? '')[0],
  },
  moment: {
    pattern: String.raw`at ${NUMBER} seconds?|${NUMBER} seconds? into (?:wave \d+|every wave)`,
    example: '1 second into wave 2',
    read: momentOf,
  },
};
