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
  /** What every such line holds word for word. This rules out most lines, and spares compiling most expressions. */
  fixed: string[];
}

let patterns: Pattern[] | undefined;

/** In a Cucumber expression: a choice such as `is/are`, a word in braces, and optional text. */
const VARYING = /\S*\/\S*|\{\w*\}|\(.*?\)/;

function patternOf(source: string, place: number): Pattern {
  const sentence = VOCABULARY[place]!;
  return { sentence, regexp: new RegExp(source), fixed: sentence.text.split(VARYING) };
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
    .filter(({ fixed, regexp }) => fixed.every((text) => line.includes(text)) && regexp.test(line))
    .map(({ sentence, regexp }) => ({ sentence, words: wordsIn(sentence, regexp.exec(line)!) }));
}

export function sentenceReading(line: string): Step | undefined {
  return readingsOf(line)[0]?.sentence;
}
