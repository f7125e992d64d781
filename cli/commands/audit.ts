import { Option, type Command } from 'commander';
import { gameWith } from '../../engine/data/game.js';
import { isBossLevel } from '../../engine/generation/plan.js';
import { DEFAULT_SAMPLES, MOST_SAMPLES } from '../../harness/audit/requests.js';
import type { BaselineOptions } from '../../harness/baseline/file.js';
import type { Run } from '../../harness/results/results.js';
import { isUndecided } from '../../harness/results/verdicts.js';
import { InputError } from '../../protocol/input-error.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../protocol/limits.js';
import { closeAndComplain } from '../../protocol/subject.js';
import { commandLine } from '../command-line.js';
import { withExamples } from '../help.js';
import { conclude, withJudgingOptions, type Extras, type JudgingOptions } from '../judging.js';
import {
  refuseProgramAsFile,
  withAdapterFlags,
  withSubject,
  wordsAfterDashes,
  type AdapterOptions,
} from '../options/adapter.js';
import { adapterOf, configArguments } from '../options/config.js';
import { dataArguments, overridesFrom, withDataOptions } from '../options/data.js';
import { levelOption } from '../options/level.js';
import { LOG_ONLY, withLogOptions, type LogOptions } from '../options/log.js';
import {
  baselineArguments,
  modArguments,
  modOf,
  waiveOption,
  withBaselineOptions,
  worldsOption,
  type ModOptions,
} from '../options/mod.js';
import { seedOption, wholeNumber } from '../options/parsers.js';
import { startProgress } from '../progress.js';
import { auditText } from '../text/audit.js';

interface Options extends ModOptions, LogOptions, BaselineOptions, AdapterOptions, JudgingOptions {
  level?: number;
  samples: number;
  seed: number;
  complete?: boolean;
}

const ADAPTER_ONLY = ['samples', 'seed', 'timeout', 'jobs'];

export function define(command: Command): void {
  command
    .description(
      'ask whether the game could have made and played these levels, and this often; for any random generator',
    )
    .usage('[options] FILE…  |  [options] -- CMD…')
    .argument(
      '[FILE...]',
      "play logs, Level JSON or the game's level files, with - for stdin; or, after --, an adapter to sample",
    )
    .addOption(worldsOption())
    .addOption(levelOption())
    .addOption(
      new Option('--samples <n>', 'how many levels to ask an adapter for, and as many rows.pick requests')
        .argParser(wholeNumber(1, MOST_SAMPLES))
        .default(DEFAULT_SAMPLES),
    )
    .addOption(seedOption("decides the adapter's requests").default(1))
    .addOption(waiveOption())
    .option('--complete', 'fail if any case is unsupported or inconclusive')
    .action(audit);
  withLogOptions(command);
  withBaselineOptions(command);
  withJudgingOptions(command);
  withDataOptions(command);
  withAdapterFlags(command);
  command.addHelpText(
    'after',
    '\n--level, and --world with one world, supply what a file lacks. Both narrow what an adapter is asked for.',
  );
  withExamples(
    command,
    'play.log',
    '--names names.json --frame 1 video.log',
    'levels.jsonl',
    '--level 36 my-level.json',
    '-- python3 adapter.py',
  );
}

async function audit(operands: string[], options: Options, command: Command): Promise<void> {
  const typed = wordsAfterDashes(command) ?? [];
  const isOfFiles = operands.length > typed.length;
  if (operands.length === 0 && !options.configured?.adapter)
    throw new InputError('audit needs play logs or level files, or an adapter after --');
  if (isOfFiles && typed.length > 0) throw new InputError('audit takes files or an adapter, not both');
  if (isOfFiles) refuseProgramAsFile(operands);
  const stray = isOfFiles && ADAPTER_ONLY.find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray) throw new InputError(`--${stray} is for an adapter, which goes after --`);
  const misplaced = !isOfFiles && LOG_ONLY.find((name) => command.getOptionValueSource(name) === 'cli');
  if (misplaced) throw new InputError(`--${misplaced} is for a play log`);
  checkPlace(options);
  const { openBaseline } = await import('../../harness/baseline/file.js');
  const { settle } = await import('../../harness/results/settle.js');
  const baseline = openBaseline('audit', options);

  const { run, extras } = isOfFiles
    ? await readFiles(operands, options)
    : { run: await sampleAdapter(typed, options), extras: {} };
  const again = (file?: string): string =>
    commandLine(
      ['audit', ...argumentsOf(options), ...(!isOfFiles ? [] : file && operands.includes(file) ? [file] : operands)],
      typed,
    );
  const cases = run.cases.map((result) =>
    result.verdict === 'passed' || isUndecided(result) ? result : { ...result, again: again(result.file) },
  );
  await conclude(settle({ ...run, cases }, { baseline, complete: options.complete }), options, {
    ...extras,
    text: auditText,
  });
}

function checkPlace(options: Options): void {
  const { level } = options;
  if (level !== undefined && isBossLevel(gameWith(overridesFrom(options)).settings, level))
    throw new InputError(`level ${level} is a Boss level, and those are outside the oracle`);
}

async function readFiles(files: string[], options: Options): Promise<{ run: Run; extras: Extras }> {
  // The statistics take a while to load, so the help does without them.
  return (await import('../audit-files.js')).auditOfFiles(files, options);
}

async function sampleAdapter(typed: string[], options: Options): Promise<Run> {
  const { auditSubject } = await import('../../harness/audit/subject.js');
  const { sampledAs } = await import('../../harness/mods/waivers.js');
  const { require = 'documented', world: worlds, level, samples, seed, jobs } = options;
  return withSubject(adapterOf(typed, options), options, async (plain, interrupted) => {
    const { subject, waivers } = await sampledAs(plain, modOf(options));
    const sampling = { require, worlds, level, samples, seed, jobs, waivers, overrides: subject.hello.runsOn! };
    const progress = startProgress('Sampling', 2 * samples);
    const { cases, notes } = await auditSubject(subject, { ...sampling, interrupted, onSample: progress.tick }).finally(
      progress.stop,
    );
    const complaints = await closeAndComplain(subject);
    return {
      command: 'audit',
      subject: subject.hello,
      require,
      waivers,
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
  const given = (['level', 'samples', 'seed', 'timeout', 'require', ...LOG_ONLY] as const).filter(
    (name) => options[name] !== defaults[name],
  );
  return [
    ...given.flatMap((name) => [`--${name}`, String(options[name])]),
    ...configArguments(options),
    ...dataArguments(options),
    ...modArguments(options),
    ...baselineArguments(options),
  ];
}
