import { group } from 'd3-array';
import { exampleOf } from '../../harness/features/examples.js';
import type { NameList } from '../../steps/names.js';
import type { Step } from '../../steps/support/step.js';
import { colour } from '../terminal.js';
import { columns } from './columns.js';

export const byGroup = (sentences: readonly Step[]): Map<string, Step[]> =>
  group(sentences, (step) => `${step.keyword}: ${step.group}`);

/** As it would stand in a feature file. */
export function exampleLines(sentence: Step): string[] {
  const { text, table = [] } = exampleOf(sentence);
  const rows = columns(table.map((cells) => [...cells.map((cell) => `| ${cell}`), '|']));
  return [text, ...rows.map((row) => `  ${row.replaceAll('  |', ' |')}`)];
}

export function sentencesText(sentences: readonly Step[]): string[] {
  return [...byGroup(sentences)].flatMap(([heading, own]) => [
    colour.bold(heading),
    ...own.flatMap((step) => [
      `  ${colour.cyan(step.text)}`,
      `    ${step.meaning} ${colour.dim(`As in ${exampleOf(step).from}:`)}`,
      ...exampleLines(step).map((line) => `      ${line}`),
    ]),
    '',
  ]);
}

export function namesText(lists: readonly NameList[]): string[] {
  return lists.flatMap(({ title, example, names }) => [
    `${colour.bold(title)}, as in "${example}"`,
    ...columns(names.map(({ name, operations = [] }) => [`  ${name}`, operations.join(', ')])),
    '',
  ]);
}
