import { LIMITS } from '../../protocol/limits.js';
import { Miswritten } from './errors.js';
import type { Scenario } from './scenario.js';

/** One sentence of the vocabulary. */
export interface Step {
  keyword: 'Given' | 'When' | 'Then';
  group: string;
  /** A Cucumber expression. It ends in a colon if a table follows. */
  text: string;
  meaning: string;
  run: (scenario: Scenario, ...words: never[]) => unknown;
}

export const takesTable = ({ text }: Step): boolean => text.endsWith(':');

type Sentence = Pick<Step, 'text' | 'meaning' | 'run'>;

export function step(text: string, meaning: string, run: Step['run']): Sentence {
  return { text, meaning, run };
}

export function steps(keyword: Step['keyword'], group: string, sentences: Sentence[]): Step[] {
  return sentences.map((sentence) => ({ keyword, group, ...sentence }));
}

/** As many of something as a step asks for. */
export function times<T>(length: number, make: (index: number) => T): T[] {
  if (length < 0 || length > LIMITS.stepCount)
    throw new Miswritten(`a count must be from 0 to ${LIMITS.stepCount}, and not ${length}`);
  return Array.from({ length }, (_, index) => make(index));
}
