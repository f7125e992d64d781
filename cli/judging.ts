import type { Envelope } from '@cucumber/messages';
import { Option, type Command } from 'commander';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Evidence } from '../harness/diagnose/diagnose.js';
import { EXIT_STATUS } from '../harness/results/results.js';
import type { Results } from '../harness/results/schema.js';
import { attempt } from '../files/attempt.js';
import { ensureWritable, ensureWritableFolder } from '../files/write.js';
import { GRADES, type Grade } from '../protocol/grades.js';
import { InputError } from '../protocol/input-error.js';
import { REPORT_FILES } from '../reports/report.js';
import { resultsText } from './results-text.js';
import { print, printJson } from './terminal.js';

export interface JudgingOptions {
  require?: Grade;
  json?: boolean;
  report?: string;
}

/** What a command can add to its results. */
export interface Extras {
  evidence?: Evidence;
  /** Cucumber's own, for the report. */
  messages?: readonly Envelope[];
  /** The same results for a person, in place of the usual text. */
  text?: (results: Results) => string[];
}

/** The options of every command that gives a verdict. */
export function withJudgingOptions(
  command: Command,
  byDefault = 'documented; assumed for the reference engine',
): Command {
  return command
    .addOption(
      new Option('--require <grade>', `the weakest grade that can fail the run (default: ${byDefault})`).choices(
        GRADES,
      ),
    )
    .option('--json', 'print the results as JSON')
    .option('--report <dir>', 'write index.html, results.json, junit.xml, summary.md and badge.json there')
    .hook('preAction', () => clearReport(command.opts<JudgingOptions>().report));
}

const OFTEN_HANDWRITTEN = ['index.html', 'summary.md'];

/** An earlier report goes before the run starts, so that it cannot stand in for a run that never ends. */
function clearReport(folder: string | undefined): void {
  if (folder === undefined) return;
  if (folder === '') throw new InputError('--report needs the name of a folder');
  ensureWritableFolder(folder);
  const paths = REPORT_FILES.map((name) => join(folder, name));
  for (const path of paths) ensureWritable(path);
  const [results, ...others] = paths as [string, ...string[]];
  const isOurs =
    existsSync(results) && attempt(`read ${results}`, () => readFileSync(results).includes('pvz2-oracle-results'));
  const foreign = !isOurs && OFTEN_HANDWRITTEN.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (foreign)
    throw new InputError(`${foreign} is not part of an earlier report, so choose another folder for --report`);
  for (const path of [...others, results]) attempt(`remove ${path}`, () => rmSync(path, { force: true }));
}

/** Diagnoses and prints the results, and sets the exit status. */
export async function conclude(
  undiagnosed: Results,
  options: JudgingOptions,
  { evidence, messages, text = resultsText }: Extras = {},
): Promise<void> {
  const { failed, advisory } = undiagnosed.summary;
  const results =
    failed + advisory > 0
      ? (await import('../harness/diagnose/time-limit.js')).diagnoseInTime(undiagnosed, evidence)
      : undiagnosed;
  if (options.json) printJson(results);
  else print(text(results));
  if (options.report) await (await import('./report.js')).writeReport(options.report, results, messages);
  process.exitCode = EXIT_STATUS[results.conclusion];
}
