import { createHash } from 'node:crypto';
import type { OperationName } from '../../protocol/operations.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Judgement } from '../judge/judge.js';
import { isJudgedWhole, type JudgeOptions } from '../judge/trace.js';
import { isSame } from '../judge/values.js';
import type { CaseResult } from '../results/schema.js';
import { answerIn, judgeCase, kindOf, wentWrong, type FuzzCase } from './case.js';

/** Of the inputs with one outcome, this many are kept, so that memory does not grow with the run. */
const MOST_KEPT = 20;

/** The inputs of one operation that had one outcome. */
export interface Group {
  /** The input that stands for them. For a disagreement, the shrunk one. */
  fuzzCase: FuzzCase;
  count: number;
  /** Nothing wentWrong, or shrinking has been tried. */
  isSettled: boolean;
  kept: FuzzCase[];
}

export type Tally = Map<string, Group>;

/** Counts one of the run's inputs. */
export function count(tally: Tally, fuzzCase: FuzzCase, options: JudgeOptions): Group {
  const group = keepTry(tally, fuzzCase, options);
  group.count++;
  return group;
}

/** Keeps a case without counting it, as a try at shrinking is not one of the run's inputs. */
export function keepTry(tally: Tally, fuzzCase: FuzzCase, options: JudgeOptions): Group {
  const { op, expected, reply } = fuzzCase;
  const isExact = isJudgedWhole(options) && 'output' in reply && isSame(expected, reply.output);
  const judgement = isExact ? undefined : judgeCase(fuzzCase, options);
  const agrees = !judgement || !wentWrong(judgement);
  const isTold = judgement && (!agrees || judgement.verdict === 'waived');
  const kind = isTold ? kindOf(op, judgement) : `${op} ${judgement?.verdict ?? 'passed'}`;

  const group = tally.get(kind) ?? { fuzzCase, count: 0, kept: [], isSettled: agrees };
  tally.set(kind, group);
  if (group.kept.length < MOST_KEPT) group.kept.push(fuzzCase);
  return group;
}

export interface Findings {
  cases: CaseResult[];
  evidence: Map<string, Exchange[]>;
}

/** One case for each group, in the order of the operations. */
export function findingsOf(tally: Tally, operations: readonly OperationName[], options: JudgeOptions): Findings {
  const groups = operations.flatMap((op) => [...tally.values()].filter(({ fuzzCase }) => fuzzCase.op === op));
  const cases = groups.map((group) => caseOf(group, judgeCase(group.fuzzCase, options), options));
  const exchangesOf = ({ fuzzCase, kept }: Group): Exchange[] =>
    [fuzzCase, ...kept].map((one) => ({ op: one.op, input: one.input, answer: answerIn(one) }));
  return { cases, evidence: new Map(groups.map((group, index) => [cases[index]!.id, exchangesOf(group)])) };
}

function caseOf({ fuzzCase, count, kept }: Group, judgement: Judgement, options: JudgeOptions): CaseResult {
  const { op, input } = fuzzCase;
  const common = { kind: 'fuzz', operation: op, inputs: count, ...judgement } as const;
  if (judgement.verdict === 'unsupported')
    return { id: `fuzz.${op}.unsupported`, title: `Generated inputs of ${op} that were not judged`, ...common };
  if (judgement.verdict === 'waived') {
    const id = `fuzz.${op}.waived.${judgement.waivedBy!.toSorted().join('.')}`;
    return { id, title: `Generated inputs of ${op} that differ only as the waivers allow`, ...common };
  }
  if (judgement.verdict === 'passed') {
    const rules = new Set(kept.flatMap((one) => judgeCase(one, options).rules ?? []));
    return { id: `fuzz.${op}`, title: `Generated inputs of ${op} that agree`, ...common, rules: [...rules] };
  }
  const digest = createHash('sha256').update(JSON.stringify(input)).digest('hex').slice(0, 8);
  return { id: `fuzz.${op}.${digest}`, title: `A generated input of ${op}`, exchange: { op, input }, ...common };
}
