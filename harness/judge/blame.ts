// Which one rule a wrong answer is charged to.
import { sourcesOf } from '../../protocol/ask.js';
import { GRADES, isRequired } from '../../language/grades.js';
import type { ProtocolError } from '../../protocol/subject.js';
import type { CaseResult } from '../results/schema.js';
import { divergenceOf, drawsOf, placeOf, whereOf } from './divergence.js';
import type { Wrong } from './excuses.js';
import type { Finding } from './inspection.js';
import { comparisons, type JudgeOptions, type Trace } from './trace.js';
import { valueText } from './values.js';
import type { Comparison } from './walk.js';

type Blame = Pick<CaseResult, 'rule' | 'grade' | 'expected' | 'actual' | 'divergence'>;

/** The first difference at a required grade, or else the first. A broken invariant counts as a documented one. */
export function blameOutput(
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

export function isAbout(finding: Finding, { op }: Trace): (difference: Comparison) => boolean {
  return ({ field, path: [list, index] }) =>
    op === 'level.generate' &&
    field.aspect === finding.aspect &&
    finding.wave === (list === 'waves' && typeof index === 'number' ? index + 1 : undefined);
}

/** Another order of draws can exhaust a tape, or loop on one. */
export function isOutOfTape({ input }: Trace, { code }: ProtocolError): boolean {
  const sources = sourcesOf(input);
  return sources.some((source) => 'tape' in source && code === (source.repeat ? 'limit-exceeded' : 'tape-exhausted'));
}

/** Running out of tape is blamed on the weakest draw count. Any other refusal withholds the best-founded field too. */
export function blameRefusal(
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
