import type { RuleId } from '../../engine/rule-id.js';
import { NEEDS, needsOf, sourcesOf, type Answer } from '../../protocol/ask.js';
import type { Aspect } from '../../protocol/aspects.js';
import { validatorOf } from '../../protocol/compiled.js';
import { GRADES, isRequired, weakest, type Grade } from '../../protocol/grades.js';
import type { Draw, OperationName } from '../../protocol/operations.js';
import { replyTo } from '../../protocol/reference.js';
import type { ProtocolError } from '../../protocol/subject.js';
import { tableOf } from '../chapters/index.js';
import { inspect, inspectPastWaivers } from '../chapters/inspect.js';
import type { CaseResult } from '../results/schema.js';
import { gradeOf } from '../rules/registry.js';
import { divergenceOf, drawsOf, placeOf, whereOf } from './divergence.js';
import { explainersOf, withoutExcused, type TriedWaiver, type Wrong } from './excuses.js';
import type { Recording } from './field.js';
import type { Finding } from './inspection.js';
import { isSame, valueText } from './values.js';
import { compare, type Comparison } from './walk.js';

export interface Trace extends Recording {
  op: OperationName;
  input: object;
}

export interface JudgeOptions {
  require: Grade;
  ignore?: readonly Aspect[];
  /** The subject's seeds seed a generator of its own. */
  ownGenerator?: boolean;
  /** The game itself gave `expected`, so every difference is documented. */
  native?: boolean;
  /** Only the two outputs are known, and `input` is a guess that must explain nothing, and that no invariant may use. */
  guessedInput?: boolean;
  waivers?: readonly TriedWaiver[];
}

/** What a case's result says of its verdict. */
export type Judgement = Omit<CaseResult, 'id' | 'kind' | 'title'>;

/** The rules that an agreeing answer bears out, with the weakest grade among its fields. */
export type Scope = { rules: RuleId[]; grade: Grade };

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

/** What a trace can show under these options. With no rules, it is not worth asking. */
export function scopeOfTrace(trace: Trace, options: JudgeOptions = { require: 'assumed' }): Scope {
  return scopeOf(comparisons(trace, trace.expected, options));
}

function scopeOf(compared: readonly Comparison[]): Scope {
  const rules = [...new Set(compared.map(({ rule }) => rule))];
  return { rules, grade: weakest(compared.map(({ grade }) => grade)) };
}

function isForeign({ input }: Trace, { ownGenerator }: JudgeOptions): boolean {
  return Boolean(ownGenerator) && needsOf(input).includes('seed');
}

export function whyNothingIsCompared(trace: Trace, options: JudgeOptions): string {
  if (isForeign(trace, options)) return NEEDS.generator;
  return options.ignore?.length ? '--ignore masks all of it' : 'it holds nothing that the answer can be compared with';
}

function comparisons(trace: Trace, output: unknown, options: JudgeOptions): Comparison[] {
  const { op, input, expected } = trace;
  const { ignore = [], native, guessedInput } = options;
  const log: Draw[] = [];
  const reply = guessedInput ? undefined : replyTo(op, input, undefined, log);
  const oracle = reply && 'output' in reply ? reply.output : expected;
  const foreign = isForeign(trace, options);
  return compare(tableOf(op), { input, oracle, log, output }, trace)
    .filter(({ field }) => !ignore.includes(field.aspect) && (field.fixed || !foreign))
    .map((comparison) => (native ? { ...comparison, grade: 'documented', restsOn: [] } : comparison));
}

type Blame = Pick<Judgement, 'rule' | 'grade' | 'expected' | 'actual' | 'divergence'>;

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

/** The first difference at a required grade, or else the first. A broken invariant counts as a documented one. */
function blameOutput(
  trace: Trace,
  output: unknown,
  { differences, findings }: Wrong,
  options: JudgeOptions,
): Blame | undefined {
  const [first] = differences;
  const required = differences.find(({ grade }) => isRequired(grade, options.require));
  const difference = required ?? (findings[0] ? differences.find(isAbout(findings[0], trace)) : first);
  // A finding about the same thing knows better than a table which rule broke.
  const finding = required ? findings.find((finding) => isAbout(finding, trace)(required)) : findings[0];
  const divergence = difference
    ? divergenceOf(difference, trace.expected)
    : finding && { ...placeOf(finding), ...drawsOf(trace.expected, output) };
  if (!divergence) return undefined;
  if (first && first !== difference) divergence.earlier = differenceText(first);

  if (finding && difference?.grade !== 'documented') {
    const { rule, where, expected, actual } = finding;
    delete divergence.restsOn;
    return { rule, grade: 'documented', expected, actual, divergence: { ...divergence, where } };
  }
  const { rule, grade, at } = difference!;
  const [expected, actual] = [valueText(at.expected), valueText(at.actual)];
  return { rule: finding?.rule ?? rule, grade, expected, actual, divergence };
}

function differenceText(difference: Comparison): string {
  const { at, rule, grade } = difference;
  return `${whereOf(difference)}: ${valueText(at.actual)} in place of ${valueText(at.expected)} (${rule}, ${grade})`;
}

function isAbout(finding: Finding, { op }: Trace): (difference: Comparison) => boolean {
  return ({ field, path: [list, index] }) =>
    op === 'level.generate' &&
    field.aspect === finding.aspect &&
    finding.wave === (list === 'waves' && typeof index === 'number' ? index + 1 : undefined);
}

/** Another order of draws can exhaust a tape, or loop on one. */
function isOutOfTape({ input }: Trace, { code }: ProtocolError): boolean {
  const sources = sourcesOf(input);
  return sources.some((source) => 'tape' in source && code === (source.repeat ? 'limit-exceeded' : 'tape-exhausted'));
}

/** Running out of tape is blamed on the weakest draw count. Any other refusal withholds the best-founded field too. */
function blameRefusal(
  trace: Trace,
  error: ProtocolError,
  compared: Comparison[],
  options: JudgeOptions,
): Blame | undefined {
  const isExcused = isOutOfTape(trace, error);
  const all = isExcused ? comparisons(trace, trace.expected, { ...options, ignore: [] }) : compared;
  const counts = all.filter(({ field }) => field.aspect === 'draws');
  const candidates = isExcused && counts.length > 0 ? counts : all;
  const [blamed] = (isExcused ? GRADES.toReversed() : GRADES).flatMap((wanted) =>
    candidates.filter(({ grade }) => grade === wanted),
  );
  if (!blamed) return undefined;
  const { rule, grade } = blamed;
  return { rule, grade, expected: 'an output', actual: `the error ${error.code}: ${error.message}` };
}

export function isJudgedWhole({ ignore = [], ownGenerator }: JudgeOptions): boolean {
  return ignore.length === 0 && !ownGenerator;
}
