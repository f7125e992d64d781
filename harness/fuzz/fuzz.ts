import { setMaxListeners } from 'node:events';
import seedrandom from 'seedrandom';
import type { Overrides } from '../../engine/data/game.js';
import type { OperationName } from '../../protocol/operations.js';
import type { Subject } from '../../protocol/subject.js';
import type { JudgeOptions } from '../judge/trace.js';
import type { Choice, Fields } from './inputs/choices.js';
import { inputsFor } from './inputs/index.js';
import { inputAt, shrink } from './shrink.js';
import { count, findingsOf, keepTry, type Findings, type Tally } from './tally.js';
import { startCase, type FuzzCase } from './case.js';

export interface FuzzOptions extends Pick<JudgeOptions, 'require' | 'ignore' | 'waivers'> {
  operations: readonly OperationName[];
  seed: number;
  cases: number;
  overrides?: Overrides;
  /** The time is up, or the user has had enough. */
  over?: AbortSignal;
  onCase?: () => void;
}

/** Requests in flight. It is the same for any number of jobs, so that the order of the calls is too. */
const OPEN_CALLS = 256;
const FIRST_OPEN_CALLS = 8;
/** An operation is dropped when the oracle refuses this many inputs in a row, as some overrides make it do. */
const MOST_REFUSALS = 200;

interface Source {
  op: OperationName;
  inputs: Choice<Fields>;
  /** Each operation has seeds of its own, so that its inputs do not depend on which others are fuzzed. */
  random: seedrandom.PRNG;
}

interface Started {
  fuzzCase: Promise<FuzzCase>;
  inputs: Choice<Fields>;
  seed: number;
}

/** Compares the subject with the oracle on generated inputs, and shrinks the first difference of each kind. */
export async function fuzz(subject: Subject, options: FuzzOptions): Promise<Findings & { notes: string[] }> {
  const { operations, over = new AbortController().signal } = options;
  const judging = { ...options, ownGenerator: subject.hello.generator === 'own' };
  // Each shrinking listens to it.
  setMaxListeners(0, over);
  const notes: string[] = [];
  const upcoming = casesOf(subject, options, notes);
  const tally: Tally = new Map();
  const open: Started[] = [];

  const onOther = (fuzzCase: FuzzCase): void => void keepTry(tally, fuzzCase, judging);

  for (let done = 0; !over.aborted; done++) {
    // A try at shrinking waits behind the open calls, so a slow adapter is not given many at once.
    const most = Math.min(OPEN_CALLS, FIRST_OPEN_CALLS + done / 4);
    for (let next; open.length < most && !(next = upcoming.next()).done;) open.push(next.value);
    const oldest = open.shift();
    if (!oldest) break;
    const fuzzCase = await oldest.fuzzCase;
    const fault = 'fault' in fuzzCase.reply ? fuzzCase.reply.fault : undefined;
    // An adapter that is given up has a breach that says so.
    if (fault?.notRun) break;
    const group = count(tally, fuzzCase, judging);
    if (!group.isSettled && !fault) {
      group.isSettled = true;
      group.fuzzCase = await shrink(subject, { ...oldest, fuzzCase }, { ...judging, over, onOther });
    }
    options.onCase?.();
  }
  return { ...findingsOf(tally, operations, judging), notes };
}

/** The operations take turns. */
function* casesOf(subject: Subject, options: FuzzOptions, notes: string[]): Generator<Started> {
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
    const fuzzCase = startCase(subject, op, inputAt(inputs, seed));
    if (fuzzCase) return { fuzzCase, inputs, seed };
  }
  return undefined;
}
