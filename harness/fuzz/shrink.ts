import fc from 'fast-check';
import type { Subject } from '../../protocol/subject.js';
import type { JudgeOptions } from '../compare/judge.js';
import type { Choice, Fields } from './inputs/choices.js';
import { judgeTrial, kindOf, startTrial, type Trial } from './trial.js';

const MOST_TRIES = 1500;

/** The input that a seed stands for. `shrink` starts from the same one. */
export function inputAt(inputs: Choice<Fields>, seed: number): Fields {
  return fc.sample(inputs, { seed, numRuns: 1 })[0]!;
}

/** The smallest input that still disagrees in the same way, of those that were tried before `isOver`. */
export async function shrink(
  subject: Subject,
  found: { trial: Trial; inputs: Choice<Fields>; seed: number },
  options: JudgeOptions & { isOver: () => boolean },
): Promise<Trial> {
  const { op } = found.trial;
  const kind = kindOf(op, judgeTrial(found.trial, options));
  let smallest = found.trial;
  let tries = 0;
  let hasCrashed = false;
  const differs = new Map([[JSON.stringify(smallest.input), true]]);

  async function stillDiffers(input: Fields): Promise<boolean> {
    const text = JSON.stringify(input);
    if (differs.has(text)) return differs.get(text)!;
    if (++tries > MOST_TRIES || hasCrashed || options.isOver()) throw new fc.PreconditionFailure(true);
    const trial = await startTrial(subject, op, input);
    // Each crash or hang uses up one of the adapter's few restarts.
    hasCrashed = trial !== undefined && 'fault' in trial.reply;
    const isSameKind = trial !== undefined && kindOf(op, judgeTrial(trial, options)) === kind;
    if (isSameKind && text.length <= JSON.stringify(smallest.input).length) smallest = trial;
    differs.set(text, isSameKind);
    return isSameKind;
  }

  const property = fc.asyncProperty(found.inputs, async (input) => !(await stillDiffers(input)));
  await fc.check(property, { seed: found.seed, numRuns: 1 });
  return smallest;
}
