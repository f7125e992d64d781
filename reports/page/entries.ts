import { group } from 'd3-array';
import type { CaseResult, Coverage, RuleResult } from '../../harness/results/schema.js';
import type { ExplainedRule } from '../../harness/rules/explained.js';
import { advisoriesOf, fixesOf, withoutRepeats } from '../fixes.js';
import type { Depicted } from '../pictures/depicted.js';
import type { Report } from '../report.js';
import { mostTellingFirst } from '../tally.js';
import type { Verdict } from './parts.js';

// However much fails, the page stays small: results.json has the rest.
const MOST_RULES_IN_DEPTH = 24;
const MOST_RULES_WITH_PICTURES = 8;
const MOST_CASES_IN_DEPTH = 3;

/** A rule, and all that the page says about it. */
export interface Entry extends ExplainedRule {
  verdict: Verdict;
  result?: RuleResult;
  coverage?: Coverage['rules'][number];
  /** Every case that counts for or against it. */
  cases: CaseResult[];
  /** Its failures, errors and advisories, the most telling first. */
  wrong: CaseResult[];
  /** Those of them that are shown in full. */
  shown: CaseResult[];
  /** The one whose level or battle is drawn. */
  pictured?: { result: CaseResult; pictures: Depicted[] };
}

export function entriesOf(report: Report): Entry[] {
  const { results, rules } = report;
  const counted = results.cases.flatMap((result) => (result.rules ?? [result.rule]).map((id) => ({ id, result })));
  const byRule = group(counted, ({ id }) => id);
  const advisories = results.rules.filter(({ verdict }) => verdict === 'advisory').map(({ id }) => id);
  const leading = [...fixesOf(results), ...advisoriesOf(results)].map(({ rule }) => rule.id);
  const urgency = [...new Set([...leading, ...results.fixFirst, ...advisories])];

  const entries = rules.map((rule): Entry => {
    const result = results.rules.find(({ id }) => id === rule.id);
    const cases = (byRule.get(rule.id) ?? []).map(({ result }) => result);
    const wrong = mostTellingFirst(cases.filter(wentWrong));
    return {
      ...rule,
      verdict: result?.verdict ?? 'not-run',
      result,
      coverage: results.coverage?.rules.find(({ id }) => id === rule.id),
      cases,
      wrong,
      shown: oneOfEachKindFirst(withoutRepeats(wrong)).slice(
        0,
        urgency.indexOf(rule.id) < MOST_RULES_IN_DEPTH ? MOST_CASES_IN_DEPTH : 1,
      ),
    };
  });
  let room = MOST_RULES_WITH_PICTURES;
  for (const entry of urgency.flatMap((id) => entries.filter((entry) => entry.id === id))) {
    const drawn = room > 0 ? entry.shown.map((result) => ({ result, pictures: picturesOf(result, report) })) : [];
    entry.pictured = drawn.find(({ pictures }) => pictures.length > 0);
    if (entry.pictured) room--;
  }
  return entries;
}

function wentWrong({ verdict, notRun }: CaseResult): boolean {
  return ['failed', 'errored', 'advisory'].includes(verdict) && !notRun;
}

/** What can be drawn of a case: nothing, one picture, or expected and actual. */
function picturesOf({ id, exchange, divergence }: CaseResult, { depict, plays }: Report): Depicted[] {
  if (plays?.has(id)) return [plays.get(id)!];
  if (!exchange || !divergence) return [];
  const [expected, actual] = [depict(exchange, 'expected', divergence), depict(exchange, 'actual', divergence)];
  return expected && actual ? [expected, actual] : [];
}

/** A scenario says what is wrong, and a trace what it does to a whole level: the reader should get both. */
function oneOfEachKindFirst(cases: readonly CaseResult[]): CaseResult[] {
  const firsts = [...group(cases, ({ kind }) => kind).values()].map(([first]) => first!);
  return [...new Set([...firsts, ...cases])];
}
