import seedrandom from 'seedrandom';
import type { Overrides } from '../../engine/data/game.js';
import type { OperationName } from '../../protocol/operations.js';
import type { Subject } from '../../protocol/subject.js';
import type { JudgeOptions } from '../compare/judge.js';
import type { Choice, Fields } from './inputs/choices.js';
import { inputsFor } from './inputs/index.js';
import { inputAt, shrink } from './shrink.js';
import { count, findingsOf, type Findings, type Tally } from './tally.js';
import { startTrial, type Trial } from './trial.js';

export interface FuzzOptions extends Pick<JudgeOptions, 'require' | 'ignore'> {
  operations: readonly OperationName[];
  seed: number;
  cases: number;
  overrides?: Overrides;
  /** Asked between cases: the time is up, or the user has had enough. */
  isOver?: () => boolean;
  onCase?: () => void;
}

/** Requests in flight. It is the same for any number of jobs, so that the order of the calls is too. */
const OPEN_CALLS = 256;
/** An operation is dropped when the oracle refuses this many inputs in a row, as some overrides make it do. */
const MOST_REFUSALS = 200;

interface Source {
  op: OperationName;
  inputs: Choice<Fields>;
  /** Each operation has seeds of its own, so that its inputs do not depend on which others are fuzzed. */
  random: seedrandom.PRNG;
}

interface Started {
  trial: Promise<Trial>;
  inputs: Choice<Fields>;
  seed: number;
}

/** Compares the subject with the oracle on generated inputs, and shrinks the first difference of each kind. */
export async function fuzz(subject: Subject, options: FuzzOptions): Promise<Findings & { notes: string[] }> {
  const { operations, isOver = () => false } = options;
  const judging = { ...options, isOver, ownGenerator: subject.hello.generator === 'own' };
  const notes: string[] = [];
  const trials = trialsOf(subject, options, notes);
  const tally: Tally = new Map();
  const open: Started[] = [];

  while (!isOver()) {
    for (let next; open.length < OPEN_CALLS && !(next = trials.next()).done;) open.push(next.value);
    const oldest = open.shift();
    if (!oldest) break;
    const trial = await oldest.trial;
    const fault = 'fault' in trial.reply ? trial.reply.fault : undefined;
    // Where the adapter was given up, the failure that brought that about has been counted.
    if (fault?.notRun) break;
    const fresh = count(tally, trial, judging);
    if (fresh && !fault) fresh.trial = await shrink(subject, { ...oldest, trial }, judging);
    options.onCase?.();
  }
  return { ...findingsOf(tally, operations, judging), notes };
}

/** The operations take turns. */
function* trialsOf(subject: Subject, options: FuzzOptions, notes: string[]): Generator<Started> {
  const sources = options.operations.map((op): Source => ({
    op,
    inputs: inputsFor(op, subject.hello, options.overrides),
    random: seedrandom.alea(`${options.seed} ${op}`),
  }));
  for (let sent = 0; sent < options.cases && sources.length > 0;) {
    const source = sources.shift()!;
    const started = startNext(subject, source);
    if (started) {
      sources.push(source);
      sent++;
      yield started;
    } else notes.push(`${source.op} was left out, as the oracle refuses its inputs under these overrides.`);
  }
}

function startNext(subject: Subject, { op, inputs, random }: Source): Started | undefined {
  for (let refusals = 0; refusals < MOST_REFUSALS; refusals++) {
    const seed = random.int32();
    const trial = startTrial(subject, op, inputAt(inputs, seed));
    if (trial) return { trial, inputs, seed };
  }
  return undefined;
}
