import { Option, type Command } from 'commander';
import type { WorldName } from '../../engine/data/catalog.js';
import { gameWith } from '../../engine/data/game.js';
import { isBossLevel } from '../../engine/generation/plan.js';
import { DEFAULT_SAMPLES, MOST_SAMPLES } from '../../harness/audit/requests.js';
import { incompleteness, isUndecided, resultsOf, type Run } from '../../harness/results/results.js';
import { InputError } from '../../protocol/input-error.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../protocol/limits.js';
import { closeAndComplain } from '../../protocol/subject.js';
import { refuseProgramAsFile, withAdapterFlags, withSubject, type AdapterOptions } from '../adapter-options.js';
import { auditText } from '../audit-text.js';
import { commandLine } from '../command-line.js';
import { conclude, withJudgingOptions, type JudgingOptions } from '../judging.js';
import {
  dataArguments,
  levelOption,
  levelsIn,
  overridesFrom,
  withDataOptions,
  worldOption,
  type DataOptions,
} from '../level-options.js';
import { seedOption, wholeNumber, withExamples } from '../options.js';
import { startProgress } from '../progress.js';
import { plural } from '../terminal.js';

interface Options extends DataOptions, AdapterOptions, JudgingOptions {
  world?: WorldName;
  level?: number;
  samples: number;
  seed: number;
  complete?: boolean;
}

const ADAPTER_ONLY = ['samples', 'seed', 'timeout', 'jobs'];

export function define(command: Command): void {
  command
    .description('ask whether the game could have made these levels, and this often; for any random generator')
    .usage('[options] FILE…  |  [options] -- CMD…')
    .argument(
      '[FILE...]',
      "Level JSON, JSON lines of it, or the game's level files; or, after --, an adapter to sample",
    )
    .addOption(worldOption())
    .addOption(levelOption())
    .addOption(
      new Option('--samples <n>', 'how many levels to ask an adapter for, and as many rows.pick requests')
        .argParser(wholeNumber(1, MOST_SAMPLES))
        .default(DEFAULT_SAMPLES),
    )
    .addOption(seedOption("decides the adapter's requests").default(1))
    .option('--complete', 'fail if any case is unsupported or inconclusive')
    .action(audit);
  withDataOptions(command);
  withJudgingOptions(command);
  withAdapterFlags(command);
  command.addHelpText(
    'after',
    '\n--world and --level supply what a file lacks, and narrow what an adapter is asked for.',
  );
  withExamples(command, 'levels.jsonl', '--level 36 my-level.json', '-- python3 adapter.py');
}

async function audit(operands: string[], options: Options, command: Command): Promise<void> {
  // Commander drops the "--" that tells an adapter from files.
  const typed = command.parent!.args;
  const dashes = typed.indexOf('--');
  const adapter = dashes < 0 ? [] : typed.slice(dashes + 1);
  if (operands.length === 0) throw new InputError('audit needs level files, or an adapter after --');
  if (adapter.length > 0 && adapter.length < operands.length)
    throw new InputError('audit takes files or an adapter, not both');
  if (adapter.length === 0) refuseProgramAsFile(operands);
  const stray = adapter.length === 0 && ADAPTER_ONLY.find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray) throw new InputError(`--${stray} is for an adapter, which goes after --`);
  checkPlace(options);

  const run = adapter.length > 0 ? await sampleAdapter(adapter, options) : await readFiles(operands, options);
  const again = (file?: string): string =>
    commandLine(['audit', ...argumentsOf(options), ...(adapter.length > 0 ? [] : file ? [file] : operands)], adapter);
  const cases = run.cases.map((result) =>
    result.verdict === 'passed' || isUndecided(result) ? result : { ...result, again: again(result.file) },
  );
  const complaints = [
    ...(run.complaints ?? []),
    ...(options.complete && !run.interrupted ? incompleteness(cases) : []),
  ];
  await conclude(resultsOf({ ...run, cases, complaints }), options, { text: auditText });
}

function checkPlace(options: Options): void {
  const { level } = options;
  if (level !== undefined && isBossLevel(gameWith(overridesFrom(options)).settings, level))
    throw new InputError(`level ${level} is a Boss level, and those are outside the oracle`);
}

async function readFiles(files: string[], options: Options): Promise<Run> {
  // The statistics take a while to load, so the help does without them.
  const { auditFiles } = await import('../../harness/audit/files.js');
  const { require = 'documented' } = options;
  const levels = [];
  for (const file of files) levels.push(await levelsIn(file, options));
  const found = levels.flat();
  const name = `${plural(found.length, 'level')} in ${files.length === 1 ? files[0] : plural(files.length, 'file')}`;
  const subject: Run['subject'] = { name, version: '', operations: [], accepts: [], generator: 'own' };
  return { command: 'audit', subject, require, ...auditFiles(found, overridesFrom(options), require) };
}

async function sampleAdapter(adapter: string[], options: Options): Promise<Run> {
  const { auditSubject } = await import('../../harness/audit/subject.js');
  const { require = 'documented', world, level, samples, seed, jobs } = options;
  const sampling = { require, world, level, samples, seed, jobs, overrides: overridesFrom(options) };
  return withSubject(adapter, options, async (subject, interrupted) => {
    const progress = startProgress('Sampling', 2 * samples);
    const { cases, notes } = await auditSubject(subject, { ...sampling, interrupted, onSample: progress.tick }).finally(
      progress.stop,
    );
    const complaints = await closeAndComplain(subject);
    return {
      command: 'audit',
      subject: subject.hello,
      require,
      cases,
      notes: [...subject.notes, ...notes],
      complaints,
      interrupted: interrupted.aborted,
    };
  });
}

/** The options that decide a run's verdicts, where they are not the defaults. */
function argumentsOf(options: Options): string[] {
  const defaults: Partial<Options> = { samples: DEFAULT_SAMPLES, seed: 1, timeout: DEFAULT_TIMEOUT_SECONDS };
  const given = (['world', 'level', 'samples', 'seed', 'timeout', 'require'] as const).filter(
    (name) => options[name] !== defaults[name],
  );
  return [...given.flatMap((name) => [`--${name}`, String(options[name])]), ...dataArguments(options)];
}
