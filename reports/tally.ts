import type { CaseResult, Results, RuleResult } from '../harness/results/schema.js';
import { clipped } from './text.js';

export const RULE_VERDICTS = ['passed', 'failed', 'advisory', 'partial', 'unsupported'] as const;
export const GRADES = ['documented', 'inferred', 'assumed'] as const satisfies RuleResult['grade'][];

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

export function countOf(items: readonly { verdict: string }[], verdict: string): number {
  return items.filter((item) => item.verdict === verdict).length;
}

/** The grades that this run judged, from the strongest, each with its rules. */
export function rulesByGrade({ rules }: Results): [string, RuleResult[]][] {
  const groups = groupBy(rules, ({ grade }) => grade);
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
  /** Its failures that the baseline does not know. */
  cases: CaseResult[];
  /** The rules that fail by the same mistake. */
  followers: RuleResult[];
}

/** What fails the run, likely root causes first, with the failures that follow from each folded into it. */
export function fixesOf({ fixFirst, rules, cases }: Results): Fix[] {
  const failures = groupBy(mostTellingFirst(cases.filter(isNewFailure)), ({ rule }) => rule);
  const failed = fixFirst.filter((id) => failures.has(id)).map((id) => rules.find((rule) => rule.id === id)!);
  return failed
    .filter(({ followsFrom }) => !failed.some(({ id }) => id === followsFrom))
    .map((rule) => ({
      rule,
      cases: failures.get(rule.id)!,
      followers: failed.filter(({ followsFrom }) => followsFrom === rule.id),
    }));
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
