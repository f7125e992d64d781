// Reads a line of a scenario as Cucumber would. Importing this does not start Cucumber.
import { CucumberExpression, ParameterType, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import type { Step } from './support/step.js';
import { WORDS } from './support/words.js';
import { VOCABULARY } from './vocabulary.js';

let patterns: Map<Step, RegExp> | undefined;

function compilePatterns(): Map<Step, RegExp> {
  const registry = new ParameterTypeRegistry();
  for (const [name, { pattern }] of Object.entries(WORDS))
    registry.defineParameterType(new ParameterType(name, pattern, null, undefined, false));
  return new Map(VOCABULARY.map((step) => [step, new CucumberExpression(step.text, registry).regexp]));
}

/** The sentence that reads a line, which is given without its keyword. */
export function sentenceReading(line: string): Step | undefined {
  patterns ??= compilePatterns();
  return VOCABULARY.find((step) => patterns!.get(step)!.test(line));
}
