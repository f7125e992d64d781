import { CucumberExpression, ParameterType, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import { WORDS } from './support/words.js';
import { VOCABULARY } from './vocabulary.js';

/** The regular expression that Cucumber makes of each sentence. It has a group for each word in braces. */
export function compilePatterns(): string[] {
  const registry = new ParameterTypeRegistry();
  for (const [name, { pattern }] of Object.entries(WORDS))
    registry.defineParameterType(new ParameterType(name, pattern, null, undefined, false));
  return VOCABULARY.map(({ text }) => new CucumberExpression(text, registry).regexp.source);
}
