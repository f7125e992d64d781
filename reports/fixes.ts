import { group } from 'd3-array';
import type { CaseResult, Results, RuleResult } from '../harness/results/schema.js';
import { isNewFailure, mostTellingFirst } from './tally.js';

/** One thing to put right. */
export interface Fix {
  rule: RuleResult;
  /** The cases that show it, the most telling first. */
  cases: CaseResult[];
  /** The other rules that go wrong by it. */
  followers: RuleResult[];
  diagnosis?: RuleResult['diagnosis'];
  /** For a crash or another error, the operations that it left unanswered. It says nothing about any rule. */
  unanswered?: string[];
  again?: string;
}

/** What fails the run: errors, and then mistakes with the likely root causes first. */
export function fixesOf(results: Results): Fix[] {
  const fresh = mostTellingFirst(results.cases.filter(isNewFailure));
  const errored = fresh.filter(({ verdict, notRun }) => verdict === 'errored' && !notRun);
  const failed = fresh.filter(({ verdict }) => verdict === 'failed');
  return [...errors(results, errored), ...mistakes(results, results.fixFirst, failed)];
}

/** The advisories that follow from no failure, those with a diagnosis first. */
export function advisoriesOf(results: Results): Fix[] {
  const explained = new Set(fixesOf(results).flatMap(({ followers, unanswered }) => (unanswered ? [] : followers)));
  const ids = results.rules.filter((rule) => rule.verdict === 'advisory' && !explained.has(rule)).map(({ id }) => id);
  const cases = mostTellingFirst(results.cases.filter(({ verdict }) => verdict === 'advisory'));
  return mistakes(results, ids, cases).sort((a, b) => Number(!a.diagnosis) - Number(!b.diagnosis));
}

/** How many cases were never tried, as the adapter had been given up. */
export function neverRun({ cases }: Results): number {
  return cases.filter(({ notRun }) => notRun).length;
}

/** The errors of one operation are taken for one, and so are those of operations that leave the same traceback. */
function errors({ rules }: Results, errored: readonly CaseResult[]): Fix[] {
  const byOperation = group(errored, ({ operation }) => operation).values();
  const alike = group(byOperation, ([first]) => first!.stderr ?? first!.operation).values();
  return [...alike].flatMap((groups) => {
    const cases = groups.flat();
    const ids = new Set(cases.map(({ rule }) => rule));
    const [rule, ...followers] = [...ids].flatMap((id) => rules.filter((rule) => rule.id === id));
    const unanswered = groups.flatMap(([first]) => first!.operation ?? []);
    return rule ? [{ rule, cases, followers, unanswered, again: cases[0]!.again }] : [];
  });
}

function mistakes({ rules }: Results, ids: readonly string[], wrong: readonly CaseResult[]): Fix[] {
  const casesOf = group(wrong, ({ rule }) => rule);
  const causeOf = ({ id, followsFrom }: RuleResult): string => followsFrom ?? id;
  const byCause = group(rules, causeOf);
  const listed = ids.filter((id) => casesOf.has(id)).flatMap((id) => rules.filter((rule) => rule.id === id));
  return [...group(listed, causeOf)].map(([cause, own]) => {
    // The misread rule may be only advisory, and then a rule that fails by it stands in.
    const rule = own.find(({ id }) => id === cause) ?? own[0]!;
    const kin = byCause.get(cause)!;
    const cases = casesOf.get(rule.id)!;
    return {
      rule,
      cases,
      followers: kin.filter((other) => other !== rule),
      diagnosis: kin.find(({ id }) => id === cause)?.diagnosis,
      again: rule.again ?? cases[0]!.again,
    };
  });
}

/** Without the cases that only repeat an earlier one's error or traceback. */
export function withoutRepeats(cases: readonly CaseResult[]): CaseResult[] {
  const firstOfEach = (all: readonly CaseResult[], field: 'message' | 'stderr'): CaseResult[] =>
    [...group(all, (result) => (result.verdict === 'errored' && result[field]) || result).values()].map(
      ([first]) => first!,
    );
  return firstOfEach(firstOfEach(cases, 'message'), 'stderr');
}
