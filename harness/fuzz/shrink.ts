import fc from 'fast-check';
import { once } from 'node:events';
import type { Subject } from '../../protocol/subject.js';
import type { JudgeOptions } from '../compare/judge.js';
import type { Choice, Fields } from './inputs/choices.js';
import { disagrees, judgeTrial, kindOf, startTrial, type Trial } from './trial.js';

const MOST_TRIES = 1500;

/** The input that a seed stands for. `shrink` starts from the same one. */
export function inputAt(inputs: Choice<Fields>, seed: number): Fields {
  return fc.sample(inputs, { seed, numRuns: 1 })[0]!;
}

export interface Shrinking extends JudgeOptions {
  /** It ends the search, and any wait. */
  over: AbortSignal;
  /** Gets each try that goes wrong in some other way, which must not be lost. */
  onOther: (trial: Trial) => void;
}

/** The smallest input that was found to disagree in the same way. */
export async function shrink(
  subject: Subject,
  found: { trial: Trial; inputs: Choice<Fields>; seed: number },
  options: Shrinking,
): Promise<Trial> {
  const { op } = found.trial;
  const kind = kindOf(op, judgeTrial(found.trial, options));
  const tried = new Map([[JSON.stringify(found.trial.input), true]]);
  const ended = once(options.over, 'abort').then(() => undefined);
  let smallest = found.trial;
  let hasCrashed = false;

  async function stillDiffers(input: Fields): Promise<boolean> {
    // Each crash or hang uses up one of the adapter's few restarts.
    if (tried.size > MOST_TRIES || hasCrashed || options.over.aborted) throw new fc.PreconditionFailure(true);
    const trial = await Promise.race([startTrial(subject, op, input), ended]);
    if (!trial) return false;
    hasCrashed = 'fault' in trial.reply;
    const judgement = judgeTrial(trial, options);
    const isSameKind = kindOf(op, judgement) === kind;
    if (isSameKind && JSON.stringify(input).length <= JSON.stringify(smallest.input).length) smallest = trial;
    if (!isSameKind && disagrees(judgement)) options.onOther(trial);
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
