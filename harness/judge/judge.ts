import type { RuleId } from '../../engine/rule-id.js';
import type { Answer } from '../../protocol/ask.js';
import { validatorOf } from '../../protocol/compiled.js';
import { isRequired } from '../../language/grades.js';
import type { ProtocolError } from '../../protocol/subject.js';
import { inspect, inspectPastWaivers } from '../chapters/inspect.js';
import type { CaseResult } from '../results/schema.js';
import { gradeOf } from '../rules/registry.js';
import { blameOutput, blameRefusal, isAbout, isOutOfTape } from './blame.js';
import { explainersOf, withoutExcused, type Wrong } from './excuses.js';
import { comparisons, scopeOf, whyNothingIsCompared, type JudgeOptions, type Trace } from './trace.js';
import { isSame } from './values.js';
import type { Comparison } from './walk.js';

/** What a case's result says of its verdict. */
export type Judgement = Omit<CaseResult, 'id' | 'kind' | 'title'>;

export function judgeAnswer(trace: Trace, answer: Answer, options: JudgeOptions): Judgement {
  const output = answer.kind === 'output' ? answer.output : trace.expected;
  const compared = comparisons(trace, output, options);
  const scope = scopeOf(compared.length > 0 ? compared : comparisons(trace, trace.expected, { require: 'assumed' }));
  const rule = scope.rules[0] ?? 'RNG-06';

  if (answer.kind === 'errored') {
    const { message, stderr, notRun } = answer;
    return {
      verdict: 'errored',
      rule,
      grade: scope.grade,
      message,
      ...(stderr && { stderr }),
      ...(notRun && { notRun }),
    };
  }
  if (answer.kind === 'unsupported') return { verdict: 'unsupported', rule, ...scope, message: answer.reason };
  const found =
    answer.kind === 'refused'
      ? { ...NOTHING_WRONG, waivedBy: excusesOfRefusal(trace, answer.error, compared, options) }
      : wrongIn(trace, output, compared, options);
  const isWrong = answer.kind === 'refused' || found.differences.length + found.findings.length > 0;
  const explainers = isWrong ? explainersOf(options.waivers ?? [], { ...trace, answer }) : [];
  const wrong = explainers.length > 0 ? { ...NOTHING_WRONG, waivedBy: explainers } : found;
  const blame =
    answer.kind === 'refused' && wrong.waivedBy.length === 0
      ? blameRefusal(trace, answer.error, compared, options)
      : blameOutput(trace, output, wrong, options);
  const { waivedBy } = wrong;
  const isRequiredField = ({ grade }: Comparison): boolean => isRequired(grade, options.require);
  if (!blame && waivedBy[0]) {
    const checkedInPart = answer.kind === 'output' && compared.some((one) => isRequiredField(one) && one.agrees);
    return { verdict: 'waived', rule: waivedBy[0], grade: gradeOf(waivedBy[0]), waivedBy, checkedInPart };
  }
  if (!blame && compared.length === 0)
    return { verdict: 'unsupported', rule, ...scope, message: whyNothingIsCompared(trace, options) };
  if (!blame) return { verdict: 'passed', rule, ...scope };
  // Reports draw the outputs of an exchange, and cannot draw one that has gaps.
  const isWhole = !trace.partial && validatorOf(trace.op, 'output')(trace.expected);
  const exchange = { op: trace.op, input: trace.input, ...(isWhole && { expected: trace.expected }) };
  const fails = isRequired(blame.grade, options.require);
  const checkedInPart = !fails && answer.kind === 'output' && compared.some(isRequiredField);
  return {
    verdict: fails ? 'failed' : 'advisory',
    ...(checkedInPart && { checkedInPart }),
    ...(waivedBy.length > 0 && { waivedBy }),
    ...blame,
    exchange: answer.kind === 'output' ? { ...exchange, actual: output } : exchange,
  };
}

const NOTHING_WRONG: Wrong = { differences: [], findings: [], waivedBy: [] };

function wrongIn(trace: Trace, output: unknown, compared: Comparison[], options: JudgeOptions): Wrong {
  const { waivers = [], ignore = [] } = options;
  if (options.native && isSame(trace.expected, output)) return NOTHING_WRONG;
  const differences = compared.filter(({ agrees }) => !agrees);
  const needsNoInspection = options.guessedInput || isSame(compared[0]?.at.oracle, output);
  const inspector = waivers.length > 0 ? inspectPastWaivers : inspect;
  const found = needsNoInspection ? [] : inspector(trace.op, trace.input, output).certain;
  const findings = found.filter(({ aspect }) => !ignore.includes(aspect));
  if (waivers.length === 0) return { differences, findings, waivedBy: [] };

  // A finding about the same thing may know of a waived rule that the table does not cite.
  const informed = differences.map((difference) => {
    const about = findings.filter((finding) => isAbout(finding, trace)(difference));
    return { ...difference, cited: [...difference.cited, ...about.map(({ rule }) => rule)] };
  });
  return withoutExcused(waivers, trace.op, informed, findings);
}

/** A changed rule may need more draws than a tape has. */
function excusesOfRefusal(
  trace: Trace,
  error: ProtocolError,
  compared: Comparison[],
  { waivers = [] }: JudgeOptions,
): RuleId[] {
  const broken = isOutOfTape(trace, error) ? waivers.filter(({ holds }) => !holds) : [];
  return withoutExcused(broken, trace.op, compared, []).waivedBy;
}
