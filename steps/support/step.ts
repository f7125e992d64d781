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

type Sentence = Pick<Step, 'text' | 'meaning' | 'run'>;

export function step(text: string, meaning: string, run: Step['run']): Sentence {
  return { text, meaning, run };
}

export function steps(keyword: Step['keyword'], group: string, sentences: Sentence[]): Step[] {
  return sentences.map((sentence) => ({ keyword, group, ...sentence }));
}
