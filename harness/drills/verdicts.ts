// Turns the answers to a drill into its cases.
import type { RuleId } from '../../engine/rule-id.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import { inspectReply } from '../chapters/battle/invariants.js';
import { DRILLS } from '../chapters/drills.js';
import { isMasked, MASKED, missingOutput, verdictOn, type Verdict } from '../check/forced.js';
import type { GoldenOptions } from '../golden/run.js';
import type { Inspection } from '../judge/inspection.js';
import type { Play } from '../judge/play/play.js';
import { surveyOf } from '../judge/statistics/survey.js';
import { FALSE_ACCUSATION_BOUND, surveyCases } from '../judge/statistics/verdicts.js';
import type { CaseResult } from '../results/schema.js';
import { gradeOf } from '../rules/registry.js';
import type { Drill } from './drill.js';

/** The levels' distributions have the other half of the bound. */
const SIGNIFICANCE = FALSE_ACCUSATION_BOUND / 2 / DRILLS.flatMap(({ distributions }) => distributions).length;
/** A drill asks whether a range is reached at all. How often exactly is for an audit. */
const WIDEST_BLIND_SPOT = 0.55;

type Reviewed = { exchange: Exchange; play: Play; seen: Inspection };

/** A subject that pays no heed to its seeds plays one battle over and over, which is still only one sample. */
function distinct(reviewed: readonly Reviewed[]): Play[] {
  const keyOf = ({ exchange: { op, answer } }: Reviewed, place: number): string | number =>
    op === 'battle.run' ? JSON.stringify(answer) : place;
  return [...new Map(reviewed.map((one, place) => [keyOf(one, place), one.play])).values()];
}

function reviewOf(drill: Drill, exchange: Exchange): Reviewed[] {
  const { input, answer } = exchange;
  return answer.kind === 'output' ? [{ exchange, ...inspectReply(drill.op, input, answer.output) }] : [];
}

function caseOf({ id, rule, title, op }: Drill, about: RuleId, verdict: Verdict): CaseResult {
  const caseId = about === rule ? id : `${id}+${about}`;
  return { id: caseId, kind: 'forced', rule: about, grade: 'documented', title, operation: op, ...verdict };
}

/** One verdict for each rule that was broken. A waived finding gives way to one that is not. */
function breachesIn(reviewed: readonly Reviewed[], options: GoldenOptions): Map<RuleId, Verdict> {
  const verdicts = new Map<RuleId, Verdict>();
  for (const { exchange, seen } of reviewed) {
    for (const finding of seen.certain) {
      if (verdicts.get(finding.rule)?.verdict === 'failed' || options.ignore?.includes(finding.aspect)) continue;
      verdicts.set(finding.rule, verdictOn(finding, exchange, options));
    }
  }
  return verdicts;
}

function firstMissing(exchanges: readonly Exchange[]): Verdict | undefined {
  for (const exchange of exchanges) {
    if (exchange.answer.kind !== 'output') return missingOutput(exchange, exchange.answer);
  }
  return undefined;
}

/** Unless every request was answered, no answer is a sample. */
function distributionCases(
  drill: Drill,
  reviewed: readonly Reviewed[],
  isWhole: boolean,
  options: GoldenOptions,
): CaseResult[] {
  const distributions = drill.distributions.filter(({ rule }) => !isMasked(rule, options));
  const survey = surveyOf(distributions, isWhole && distributions.length > 0 ? distinct(reviewed) : []);
  const broken = reviewed.flatMap(({ seen }) => seen.certain.map(({ rule }) => rule));
  const terms = { prefix: `${drill.id}+`, significance: SIGNIFICANCE, widestBlindSpot: WIDEST_BLIND_SPOT };
  return surveyCases(survey, broken, options.require, terms).map((result) => ({ ...result, operation: drill.op }));
}

/** Of a drill whose every request was answered, and whose own rule was not broken. */
function unbrokenVerdict(
  rule: RuleId,
  borneOut: readonly RuleId[],
  often: readonly CaseResult[],
  options: GoldenOptions,
): Verdict | undefined {
  if (borneOut.includes(rule)) return { verdict: 'passed', rules: [...new Set([rule, ...borneOut])] };
  // A rule that only says how often is borne out by its distribution.
  if (often.some((result) => result.rule === rule)) return undefined;
  if (isMasked(rule, options)) return MASKED;
  return { verdict: 'unsupported', message: 'the events that were reported do not show it' };
}

export function judgeDrill(drill: Drill, exchanges: readonly Exchange[], options: GoldenOptions): CaseResult[] {
  const reviewed = exchanges.flatMap((exchange) => reviewOf(drill, exchange));
  const breaches = breachesIn(reviewed, options);
  const missing = firstMissing(exchanges);
  const often = distributionCases(drill, reviewed, !missing, options);
  const checked = new Set(reviewed.flatMap(({ seen }) => [...seen.checked]));
  const borneOut = [...checked].filter(
    (rule) => !breaches.has(rule) && !isMasked(rule, options) && gradeOf(rule) === 'documented',
  );
  const own = breaches.has(drill.rule) ? undefined : (missing ?? unbrokenVerdict(drill.rule, borneOut, often, options));
  const failures = [...breaches].map(([rule, verdict]) => caseOf(drill, rule, verdict));
  return [...(own ? [caseOf(drill, drill.rule, own)] : []), ...failures, ...often];
}
