import pMap from 'p-map';
import { answerOf, send, whyUnsupported } from '../../protocol/ask.js';
import { PACKAGE } from '../../protocol/package.js';
import type { Reply, Subject } from '../../protocol/subject.js';
import { judgeAnswer } from '../judge/judge.js';
import type { Judgement } from '../judge/judge.js';
import { isJudgedWhole, scopeOfTrace, whyNothingIsCompared, type JudgeOptions } from '../judge/trace.js';
import { isSame } from '../judge/values.js';
import { NO_SUCH_REQUEST } from '../mods/scope.js';
import { onItsData } from '../mods/traces.js';
import type { CaseResult } from '../results/schema.js';
import type { FiledCase } from './case.js';

export interface GoldenOptions extends Pick<JudgeOptions, 'require' | 'ignore' | 'waivers'> {
  onCase?: () => void;
}

/** Enough to keep every copy of an adapter busy, without holding every reply at once. */
const OPEN_CALLS = 256;

/** One result for each case, in the order given. */
export function runGolden(
  subject: Subject,
  cases: readonly FiledCase[],
  options: GoldenOptions,
): Promise<CaseResult[]> {
  const judging = { ...options, ownGenerator: subject.hello.generator === 'own' };
  async function judge(filed: FiledCase): Promise<CaseResult> {
    const { op, rules, grade } = filed;
    const unasked = (message: string): CaseResult =>
      resultOf(filed, { verdict: 'unsupported', rule: rules[0]!, rules, grade, message });
    const reason =
      whyUnsupported(subject.hello, op, filed.input, { anyGenerator: true }) ?? whyNotAsked(filed, judging);
    if (reason) return unasked(reason);
    const one = onItsData(subject.hello, filed);
    return one
      ? judgeReply(one, await send(subject, op, one.input), judging, subject.hello.name === PACKAGE.name)
      : unasked(NO_SUCH_REQUEST);
  }
  async function run(one: FiledCase): Promise<CaseResult> {
    const result = await judge(one);
    options.onCase?.();
    return result;
  }
  return pMap(cases, run, { concurrency: OPEN_CALLS });
}

function whyNotAsked(one: FiledCase, options: JudgeOptions): string | undefined {
  if (isJudgedWhole(options) || scopeOfTrace(one, options).rules.length > 0) return undefined;
  return whyNothingIsCompared(one, options);
}

export function judgeReply(one: FiledCase, reply: Reply, options: JudgeOptions, isOracles = false): CaseResult {
  const { op, rules, grade, provenance, expected } = one;
  // What equals the oracle's whole output is well-formed and breaks no rule, so most replies need no closer look.
  if (provenance === 'reference' && isJudgedWhole(options) && 'output' in reply && isSame(expected, reply.output))
    return resultOf(one, { verdict: 'passed', rule: rules[0]!, rules, grade });
  const judgement = judgeAnswer(one, answerOf(op, reply), { ...options, native: provenance === 'native' });
  if (isOracles) return resultOf(one, withSides(judgement, 'yours', 'oracle'));
  return resultOf(one, provenance === 'reference' ? judgement : withSides(judgement, 'trace', 'yours'));
}

/** Names the two sides of a divergence, where they are not the oracle's and the user's in that order. */
export function withSides(judgement: Judgement, expected: string, actual: string): Judgement {
  // In place, as a copy of an object takes several times its room, and a file may hold 100,000 failures.
  if (judgement.divergence) judgement.divergence.sides = { expected, actual };
  return judgement;
}

function resultOf({ id, op, note, provenance, file, line }: FiledCase, judgement: Judgement): CaseResult {
  const title = note ?? `${provenance === 'native' ? 'A native trace' : 'A trace'} of ${op}`;
  return { id, kind: 'golden', title, operation: op, file, line, ...judgement };
}
