// The bundled features use every sentence, so each example that is drawn from them is known to run.
import { sentenceReading } from '../../steps/sentences.js';
import type { Step } from '../../steps/support/step.js';
import { readRules } from '../rules/registry.js';

export interface Example {
  /** With its keyword. */
  text: string;
  table?: string[][];
  /** The ID of the bundled case that it comes from. */
  from: string;
}

let uses: Map<Step, Example[]> | undefined;

function findUses(): Map<Step, Example[]> {
  const found = new Map<Step, Example[]>();
  const seen = new Set<string>();
  for (const { id, steps } of readRules().flatMap((rule) => rule.scenarios)) {
    for (const { text, table } of steps) {
      const line = text.slice(text.indexOf(' ') + 1);
      if (seen.has(line) && !table) continue;
      seen.add(line);
      const sentence = sentenceReading(line)!;
      if (!found.has(sentence)) found.set(sentence, []);
      found.get(sentence)!.push({ text: `${sentence.keyword} ${line}`, table, from: id });
    }
  }
  return found;
}

const SHORT_ENOUGH = 110;

/** A sentence's first short use, or else its shortest. */
export function exampleOf(sentence: Step): Example {
  const sizeOf = ({ text, table = [] }: Example): number =>
    Math.max(SHORT_ENOUGH, text.length + table.flat().join(' | ').length);
  return (uses ??= findUses()).get(sentence)!.reduce((best, use) => (sizeOf(use) < sizeOf(best) ? use : best));
}

/** "Plan" and "planned" are one word here, and so are all numbers. */
function stemsOf(line: string): Set<string> {
  const words = line.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
  return new Set(words.map((word) => (/\d/.test(word) ? '0' : word.slice(0, 4))));
}

/** The sentences whose uses share the most words with a line, each with its closest use. */
export function nearestSentences(line: string, count: number): { sentence: Step; example: Example }[] {
  const typed = stemsOf(line);
  const likeness = ({ text }: Example): number => {
    const stems = [...stemsOf(text)];
    return stems.filter((stem) => typed.has(stem)).length / (stems.length + typed.size);
  };
  return [...(uses ??= findUses())]
    .map(([sentence, examples]) => ({
      sentence,
      example: examples.reduce((best, use) => (likeness(use) > likeness(best) ? use : best)),
    }))
    .sort((a, b) => likeness(b.example) - likeness(a.example))
    .slice(0, count);
}
