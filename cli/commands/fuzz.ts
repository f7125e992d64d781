import type { Command } from 'commander';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { ensureWritableFolder, writeWhole } from '../../files/write.js';
import { undeclaredCases } from '../../harness/fuzz/undeclared.js';
import { goldenText, referenceCase } from '../../harness/golden/case.js';
import { sampledAs } from '../../harness/mods/waivers.js';
import type { CaseResult } from '../../harness/results/schema.js';
import { settle } from '../../harness/results/settle.js';
import { plural } from '../../language/text.js';
import { OPERATION_NAMES } from '../../protocol/compiled.js';
import { InputError } from '../../protocol/input-error.js';
import type { OperationName } from '../../protocol/operations.js';
import { closeAndComplain, type Hello } from '../../protocol/subject.js';
import { unknownText } from '../../protocol/suggest.js';
import { isOperationOf } from '../../protocol/worlds.js';
import { commandLine } from '../command-line.js';
import { withExamples } from '../help.js';
import { conclude, withJudgingOptions, type JudgingOptions } from '../judging.js';
import { timeoutArguments, withAdapterOptions, withSubject, type AdapterOptions } from '../options/adapter.js';
import { adapterOf, configArguments } from '../options/config.js';
import { dataArguments, overridesFrom, withDataOptions } from '../options/data.js';
import { ignoreArguments, ignoreNotes, ignoreOption, type IgnoreOptions } from '../options/ignore.js';
import { modArguments, modOf, waiveOption, worldsOption, type ModOptions } from '../options/mod.js';
import { commaSeparated, seedOption, wait, wholeNumber } from '../options/parsers.js';
import { startProgress } from '../progress.js';
import { fuzzText } from '../text/fuzz.js';

interface Options extends AdapterOptions, ModOptions, IgnoreOptions, JudgingOptions {
  operation?: string[];
  cases?: number;
  seconds?: number;
  seed: number;
  save: string;
}

const DEFAULT_CASES = 5000;

export function define(command: Command): void {
  command
    .description('compare an adapter with the oracle on generated inputs, and shrink what differs')
    .option(
      '--cases <n>',
      `stop after this many inputs (default: ${DEFAULT_CASES}, without --seconds)`,
      wholeNumber(1, 1e9),
    )
    .option('--seconds <s>', 'stop after this long', wait)
    .addOption(seedOption('decides the inputs').default(1))
    .option('--operation <name>', 'only this operation (may be repeated, or take a list with commas)', commaSeparated)
    .option('--save <dir>', 'where each difference is saved as a golden case', 'fuzz-cases')
    .addOption(ignoreOption())
    .addOption(worldsOption())
    .addOption(waiveOption())
    .action(fuzz);
  withJudgingOptions(command, 'documented');
  withDataOptions(command);
  withAdapterOptions(command).usage('[options] -- CMD…');
  withExamples(command, '-- python3 adapter.py', '--seconds 60 --seed 7 --operation level.generate -- ./adapter');
}

async function fuzz(typed: string[], options: Options): Promise<void> {
  const adapter = adapterOf(typed, options);
  const { require = 'documented', seed, seconds, ignore, cases: most = seconds ? Infinity : DEFAULT_CASES } = options;
  if (adapter.argv.length === 0) throw new InputError('fuzz needs an adapter after --');
  const unknown = options.operation?.find((op) => !OPERATION_NAMES.includes(op as OperationName));
  if (unknown !== undefined) throw new InputError(unknownText('operation', unknown, OPERATION_NAMES));
  if (options.save === '') throw new InputError('--save needs the name of a folder');
  ensureWritableFolder(options.save);
  // A fuzz keeps little, but by default V8 lets its garbage grow to four times that.
  setFlagsFromString('--heap-growing-percent=30');
  // fast-check takes a while to load, so the help does without it.
  const { fuzz } = await import('../../harness/fuzz/fuzz.js');

  await withSubject(adapter, options, async (plain, interrupted) => {
    const { subject, waivers } = await sampledAs(plain, modOf(options));
    const operations = operationsOf(subject.hello, options.operation);
    const start = performance.now();
    const timeSpent = (): number => (performance.now() - start) / (1000 * (seconds ?? Infinity));
    const timeUp = new AbortController();
    if (seconds) setTimeout(() => timeUp.abort(), 1000 * seconds).unref();
    const progress = startProgress('Fuzzing, %', 100);
    let done = 0;
    const found = await fuzz(subject, {
      ...{ operations, seed, require, ignore, waivers, cases: most, overrides: subject.hello.runsOn },
      over: AbortSignal.any([interrupted, timeUp.signal]),
      onCase: () => progress.reach(Math.floor(100 * Math.max(++done / most, timeSpent()))),
    }).finally(progress.stop);
    const complaints = await closeAndComplain(subject);

    const results = settle({
      command: 'fuzz',
      subject: subject.hello,
      require,
      waivers,
      cases: [
        ...found.cases.map((result) => saved(result, typed, { ...options, require }, plain.hello)),
        ...(options.operation
          ? []
          : undeclaredCases(operations).filter(({ operation }) => isOperationOf(options.world, operation!))),
      ],
      notes: [
        `Tried ${plural(done, 'input')} of ${plural(Math.min(done, operations.length), 'operation')}, from --seed ${seed}.`,
        ...[...found.notes, ...subject.notes, ...ignoreNotes(options)],
      ],
      complaints,
      interrupted: interrupted.aborted,
    });
    await conclude(results, options, { evidence: found.evidence, text: fuzzText });
  });
}

function operationsOf(hello: Hello, wanted?: readonly string[]): OperationName[] {
  const missing = wanted?.find((op) => !hello.operations.includes(op));
  if (missing) throw new InputError(`the adapter does not declare the operation ${missing}`);
  const operations = OPERATION_NAMES.filter(
    (op) => (wanted ?? hello.operations).includes(op) && isOperationOf(hello.worlds, op),
  );
  if (operations.length === 0)
    throw new InputError(
      hello.worlds
        ? 'none of these operations has a place in the worlds of --world'
        : 'the adapter declares no operation that the oracle knows',
    );
  return operations;
}

/** Writes a difference as a golden case. Its ID comes from its input, so it replaces no other. */
function saved(result: CaseResult, adapter: string[], options: Options, { accepts }: Hello): CaseResult {
  if (!result.exchange) return result;
  const { op, input } = result.exchange;
  const file = join(options.save, `${result.id}.jsonl`);
  writeWhole(file, goldenText([referenceCase(result.id, op as OperationName, input as object, 'Found by fuzz')]));
  // What an adapter was sent is in the saved request.
  const isAllSent = Object.keys(overridesFrom(options)).every((part) => accepts.includes(part));
  const data = isAllSent ? [] : dataArguments(options);
  const replay = [
    'check',
    '--golden',
    file,
    ...configArguments(options),
    ...data,
    ...modArguments(options),
    ...ignoreArguments(options),
    ...timeoutArguments(options),
  ];
  return { ...result, file, again: commandLine([...replay, '--require', options.require!], adapter) };
}
