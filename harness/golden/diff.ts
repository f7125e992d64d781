import { WORLD_NAMES } from '../../engine/data/catalog.js';
import { answerOf, problemWithOutput } from '../../protocol/ask.js';
import type { Grade } from '../../language/grades.js';
import { InputError } from '../../protocol/input-error.js';
import type { OperationName } from '../../protocol/operations.js';
import { isRecord } from '../../protocol/records.js';
import type { Reply } from '../../protocol/subject.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { readReply } from '../../protocol/wire.js';
import type { Aspect } from '../../protocol/aspects.js';
import { judgeAnswer } from '../judge/judge.js';
import type { JudgeOptions } from '../judge/trace.js';
import { isSame } from '../judge/values.js';
import type { CaseResult } from '../results/schema.js';
import type { FiledCase } from './case.js';
import { at, entriesAt, recordedCase, refuseIf, refuseRepeatedIds, statedCases, type Entry } from './read.js';
import { judgeReply, withSides } from './run.js';

export interface DiffOptions {
  require?: Grade;
  ignore?: readonly Aspect[];
  waivers?: JudgeOptions['waivers'];
}

export interface Diff {
  require: Grade;
  cases: CaseResult[];
  notes: string[];
}

type Fields = Record<string, unknown>;

const fieldsOf = ({ value }: Entry): Fields => (isRecord(value) ? value : {});
const isAnswer = (entry: Entry): boolean => 'output' in fieldsOf(entry) || 'error' in fieldsOf(entry);

/** The operation of what `generate --json` or `battle --json` printed. */
function plainOperation(entry: Entry): OperationName | undefined {
  const { waves, events, outcome } = fieldsOf(entry);
  return waves ? 'level.generate' : events && outcome ? 'battle.run' : undefined;
}

/** Judges what is at path `b` against what is at path `a`. */
export function diffFiles(a: string, b: string, options: DiffOptions): Diff {
  const [ours, theirs] = [entriesAt(a, b), entriesAt(b)];
  if (isAnswer(ours[0]!)) throw new InputError(`${a} holds answers: give the cases first, and the answers second`);
  // Answers are someone else's engine, as an adapter is. Between two traces, any difference is worth the exit status.
  const judging = { ...options, require: options.require ?? (theirs.some(isAnswer) ? 'documented' : 'assumed') };
  if (plainOperation(ours[0]!))
    return { require: judging.require, cases: diffOutputs(ours, theirs, judging), notes: [] };

  const cases = statedCases(ours).map(recordedCase);
  const replies = repliesTo(cases, theirs);
  const missing = `${b} has no answer to this case; answer it, if only with the error "unsupported"`;
  const ids = new Set(cases.map(({ id }) => id));
  const strays = [...replies.keys()].filter((id) => !ids.has(id));
  return {
    require: judging.require,
    cases: cases.map((one) => judgeReply(one, replies.get(one.id) ?? { fault: { message: missing } }, judging)),
    notes:
      strays.length > 0
        ? [`Not judged: ${strays.length} of the IDs in ${b}, such as ${quoted(strays[0])}, name no case in ${a}.`]
        : [],
  };
}

/** By case ID. Another trace answers with its `expected`, and a plain output answers a lone case. */
function repliesTo(cases: readonly FiledCase[], entries: readonly Entry[]): Map<string, Reply> {
  const [first] = entries;
  if (cases.length === 1 && entries.length === 1 && plainOperation(first!) === cases[0]!.op)
    return new Map([[cases[0]!.id, { output: first!.value }]]);

  const byId = new Map(cases.map((one) => [one.id, one]));
  const replies = entries.map((entry) =>
    at(entry, (): [string, Reply] => {
      const { id, op, input, expected, output, error } = fieldsOf(entry);
      refuseIf(typeof id !== 'string' && 'an answer needs the "id" of its case, as a string');
      const asked = byId.get(id as string);
      const isOtherRequest = asked && ((op ?? asked.op) !== asked.op || !isSame(input ?? asked.input, asked.input));
      refuseIf(!isAnswer(entry) && isOtherRequest && `the case ${quoted(id)} has another request in ${asked.file}`);
      return [
        id as string,
        readReply(JSON.stringify({ id, output: isAnswer(entry) ? output : expected, error }))!.reply,
      ];
    }),
  );
  refuseRepeatedIds(entries as Entry<{ id: string }>[]);
  return new Map(replies);
}

/** Outputs without their requests, paired in order. */
function diffOutputs(ours: readonly Entry[], theirs: readonly Entry[], options: JudgeOptions): CaseResult[] {
  if (ours.length !== theirs.length)
    throw new InputError(
      `${ours[0]!.file} and ${theirs[0]!.file} hold ${ours.length} and ${theirs.length} outputs, which cannot be paired`,
    );
  return ours.map((entry, index) => {
    const op = plainOperation(entry) ?? plainOperation(ours[0]!)!;
    const [expected, output] = [outputOf(op, entry), outputOf(op, theirs[index]!)];
    const trace = { op, input: {}, expected };
    if (op === 'level.generate') trace.input = guessedRequest(entry, expected);
    const judgement = judgeAnswer(trace, { kind: 'output', output }, { ...options, guessedInput: true });
    const { file, line } = theirs[index]!;
    return {
      id: `${op}.${index + 1}`,
      kind: 'golden',
      title: `against ${entry.file}`,
      operation: op,
      file,
      line,
      ...withSides(judgement, 'first', 'second'),
    };
  });
}

/** A level names its world and its number, but not its seeds or its settings. */
function guessedRequest(entry: Entry, { world, level, lootRecords }: Fields): object {
  const isKnown = WORLD_NAMES.some((name) => name === world);
  at(entry, () => refuseIf(!isKnown && `unknown world ${quoted(world)}${suggestion(String(world), WORLD_NAMES)}`));
  return { world, level, ...(lootRecords !== undefined && { lootRecords: [] }) };
}

function outputOf(op: OperationName, entry: Entry): Fields {
  const problem = problemWithOutput(op, entry.value);
  at(entry, () => refuseIf(problem && `not a whole ${op === 'battle.run' ? 'battle' : 'level'}: ${problem}`));
  return (answerOf(op, { output: entry.value }) as { output: Fields }).output;
}
