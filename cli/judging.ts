import type { Envelope } from '@cucumber/messages';
import { Option, type Command } from 'commander';
import type { Evidence, Suspect } from '../harness/diagnose/diagnose.js';
import { EXIT_STATUS } from '../harness/results/results.js';
import type { Results } from '../harness/results/schema.js';
import type { Rule } from '../harness/rules/registry.js';
import { GRADES, type Grade } from '../language/grades.js';
import type { Report } from '../reports/report.js';
import { withTitlesOf } from '../reports/tally.js';
import { configNotes, withConfigOptions, type ConfigOptions } from './options/config.js';
import { langOption, type LangOptions } from './options/lang.js';
import { clearReport } from './report/folder.js';
import { print, printJson } from './terminal.js';
import { resultsText, type View } from './text/results.js';

export interface JudgingOptions extends View, ConfigOptions, Partial<LangOptions> {
  require?: Grade;
  json?: boolean;
  report?: string;
}

/** What a command can add to its results. */
export interface Extras {
  evidence?: Evidence;
  /** The misreadings that a play log shows, which leave nothing to search for. */
  suspects?: readonly Suspect[];
  /** Cucumber's own, for the report. */
  messages?: readonly Envelope[];
  /** A team's own, for the report. */
  ownRules?: readonly Rule[];
  /** The logged battles that the report draws, by the ID of a case. */
  plays?: Report['plays'];
  /** The same results for a person, in place of the usual text. */
  text?: (results: Results, view: View) => string[];
}

/** The options of every command that gives a verdict. They go before the data options, which the file can set. */
export function withJudgingOptions(
  command: Command,
  byDefault = 'documented; assumed for the reference engine',
): Command {
  command
    .addOption(
      new Option('--require <grade>', `the weakest grade that can fail the run (default: ${byDefault})`).choices(
        GRADES,
      ),
    )
    .option('--verbose', 'list every rule, in place of a line for each chapter')
    .option('--json', 'print the results as JSON')
    .option('--report <dir>', 'write index.html, results.json, junit.xml, summary.md and badge.json there')
    .addOption(langOption("the rules' titles and the report's page"))
    .hook('preAction', prepareReport);
  return withConfigOptions(command);
}

function prepareReport(command: Command): void {
  const { report, ...others } = command.opts<JudgingOptions>();
  const words = [...command.args, ...Object.values<unknown>(others).flat()].filter((word) => typeof word === 'string');
  if (report !== undefined) clearReport(report, words);
}

async function titledIn({ lang = 'en' }: JudgingOptions, results: Results): Promise<Results> {
  if (lang === 'en') return results;
  const { explainedRules } = await import('../harness/rules/explained.js');
  return withTitlesOf(explainedRules(lang, results.rules), results);
}

async function diagnosed(results: Results, { evidence, suspects }: Extras): Promise<Results> {
  if (results.summary.failed + results.summary.advisory === 0) return results;
  if (suspects)
    return (await import('../harness/diagnose/diagnose.js')).withDiagnoses(results, suspects, 'Your log matches');
  return (await import('../harness/diagnose/time-limit.js')).diagnoseInTime(results, evidence);
}

/** Diagnoses and prints the results, and sets the exit status. */
export async function conclude(
  settled: Results,
  options: JudgingOptions,
  { evidence, suspects, messages, ownRules, plays, text = resultsText }: Extras = {},
): Promise<void> {
  const undiagnosed = { ...settled, notes: [...settled.notes, ...configNotes(options)] };
  const results = await diagnosed(undiagnosed, { evidence, suspects });
  if (options.json) printJson(results);
  else print(text(await titledIn(options, results), { verbose: options.verbose }));
  if (options.report) {
    const { writeReport } = await import('./report/write.js');
    await writeReport(options.report, results, { messages, ownRules, plays, lang: options.lang });
  }
  process.exitCode = EXIT_STATUS[results.conclusion];
}
