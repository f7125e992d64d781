import { group, sum } from 'd3-array';
import type { CaseResult, Results, RuleResult } from '../harness/results/schema.js';
import { GRADES, OWN_PREFIX, type Grade } from '../language/grades.js';
import { clipped } from '../language/text.js';
import { valuesOf } from './excerpts.js';

export const RULE_VERDICTS = [
  'passed',
  'failed',
  'advisory',
  'partial',
  'unsupported',
  'inconclusive',
  'waived',
] as const;

export type ShownGrade = Grade | 'own';
type Graded = Pick<RuleResult, 'id' | 'grade'>;

/** A team's untagged rule or case counts as a documented one does, but the analysis does not state it. */
export function shownGrade({ id, grade }: Graded): ShownGrade {
  return grade === 'documented' && id.startsWith(OWN_PREFIX) ? 'own' : grade;
}

/** The three grades, and `own` if one of these rules has it. */
export function gradesFor(rules: readonly Graded[]): readonly ShownGrade[] {
  return rules.map(shownGrade).includes('own') ? [...GRADES, 'own'] : GRADES;
}

export function countOf(items: readonly { verdict: string }[], verdict: string): number {
  return items.filter((item) => item.verdict === verdict).length;
}

/** The grades that this run judged, from the strongest, each with its rules. */
export function rulesByGrade({ rules }: Results): [ShownGrade, RuleResult[]][] {
  const groups = group(rules, shownGrade);
  return gradesFor(rules).flatMap((grade) => (groups.has(grade) ? [[grade, groups.get(grade)!]] : []));
}

export function isNewFailure({ verdict, baselined }: CaseResult): boolean {
  return (verdict === 'failed' || verdict === 'errored') && !baselined;
}

/** New failures come before known ones, and a scenario before a trace, as it shows its rule alone. */
export function mostTellingFirst(cases: readonly CaseResult[]): CaseResult[] {
  const rank = (result: CaseResult): number => (isNewFailure(result) ? 0 : 2) + (result.kind === 'scenario' ? 0 : 1);
  return cases.toSorted((a, b) => rank(a) - rank(b));
}

/** How many cases had each verdict. A fuzz counts its inputs, as one of its cases stands for many. */
export function countsOf({ command, summary, cases }: Results): {
  noun: 'input' | 'case';
  counts: [CaseResult['verdict'], number][];
} {
  const weigh = (verdict: string): number => sum(cases, (one) => (one.verdict === verdict ? (one.inputs ?? 1) : 0));
  return {
    noun: command === 'fuzz' ? 'input' : 'case',
    counts: (Object.keys(summary) as CaseResult['verdict'][]).map((verdict) => [verdict, weigh(verdict)]),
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
export function complaintOf(
  result: CaseResult,
  longestValue = 200,
  contrast = (expected: string, actual: string) => `expected ${expected}, got ${actual}`,
): string {
  const { divergence, message, verdict } = result;
  const values = valuesOf(result, longestValue);
  const parts = [divergence?.where, values && contrast(values.expected, values.actual), message];
  return clipped(parts.filter((part) => part !== undefined).join(': ') || verdict, 3 * longestValue + 100);
}

/** The results with the titles and chapters that these rules have, which may be in another language. */
export function withTitlesOf(
  rules: readonly Pick<RuleResult, 'id' | 'title' | 'chapter'>[],
  results: Results,
): Results {
  const titles = new Map(rules.map(({ id, title, chapter }) => [id, { title, chapter }]));
  return { ...results, rules: results.rules.map((rule) => ({ ...rule, ...titles.get(rule.id) })) };
}

export function idsOf(rules: readonly RuleResult[]): string {
  return rules.map(({ id }) => id).join(', ');
}
