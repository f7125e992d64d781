import type { ExplainedRule } from '../harness/rules/explained.js';
import type { Searched } from './search.js';

/** What finds a rule, in the page and in `rules` alike. A translated rule is found by its English too. */
export function searchedOf(rule: ExplainedRule): Searched {
  const { id, english, names, scenarios } = rule;
  const both = (field: keyof typeof english): string => [...new Set([rule[field], english[field]])].join(' ');
  const texts = scenarios.flatMap(({ title, steps }) => [
    title,
    ...steps.flatMap(({ text, table = [] }) => [text, ...table.flat()]),
  ]);
  // The page carries this, and scenarios repeat their words.
  const details = [...new Set([...texts, ...names].join(' ').split(' '))].join(' ');
  return { id, title: both('title'), chapter: both('chapter'), statement: both('statement'), details };
}
