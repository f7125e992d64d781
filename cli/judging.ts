import { Option, type Command } from 'commander';
import { join } from 'shlex';
import type { Evidence } from '../harness/misreadings/diagnose.js';
import { EXIT_STATUS } from '../harness/results/results.js';
import type { Results } from '../harness/results/schema.js';
import { GRADES, type Grade } from '../protocol/grades.js';
import { PACKAGE } from '../protocol/package.js';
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
  /** The same results for a person, in place of the usual text. */
  text?: (results: Results) => string[];
}

/** The options of every command that gives a verdict. */
export function withJudgingOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--require <grade>',
        'the weakest grade that can fail the run (default: documented; assumed for the reference engine)',
      ).choices(GRADES),
    )
    .option('--json', 'print the results as JSON');
}

/** A command to paste into a shell. */
export function commandLine(args: readonly string[], adapter: readonly string[] = []): string {
  return join([PACKAGE.name, ...args, ...(adapter.length > 0 ? ['--', ...adapter] : [])]);
}

/** Diagnoses and prints the results, and sets the exit status. */
export async function conclude(
  undiagnosed: Results,
  options: JudgingOptions,
  { evidence, text = resultsText }: Extras = {},
): Promise<void> {
  const { failed, advisory } = undiagnosed.summary;
  const results =
    failed + advisory > 0
      ? (await import('../harness/misreadings/diagnose.js')).diagnose(undiagnosed, evidence)
      : undiagnosed;
  if (options.json) printJson(results);
  else print(text(results));
  process.exitCode = EXIT_STATUS[results.conclusion];
}
