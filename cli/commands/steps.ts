import type { Command } from 'commander';
import { exampleOf } from '../../harness/features/examples.js';
import { InputError } from '../../protocol/input-error.js';
import { quoted } from '../../protocol/suggest.js';
import { NAME_LISTS } from '../../steps/names.js';
import { WORDS } from '../../steps/support/words.js';
import { VOCABULARY } from '../../steps/vocabulary.js';
import { withExamples } from '../help.js';
import { print, printJson } from '../terminal.js';
import { namesText, sentencesText } from '../text/steps.js';

export function define(command: Command): void {
  command
    .description('list the sentences that a scenario can use, with an example of each')
    .argument('[words...]', 'only the sentences and names that hold all of these words')
    .option('--json', 'print them as JSON')
    .action(listSteps);
  withExamples(command, '', 'budget', 'portal --json');
}

function listSteps(words: string[], { json }: { json?: boolean }): void {
  const wanted = words.join(' ').toLowerCase().match(/\S+/g) ?? [];
  const holdsAll = (...texts: string[]): boolean =>
    wanted.every((word) => texts.join(' ').toLowerCase().includes(word));
  const sentences = VOCABULARY.filter((step) => holdsAll(step.group, step.text, step.meaning, exampleOf(step).text));
  const lists = NAME_LISTS.map((list) => ({
    ...list,
    names: list.names.filter(({ name, operations = [] }) => holdsAll(name.replace(/[()]/g, ''), ...operations)),
  })).filter(({ names }) => names.length > 0);
  if (sentences.length + lists.length === 0)
    throw new InputError(`no sentence or name holds ${quoted(wanted.join(' '))}`);

  if (!json) return print([...sentencesText(sentences), ...namesText(lists)].slice(0, -1));
  printJson({
    format: 'pvz2-oracle-steps',
    version: 1,
    sentences: sentences.map((step) => ({ ...step, run: undefined, example: exampleOf(step) })),
    words: Object.entries(WORDS).map(([name, { pattern, example }]) => ({ name, pattern, example })),
    names: lists,
  });
}
