import { byGroup, exampleLines } from '../cli/text/steps.js';
import { NAME_LISTS, type NameList } from '../steps/names.js';
import type { Step } from '../steps/support/step.js';
import { WORDS } from '../steps/support/words.js';
import { VOCABULARY } from '../steps/vocabulary.js';

const code = (text: string): string => `\`${text.trim()}\``;

function entry(step: Step): string[] {
  return [`${code(step.text)}: ${step.meaning}`, '', '```gherkin', ...exampleLines(step), '```', ''];
}

function nameSection({ title, example, names }: NameList): string[] {
  const rows = names.map(({ name, operations }) => `| ${name} | ${operations?.map(code).join(', ')} |`);
  const list = names[0]!.operations
    ? ['| Name | After a When that asks |', '|-|-|', ...rows]
    : [`${names.map(({ name }) => code(name)).join(', ')}.`];
  return [`## ${title}`, '', `These are used as in ${code(example)}.`, '', ...list, ''];
}

export function stepsPage(): string {
  return [
    '# The steps',
    '',
    '<!-- Written by `npm run docs` from steps/ and the features. -->',
    '',
    'These are the sentences of [your own scenarios](mods.md#your-own-scenarios) and of ours. `pvz2-oracle steps` prints the same list.',
    'Letters in round brackets are optional, and a slash offers a choice. Each example comes from a bundled scenario.',
    '',
    '## What stands in braces',
    '',
    '| Braces | For example |',
    '|-|-|',
    '| `{int}`, `{float}`, `{word}` | `3`, `2.5`, `mummy` |',
    ...Object.entries(WORDS).map(([name, { example }]) => `| ${code(`{${name}}`)} | ${code(example)} |`),
    '',
    ...[...byGroup(VOCABULARY)].flatMap(([heading, own]) => [`## ${heading}`, '', ...own.flatMap(entry)]),
    ...NAME_LISTS.flatMap(nameSection),
  ].join('\n');
}
