import type { Envelope } from '@cucumber/messages';
import type { Command } from 'commander';
import { openBaseline, type BaselineOptions } from '../../harness/baseline/file.js';
import { suiteOf } from '../../harness/check/check.js';
import { checkSubject } from '../../harness/check/run.js';
import { selectionOf, type Filters } from '../../harness/check/selection.js';
import type { Results } from '../../harness/results/schema.js';
import { disagrees } from '../../harness/results/verdicts.js';
import { defaultRequirement } from '../../language/grades.js';
import { InputError } from '../../protocol/input-error.js';
import { commandLine } from '../command-line.js';
import { withExamples } from '../help.js';
import { conclude, withJudgingOptions, type JudgingOptions } from '../judging.js';
import { timeoutArguments, withAdapterOptions, withSubject, type AdapterOptions } from '../options/adapter.js';
import { adapterOf, configArguments } from '../options/config.js';
import { dataArguments, withDataOptions } from '../options/data.js';
import { ignoreArguments, ignoreNotes, ignoreOption, type IgnoreOptions } from '../options/ignore.js';
import {
  baselineArguments,
  modArguments,
  modOf,
  waiveOption,
  withBaselineOptions,
  worldsOption,
  type ModOptions,
} from '../options/mod.js';
import { commaSeparated, repeated } from '../options/parsers.js';
import { startProgress } from '../progress.js';

interface Options extends Filters, AdapterOptions, JudgingOptions, IgnoreOptions, ModOptions, BaselineOptions {
  features?: string[];
  golden?: string[] | false;
  complete?: boolean;
}

export function define(command: Command): void {
  command
    .description('judge an adapter, or with no command the reference engine, by the features and golden traces')
    .option('--rule <id>', 'only this rule (each filter may be repeated, or take a list with commas)', commaSeparated)
    .option('--chapter <name>', 'only this chapter, such as roster', commaSeparated)
    .option('--operation <name>', 'only the cases of this operation', commaSeparated)
    .option('--case <id>', 'only this case', commaSeparated)
    .option(
      '--features <path>',
      'also run your own scenarios, from a folder or a file (may be repeated); --chapter own runs them alone',
      repeated,
    )
    .option(
      '--golden <path>',
      'run your own traces alone, from a file or a folder (may be repeated)',
      (path, earlier?: string[] | false) => repeated(path, earlier || []),
    )
    .option('--no-golden', 'run the features alone')
    .addOption(ignoreOption())
    .addOption(worldsOption())
    .addOption(waiveOption())
    .option('--complete', 'fail if any case is unsupported')
    .action(check);
  withBaselineOptions(command);
  withJudgingOptions(command);
  withDataOptions(command);
  withAdapterOptions(command);
  withExamples(
    command,
    '-- python3 adapter.py',
    '--rule KING-01 --require assumed -- ./adapter',
    '--features house-rules --chapter own -- ./adapter',
    '--profile gameplay --waive PLAN-07,PLAN-08 --world egypt,dark -- ./adapter',
    '--baseline known.txt --update-baseline -- ./adapter',
  );
}

async function check(typed: string[], options: Options, command: Command): Promise<void> {
  refuseMixedBaseline(options, command);
  const adapter = adapterOf(typed, options);
  const isReference = adapter.argv.length === 0;
  const { ignore, complete } = options;
  const require = options.require ?? defaultRequirement(!isReference);
  const baseline = openBaseline('check', options);
  const ownRules =
    options.features && (await import('../../harness/features/own-rules.js')).readOwnRules(options.features);
  const selection = selectionOf(options, ownRules);
  const suite = await suiteOf(selection, options.golden);

  await withSubject(adapter, options, async (subject, interrupted) => {
    const messages: Envelope[] = [];
    const progress = startProgress('Checking', suite.size);
    const { results, evidence } = await checkSubject(subject, {
      ...{ suite, require, ignore, baseline, complete, interrupted, isReference, ownRules },
      mod: modOf(options),
      onlyRules: selection.rules,
      notes: ignoreNotes(options),
      onCase: progress.tick,
      onMessage: options.report ? (message) => messages.push(message) : undefined,
    }).finally(progress.stop);
    await conclude(withCommands(results, typed, options), options, { evidence, messages, ownRules });
  });
}

/** To a plain `check`, the entries of these traces would match no case, and fail it. */
function refuseMixedBaseline({ golden, baseline, updateBaseline }: Options, command: Command): void {
  if (golden && updateBaseline && command.getOptionValueSource('baseline') === 'config')
    throw new InputError(
      `${baseline} is the baseline of a whole check; give your own traces theirs with --baseline FILE`,
    );
}

/** Adds the command that repeats each case that went wrong, and each rule that a scenario of its own found wrong. */
function withCommands(results: Results, adapter: string[], options: Options): Results {
  const kept = [
    ...(options.features ?? []).flatMap((path) => ['--features', path]),
    ...(options.golden || []).flatMap((path) => ['--golden', path]),
    ...configArguments(options),
    ...ignoreArguments(options),
    ...dataArguments(options),
    ...modArguments(options),
    ...baselineArguments(options),
    ...(options.require ? ['--require', options.require] : []),
    ...timeoutArguments(options),
  ];
  const again = (...filter: string[]): { again: string } => ({
    again: commandLine(['check', ...filter, ...kept], adapter),
  });
  const wrong = results.cases.filter((result) => disagrees(result) || result.verdict === 'errored');
  // In place, as a second copy of 100,000 failures would not fit in a heap of 512 MB.
  for (const result of wrong) Object.assign(result, again('--case', result.id));
  const repeatable = new Set(wrong.filter(({ kind }) => kind === 'scenario').map(({ rule }) => rule));
  return {
    ...results,
    rules: results.rules.map((rule) => (repeatable.has(rule.id) ? { ...rule, ...again('--rule', rule.id) } : rule)),
  };
}
