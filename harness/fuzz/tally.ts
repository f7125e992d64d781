import { createHash } from 'node:crypto';
import type { OperationName } from '../../protocol/operations.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Judgement, JudgeOptions } from '../compare/judge.js';
import { isSame } from '../compare/values.js';
import type { CaseResult } from '../results/schema.js';
import { answerIn, disagrees, judgeTrial, kindOf, type Trial } from './trial.js';

/** Of the inputs with one outcome, this many are kept, so that memory does not grow with the run. */
const MOST_KEPT = 20;

/** The inputs of one operation that had one outcome. */
export interface Group {
  /** The input that stands for them. For a disagreement, the shrunk one. */
  trial: Trial;
  count: number;
  /** Nothing disagrees, or shrinking has been tried. */
  isSettled: boolean;
  kept: Trial[];
}

export type Tally = Map<string, Group>;

/** Counts a trial. */
export function count(tally: Tally, trial: Trial, options: JudgeOptions): Group {
  const { op, expected, reply } = trial;
  const isJudgedWhole = !options.ownGenerator && !options.ignore?.length;
  const isExact = isJudgedWhole && 'output' in reply && isSame(expected, reply.output);
  const judgement = isExact ? undefined : judgeTrial(trial, options);
  const agrees = !judgement || !disagrees(judgement);
  const kind = agrees ? `${op} ${judgement?.verdict ?? 'passed'}` : kindOf(op, judgement);

  const group = tally.get(kind) ?? { trial, count: 0, kept: [], isSettled: agrees };
  tally.set(kind, group);
  if (++group.count <= MOST_KEPT) group.kept.push(trial);
  return group;
}

export interface Findings {
  cases: CaseResult[];
  evidence: Map<string, Exchange[]>;
}

/** One case for each group, in the order of the operations. */
export function findingsOf(tally: Tally, operations: readonly OperationName[], options: JudgeOptions): Findings {
  const groups = operations.flatMap((op) => [...tally.values()].filter(({ trial }) => trial.op === op));
  const cases = groups.map((group) => caseOf(group, judgeTrial(group.trial, options), options));
  const exchangesOf = ({ trial, kept }: Group): Exchange[] =>
    [trial, ...kept].map((one) => ({ op: one.op, input: one.input, answer: answerIn(one) }));
  return { cases, evidence: new Map(groups.map((group, index) => [cases[index]!.id, exchangesOf(group)])) };
}

function caseOf({ trial, count, kept }: Group, judgement: Judgement, options: JudgeOptions): CaseResult {
  const { op, input } = trial;
  const common = { kind: 'fuzz', operation: op, inputs: count, ...judgement } as const;
  if (judgement.verdict === 'unsupported')
    return { id: `fuzz.${op}.unsupported`, title: `Generated inputs of ${op} that were not judged`, ...common };
  if (judgement.verdict === 'passed') {
    const rules = new Set(kept.flatMap((one) => judgeTrial(one, options).rules ?? []));
    return { id: `fuzz.${op}`, title: `Generated inputs of ${op} that agree`, ...common, rules: [...rules] };
  }
  const digest = createHash('sha256').update(JSON.stringify(input)).digest('hex').slice(0, 8);
  return { id: `fuzz.${op}.${digest}`, title: `A generated input of ${op}`, exchange: { op, input }, ...common };
}
