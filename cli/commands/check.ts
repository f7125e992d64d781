import type { Envelope } from '@cucumber/messages';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { compareWithBaseline, parseBaseline, updatedBaseline, type Baseline } from '../../harness/check/baseline.js';
import { runSuite, suiteOf } from '../../harness/check/check.js';
import { selectionOf, type Filters } from '../../harness/check/selection.js';
import { incompleteness, isUndecided, resultsOf } from '../../harness/results/results.js';
import type { Results } from '../../harness/results/schema.js';
import { ensureRewritable, readText } from '../../files/read.js';
import { ensureWritable, writeWhole } from '../../files/write.js';
import { defaultRequirement } from '../../protocol/grades.js';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS } from '../../protocol/limits.js';
import { closeAndComplain } from '../../protocol/subject.js';
import { timeoutArguments, withAdapterOptions, withSubject, type AdapterOptions } from '../adapter-options.js';
import { ignoreArguments, ignoreNotes, ignoreOption, type IgnoreOptions } from '../ignore-option.js';
import { commandLine } from '../command-line.js';
import { conclude, withJudgingOptions, type JudgingOptions } from '../judging.js';
import { commaSeparated, repeated, withExamples } from '../options.js';
import { startProgress } from '../progress.js';

interface Options extends Filters, AdapterOptions, JudgingOptions, IgnoreOptions {
  features?: string[];
  golden?: string[] | false;
  baseline?: string;
  updateBaseline?: boolean;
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
    .option('--baseline <file>', 'the cases known to fail or to be unsupported')
    .option('--update-baseline', 'write that file from this run')
    .option('--complete', 'fail if any case is unsupported')
    .action(check);
  withJudgingOptions(command);
  withAdapterOptions(command);
  withExamples(
    command,
    '-- python3 adapter.py',
    '--rule KING-01 --require assumed -- ./adapter',
    '--features house-rules --chapter own -- ./adapter',
    '--baseline known.txt --update-baseline -- ./adapter',
  );
}

async function check(adapter: string[], options: Options): Promise<void> {
  const require = options.require ?? defaultRequirement(adapter.length > 0);
  let baseline = openBaseline(options);
  const ownRules =
    options.features && (await import('../../harness/features/own-rules.js')).readOwnRules(options.features);
  const selection = selectionOf(options, ownRules);
  const suite = await suiteOf(selection, options.golden);

  await withSubject(adapter, options, async (subject, interrupted) => {
    const messages: Envelope[] = [];
    const onMessage = options.report ? (message: Envelope) => messages.push(message) : undefined;
    const progress = startProgress('Checking', suite.size);
    const run = await runSuite(subject, suite, {
      require,
      ignore: options.ignore,
      onCase: progress.tick,
      onMessage,
    }).finally(progress.stop);
    const misconduct = await closeAndComplain(subject);
    const notes = [...subject.notes, ...ignoreNotes(options)];

    if (baseline && options.updateBaseline && misconduct.length > 0) {
      misconduct.push(`${baseline.path} was not written.`);
      baseline = undefined;
    }
    if (baseline && options.updateBaseline && interrupted.aborted) notes.push(`${baseline.path} was not written.`);
    else if (baseline && options.updateBaseline) {
      const text = updatedBaseline(baseline, run.cases, suite.wasLeftOut);
      writeWhole(baseline.path, text);
      baseline = parseBaseline(baseline.path, text);
      notes.push(`Wrote ${baseline.path}.`);
    }
    const { cases, complaints } = baseline
      ? compareWithBaseline(baseline, run.cases, suite.wasLeftOut)
      : { cases: run.cases, complaints: [] };
    // A run that was cut short still knows its known failures, but cannot tell that the list is out of date.
    if (interrupted.aborted) complaints.length = 0;
    if (complaints.length > 0)
      complaints.unshift(
        'The baseline is out of date. If these changes are intended, run again with --update-baseline.',
      );
    if (options.complete && !interrupted.aborted) complaints.unshift(...incompleteness(cases));

    const results = resultsOf({
      command: 'check',
      subject: subject.hello,
      require,
      cases,
      notes,
      complaints: [...misconduct, ...complaints],
      interrupted: interrupted.aborted,
      onlyRules: selection.rules,
      ownRules,
    });
    await conclude(withCommands(results, adapter, options), options, { evidence: run.evidence, messages, ownRules });
  });
}

function openBaseline({ baseline: path, updateBaseline }: Options): Baseline | undefined {
  if (path === undefined) {
    if (updateBaseline) throw new InputError('--update-baseline needs --baseline FILE');
    return undefined;
  }
  if (updateBaseline) ensureWritable(path);
  else if (!existsSync(path)) throw new InputError(`there is no baseline ${path}; add --update-baseline to write it`);
  const text = existsSync(path) ? readText(path, LIMITS.baselineBytes) : '';
  if (updateBaseline) ensureRewritable(text, path);
  return parseBaseline(path, text);
}

/** Adds the command that repeats each case that went wrong, and each rule that a scenario of its own found wrong. */
function withCommands(results: Results, adapter: string[], options: Options): Results {
  const kept = [
    ...(options.features ?? []).flatMap((path) => ['--features', path]),
    ...(options.golden || []).flatMap((path) => ['--golden', path]),
    ...ignoreArguments(options),
    ...(options.require ? ['--require', options.require] : []),
    ...timeoutArguments(options),
  ];
  const again = (...filter: string[]): { again: string } => ({
    again: commandLine(['check', ...filter, ...kept], adapter),
  });
  const cases = results.cases.map((result) =>
    result.verdict === 'passed' || isUndecided(result) ? result : { ...result, ...again('--case', result.id) },
  );
  const repeatable = new Set(
    cases.filter((result) => result.again && result.kind === 'scenario').map(({ rule }) => rule),
  );
  return {
    ...results,
    cases,
    rules: results.rules.map((rule) => (repeatable.has(rule.id) ? { ...rule, ...again('--rule', rule.id) } : rule)),
  };
}
