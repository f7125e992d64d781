import { group, sum } from 'd3-array';
import type { CaseResult, Results, RuleResult } from '../harness/results/schema.js';
import { clipped } from './text.js';

export const RULE_VERDICTS = ['passed', 'failed', 'advisory', 'partial', 'unsupported', 'inconclusive'] as const;
export const GRADES = ['documented', 'inferred', 'assumed'] as const satisfies RuleResult['grade'][];

export function countOf(items: readonly { verdict: string }[], verdict: string): number {
  return items.filter((item) => item.verdict === verdict).length;
}

/** The grades that this run judged, from the strongest, each with its rules. */
export function rulesByGrade({ rules }: Results): [string, RuleResult[]][] {
  const groups = group(rules, ({ grade }) => grade);
  return GRADES.flatMap((grade) => (groups.has(grade) ? [[grade, groups.get(grade)!]] : []));
}

export function isNewFailure({ verdict, baselined }: CaseResult): boolean {
  return (verdict === 'failed' || verdict === 'errored') && !baselined;
}

/** New failures come before known ones, and a scenario before a trace, as it shows its rule alone. */
export function mostTellingFirst(cases: readonly CaseResult[]): CaseResult[] {
  const rank = (result: CaseResult): number => (isNewFailure(result) ? 0 : 2) + (result.kind === 'scenario' ? 0 : 1);
  return cases.toSorted((a, b) => rank(a) - rank(b));
}

export interface Fix {
  rule: RuleResult;
  /** Its cases that went wrong. */
  cases: CaseResult[];
  /** The rules that go wrong by the same mistake. */
  followers: RuleResult[];
}

/** What fails the run, likely root causes first, with what follows from each folded into it. */
export function fixesOf(results: Results): Fix[] {
  return folded(results, results.fixFirst, isNewFailure);
}

/** The same for the advisories that follow from no failure. */
export function advisoriesOf(results: Results): Fix[] {
  const explained = new Set(fixesOf(results).flatMap(({ followers }) => followers));
  const own = results.rules.filter((rule) => rule.verdict === 'advisory' && !explained.has(rule));
  return folded(
    results,
    own.map(({ id }) => id),
    ({ verdict }) => verdict === 'advisory',
  );
}

function folded({ rules, cases }: Results, ids: readonly string[], isWrong: (result: CaseResult) => boolean): Fix[] {
  const wrong = group(mostTellingFirst(cases.filter(isWrong)), ({ rule }) => rule);
  const listed = ids.filter((id) => wrong.has(id)).map((id) => rules.find((rule) => rule.id === id)!);
  // An adapter that crashes or has been given up on errs in the same words for many rules.
  const errorsOf = ({ id, followsFrom }: RuleResult): string =>
    JSON.stringify([followsFrom, ...new Set(wrong.get(id)?.map(({ message }) => message ?? id) ?? [id])]);
  const firstWith = new Map(listed.toReversed().map((rule) => [errorsOf(rule), rule.id]));
  const causeOf = (rule: RuleResult): string =>
    listed.find(({ id }) => id === rule.followsFrom)?.id ?? firstWith.get(errorsOf(rule)) ?? rule.id;
  const byCause = group(rules, causeOf);
  return listed
    .filter((rule) => causeOf(rule) === rule.id)
    .map((rule) => ({
      rule,
      cases: wrong.get(rule.id)!,
      followers: byCause.get(rule.id)!.filter((other) => other !== rule),
    }));
}

/** How many cases had each verdict. A fuzz counts its inputs, as one of its cases stands for many. */
export function countsOf({ command, summary, cases }: Results): { noun: string; counts: [string, number][] } {
  const weigh = (verdict: string): number => sum(cases, (one) => (one.verdict === verdict ? (one.inputs ?? 1) : 0));
  return {
    noun: command === 'fuzz' ? 'input' : 'case',
    counts: Object.keys(summary).map((verdict) => [verdict, weigh(verdict)]),
  };
}

export function countsText(results: Results): string {
  const { noun, counts } = countsOf(results);
  return `${noun === 'case' ? 'Cases' : 'Inputs'}: ${counts.map(([verdict, count]) => `${count} ${verdict}`).join(', ')}`;
}

export function subjectName({ subject }: Results): string {
  return clipped(`${subject.name} ${subject.version}`.trim(), 200);
}

/** How a case went wrong, in a line. */
export function complaintOf({ divergence, expected, actual, message, verdict }: CaseResult): string {
  const values =
    expected === undefined ? undefined : `expected ${clipped(expected, 200)}, got ${clipped(actual ?? 'nothing', 200)}`;
  const parts = [divergence?.where, values, message].filter((part) => part !== undefined);
  return clipped(parts.join(': ') || verdict, 600);
}
