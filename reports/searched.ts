import type { Rule } from '../harness/rules/registry.js';
import type { Searched } from './search.js';

/** What finds a rule, in the page and in `rules` alike. */
export function searchedOf({ id, title, chapter, statement, scenarios }: Rule): Searched {
  const texts = scenarios.flatMap(({ title, steps }) => [
    title,
    ...steps.flatMap(({ text, table = [] }) => [text, ...table.flat()]),
  ]);
  // The page carries this, and scenarios repeat their words.
  return { id, title, chapter, statement, details: [...new Set(texts.join(' ').split(' '))].join(' ') };
}
