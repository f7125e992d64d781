import { setImmediate } from 'node:timers/promises';
import { pMapIterable } from 'p-map';
import { gameWith } from '../../engine/data/game.js';
import type { RuleId } from '../../engine/rule-id.js';
import { ask } from '../../protocol/ask.js';
import type { Grade } from '../../language/grades.js';
import type { Input, Output } from '../../protocol/operations.js';
import { call } from '../../protocol/oracle.js';
import type { Subject } from '../../protocol/subject.js';
import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import { inspectGenerated } from '../chapters/inspect.js';
import type { LevelSample } from '../chapters/level-sample.js';
import { ROW_DISTRIBUTIONS } from '../chapters/rows/distributions.js';
import { inspectRows, type RowSample } from '../chapters/rows/invariants.js';
import type { TriedWaiver } from '../judge/excuses.js';
import { breach, Inspection } from '../judge/inspection.js';
import type { Distribution } from '../judge/statistics/distribution.js';
import { addSample, noteLeftOut, surveyOf } from '../judge/statistics/survey.js';
import { surveyCases } from '../judge/statistics/verdicts.js';
import type { Audit } from './files.js';
import { Ledger, type Source } from './ledger.js';
import { enterLevel, nameOf } from './level-audit.js';
import { levelRequests, rowRequests, type Sampling } from './requests.js';
import { AUDIT } from './terms.js';
import { Unanswered } from './unanswered.js';

export interface AuditOptions extends Sampling {
  require: Grade;
  waivers?: readonly TriedWaiver[];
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
        return ledger.excuses(seen) ? { ...question, rows } : undefined;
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
  { require, jobs = 1, waivers, interrupted, onSample }: AuditOptions,
): Promise<Audit> {
  const ledger = new Ledger(waivers);
  const survey = surveyOf(distributions);
  const unanswered = new Unanswered(op, RULE_OF[op]);
  let [asked, anyBroken] = [0, false];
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
      else anyBroken = true;
    } else {
      if (answer.kind === 'refused') ledger.add(refusalOf(op, answer.error), source);
      unanswered.add(answer, source, rulesAtStake(op, probe, distributions));
    }
    asked++;
    onSample?.();
    // An engine in this process never waits, so Ctrl-C gets its turn here.
    if (interrupted) await setImmediate();
    if (interrupted?.aborted) break;
  }

  if (anyBroken) noteLeftOut(survey, ledger.rules(), 'the samples break a rule');
  const judged = [
    ...ledger.cases(require, { eachSample: false }),
    ...surveyCases(survey, ledger.brokenRules(), require, AUDIT),
  ];
  return {
    cases: [...judged.map((result) => ({ operation: op, ...result })), ...unanswered.cases(asked)],
    notes: [...unanswered.notes(asked), ...ledger.notes()],
  };
}

function refusalOf(op: Sampled, { code, message }: { code: string; message: string }): Inspection {
  const seen = new Inspection();
  seen.refute(RULE_OF[op], breach(op, 'an answer', `the error ${code}: ${message}`));
  return seen;
}

/** The rules that an answer would have borne on, going by the oracle's own. */
function rulesAtStake<Op extends Sampled, Sample>(
  op: Op,
  { name, input, enter }: Probe<Op, Sample>,
  distributions: readonly Distribution<Sample>[],
): RuleId[] {
  const ledger = new Ledger();
  const sample = enter(call(op, input), ledger, { name });
  const tallies = [...surveyOf(distributions, sample ? [sample] : [])];
  return [...ledger.rules(), ...tallies.flatMap(([{ rule }, { samples }]) => (samples > 0 ? rule : []))];
}
