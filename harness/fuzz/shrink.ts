import fc from 'fast-check';
import { once } from 'node:events';
import type { Subject } from '../../protocol/subject.js';
import type { JudgeOptions } from '../judge/trace.js';
import type { Choice, Fields } from './inputs/choices.js';
import { judgeCase, kindOf, startCase, wentWrong, type FuzzCase } from './case.js';

const MOST_TRIES = 1500;

/** The input that a seed stands for. `shrink` starts from the same one. */
export function inputAt(inputs: Choice<Fields>, seed: number): Fields {
  return fc.sample(inputs, { seed, numRuns: 1 })[0]!;
}

export interface Shrinking extends JudgeOptions {
  /** It ends the search, and any wait. */
  over: AbortSignal;
  /** Gets each try that goes wrong in some other way, which must not be lost. */
  onOther: (fuzzCase: FuzzCase) => void;
}

/** The smallest input that was found to disagree in the same way. */
export async function shrink(
  subject: Subject,
  found: { fuzzCase: FuzzCase; inputs: Choice<Fields>; seed: number },
  options: Shrinking,
): Promise<FuzzCase> {
  const { op } = found.fuzzCase;
  const kind = kindOf(op, judgeCase(found.fuzzCase, options));
  const tried = new Map([[JSON.stringify(found.fuzzCase.input), true]]);
  const ended = once(options.over, 'abort').then(() => undefined);
  let smallest = found.fuzzCase;
  let hasCrashed = false;

  async function stillDiffers(input: Fields): Promise<boolean> {
    // Each crash or hang uses up one of the adapter's few restarts.
    if (tried.size > MOST_TRIES || hasCrashed || options.over.aborted) throw new fc.PreconditionFailure(true);
    const fuzzCase = await Promise.race([startCase(subject, op, input), ended]);
    if (!fuzzCase) return false;
    hasCrashed = 'fault' in fuzzCase.reply;
    const judgement = judgeCase(fuzzCase, options);
    const isSameKind = kindOf(op, judgement) === kind;
    if (isSameKind && JSON.stringify(input).length <= JSON.stringify(smallest.input).length) smallest = fuzzCase;
    if (!isSameKind && wentWrong(judgement)) options.onOther(fuzzCase);
    return isSameKind;
  }

  const property = fc.asyncProperty(found.inputs, async (input) => {
    const text = JSON.stringify(input);
    if (!tried.has(text)) tried.set(text, await stillDiffers(input));
    return !tried.get(text);
  });
  await fc.check(property, { seed: found.seed, numRuns: 1 });
  return smallest;
}
