import { glossaryIn } from '../harness/rules/explained.js';
import { RULE_WORDS } from '../language/rule-words.js';

export function glossaryPage(): string {
  const sections = Object.entries(RULE_WORDS.en.termKinds).flatMap(([kind, heading]) => [
    '',
    `## ${heading}`,
    '',
    '| Term | Meaning |',
    '|-|-|',
    ...glossaryIn('en').flatMap((term) => (term.kind === kind ? [`| ${term.term} | ${term.meaning} |`] : [])),
  ]);
  return [
    '# Glossary',
    '',
    '`npm run docs` writes this page from `harness/rules/glossary.ts`. `pvz2-oracle rules --glossary` prints the same,',
    'and with `--lang zh` in Chinese. `rules ID` and the report show the entries that each rule uses.',
    ...sections,
    '',
  ].join('\n');
}
