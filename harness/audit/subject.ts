import { setImmediate } from 'node:timers/promises';
import { pMapIterable } from 'p-map';
import { gameWith } from '../../engine/data/game.js';
import type { RuleId } from '../../engine/rule-id.js';
import { ask, type Answer } from '../../protocol/ask.js';
import type { Grade } from '../../protocol/grades.js';
import type { Input, Output } from '../../protocol/operations.js';
import { call } from '../../protocol/oracle.js';
import type { Subject } from '../../protocol/subject.js';
import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import { inspectGenerated } from '../chapters/inspect.js';
import { ROW_DISTRIBUTIONS } from '../chapters/rows/distributions.js';
import { inspectRows, type RowSample } from '../chapters/rows/invariants.js';
import { breach, Inspection } from '../judge/inspection.js';
import type { CaseResult } from '../results/schema.js';
import type { Distribution, LevelSample } from './distribution.js';
import type { Audit } from './files.js';
import { Ledger, type Source } from './ledger.js';
import { enterLevel, nameOf } from './level-audit.js';
import { levelRequests, rowRequests, type Sampling } from './requests.js';
import { addSample, surveyCases, surveyOf } from './survey.js';

export interface AuditOptions extends Sampling {
  require: Grade;
  jobs?: number;
  interrupted?: AbortSignal;
  onSample?: () => void;
}

type Sampled = 'level.generate' | 'rows.pick';

/** One request, and what to make of its output. */
interface Probe<Op extends Sampled, Sample> {
  name: string;
  input: Input<Op>;
  /** Enters the output in the ledger, and returns it as a sample if it has no findings. */
  enter(output: Output<Op>, ledger: Ledger, source: Source): Sample | undefined;
}

/** The rule that a valid request without an answer counts against. */
const RULE_OF: Record<Sampled, RuleId> = { 'level.generate': 'DATA-01', 'rows.pick': 'ROW-01' };
const OPEN_CALLS_FOR_EACH_JOB = 128;
const MOST_REASONS = 10;

function* levelProbes(options: AuditOptions): Generator<Probe<'level.generate', LevelSample>> {
  const game = gameWith(options.overrides);
  const isModified = Object.keys(options.overrides).length > 0;
  for (const input of levelRequests(options)) {
    // A request is never one that the oracle itself refuses, and only the user's own data can make it so.
    if (isModified || options.level !== undefined) call('level.generate', input);
    yield {
      name: nameOf(input),
      input,
      enter: (output, ledger, source) =>
        enterLevel(ledger, { ...game, shown: output }, inspectGenerated(input, output), source),
    };
  }
}

function* rowProbes(options: AuditOptions): Generator<Probe<'rows.pick', RowSample>> {
  for (const { question, input } of rowRequests(options)) {
    yield {
      name: `${question.type} in ${question.world}`,
      input,
      enter({ rows }, ledger, source) {
        const seen = inspectRows({ ...question, rows });
        ledger.add(seen, source);
        return seen.findings.length === 0 ? { ...question, rows } : undefined;
      },
    };
  }
}

/** Samples a subject's levels and rows. It needs no more of the subject's generator than that it takes a seed. */
export async function auditSubject(subject: Subject, options: AuditOptions): Promise<Audit> {
  const audits = [
    await auditOperation(subject, 'level.generate', levelProbes(options), LEVEL_DISTRIBUTIONS, options),
    await auditOperation(subject, 'rows.pick', rowProbes(options), ROW_DISTRIBUTIONS, options),
  ];
  return { cases: audits.flatMap(({ cases }) => cases), notes: audits.flatMap(({ notes }) => notes) };
}

async function auditOperation<Op extends Sampled, Sample>(
  subject: Subject,
  op: Op,
  probes: Iterable<Probe<Op, Sample>>,
  distributions: readonly Distribution<Sample>[],
  { require, jobs = 1, interrupted, onSample }: AuditOptions,
): Promise<Audit> {
  const ledger = new Ledger();
  const survey = surveyOf(distributions);
  const unanswered = new Map<string, Unanswered>();
  const put = async (probe: Probe<Op, Sample>) => ({
    probe,
    answer: await ask(subject, op, probe.input, { anyGenerator: true }),
  });

  for await (const { probe, answer } of pMapIterable(probes, put, { concurrency: OPEN_CALLS_FOR_EACH_JOB * jobs })) {
    const { name, input } = probe;
    const source: Source = { name, operation: op, exchange: { op, input } };
    if (answer.kind === 'output') {
      const sample = probe.enter(answer.output, ledger, { ...source, exchange: { op, input, actual: answer.output } });
      if (sample) addSample(survey, sample);
    } else if (answer.kind === 'refused') {
      const seen = new Inspection();
      seen.refute(RULE_OF[op], breach(op, 'an answer', `the error ${answer.error.code}: ${answer.error.message}`));
      ledger.add(seen, source);
    } else fold(unanswered, answer, source);
    onSample?.();
    // An engine in this process never waits, so Ctrl-C gets its turn here.
    if (interrupted) await setImmediate();
    if (interrupted?.aborted) break;
  }

  const judged = [
    ...ledger.cases(require, { eachSample: false }),
    ...surveyCases(survey, ledger.brokenRules(), require),
  ];
  const missed = [...unanswered.values()].map(({ result, count }, index): CaseResult => ({
    id: `audit.${op}.${result.verdict}.${index + 1}`,
    kind: 'audit',
    rule: RULE_OF[op],
    grade: 'documented',
    ...(result.verdict === 'unsupported' && { rules: [...new Set(distributions.map(({ rule }) => rule))] }),
    ...result,
    title: count > 1 ? `${result.title}, and ${count - 1} more` : result.title,
  }));
  return { cases: [...judged.map((result) => ({ operation: op, ...result })), ...missed], notes: ledger.notes() };
}

interface Unanswered {
  result: Omit<CaseResult, 'id' | 'kind' | 'rule' | 'grade'>;
  count: number;
}

/** Requests that went unanswered for the same reason make one case, and so do those past the first few reasons. */
function fold(
  unanswered: Map<string, Unanswered>,
  answer: Extract<Answer, { kind: 'unsupported' | 'errored' }>,
  { name, operation, exchange }: Source,
): void {
  const result: Unanswered['result'] =
    answer.kind === 'unsupported'
      ? { verdict: 'unsupported', title: name, operation, message: answer.reason }
      : { verdict: 'errored', title: name, operation, message: answer.message, stderr: answer.stderr, exchange };
  const own = `${result.verdict} ${result.message}`;
  const key = unanswered.has(own) || unanswered.size < MOST_REASONS ? own : result.verdict;
  if (unanswered.has(key)) unanswered.get(key)!.count++;
  else unanswered.set(key, { result, count: 1 });
}
