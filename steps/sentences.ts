// Reads a line of a scenario as Cucumber would. Importing this does not start Cucumber.
import { readBuilt } from '../protocol/package.js';
import type { Step } from './support/step.js';
import { WORDS } from './support/words.js';
import { VOCABULARY } from './vocabulary.js';

export interface Reading {
  sentence: Step;
  /** What stands in its braces. */
  words: unknown[];
}

interface Pattern {
  sentence: Step;
  regexp: RegExp;
  /** The plain words that it starts with. They rule out most lines, and spare compiling most expressions. */
  opening: string;
}

let patterns: Pattern[] | undefined;

function patternOf(source: string, place: number): Pattern {
  return { sentence: VOCABULARY[place]!, regexp: new RegExp(source), opening: /^\^([\w ]*)/.exec(source)![1]! };
}

function wordsIn({ text }: Step, groups: string[]): unknown[] {
  return (text.match(/(?<=\{)\w+/g) ?? []).map((kind, place) => {
    const read = kind === 'int' || kind === 'float' ? Number : (WORDS[kind]?.read ?? String);
    return read(groups[place + 1]!);
  });
}

/** Every sentence that reads a line, which is given without its keyword. */
export function readingsOf(line: string): Reading[] {
  patterns ??= readBuilt<string[]>('patterns').map(patternOf);
  return patterns
    .filter(({ opening, regexp }) => line.startsWith(opening) && regexp.test(line))
    .map(({ sentence, regexp }) => ({ sentence, words: wordsIn(sentence, regexp.exec(line)!) }));
}

export function sentenceReading(line: string): Step | undefined {
  return readingsOf(line)[0]?.sentence;
}
