import type { Command } from 'commander';
import { diffFiles } from '../../harness/golden/diff.js';
import type { Results } from '../../harness/results/schema.js';
import { settle } from '../../harness/results/settle.js';
import { OPERATION_NAMES } from '../../protocol/compiled.js';
import { withExamples } from '../help.js';
import { conclude, withJudgingOptions, type JudgingOptions } from '../judging.js';
import { ignoreNotes, ignoreOption, type IgnoreOptions } from '../options/ignore.js';
import { modOf, waiveOption, type ModOptions } from '../options/mod.js';
import { resultsText } from '../text/results.js';

export function define(command: Command): void {
  command
    .description('show the first divergence between two traces')
    .argument(
      '<a>',
      'what is expected: a trace file, a folder of them, or the output of generate or battle with --json',
    )
    .argument('<b>', 'what is judged: the same, or a file of answers to the cases of <a>')
    .addOption(ignoreOption())
    .addOption(waiveOption())
    .action(diff);
  withJudgingOptions(command, 'documented for a file of answers, and otherwise assumed');
  withExamples(command, 'ours.json theirs.json --ignore timing', 'traces answers.jsonl');
}

async function diff(a: string, b: string, options: IgnoreOptions & JudgingOptions & ModOptions): Promise<void> {
  const { waivers } = modOf(options);
  const { require, cases, notes } = diffFiles(a, b, { require: options.require, ignore: options.ignore, waivers });
  const results = settle({
    command: 'diff',
    subject: { name: b, version: '', operations: [...OPERATION_NAMES], accepts: [], generator: 'game' },
    require,
    cases,
    waivers,
    notes: [...notes, ...ignoreNotes(options)],
  });
  await conclude({ ...results, headline: headlineOf(results) }, options, {
    text: (shown) => resultsText(shown, { verdicts: [] }),
  });
}

/** Two files agree or differ. Neither need be right, so this is no claim that one conforms. */
function headlineOf({ conclusion, summary, headline, require }: Results): string {
  if (conclusion === 'not-judged') return headline;
  if (conclusion === 'does-not-conform') return 'They differ.';
  if (summary.waived)
    return summary.advisory > 0
      ? `They differ, but in nothing that is ${require} and not waived.`
      : 'They differ only as the waivers allow.';
  return summary.advisory > 0
    ? `They differ, but in nothing that is ${require}.`
    : 'They agree in all that was compared.';
}
