import { sort } from 'd3-array';
import { clamp } from '../../../engine/float32.js';
import type { Range } from '../../../engine/random/draws.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { expectedShare, percent } from '../../../language/text.js';
import { isRequired, type Grade } from '../../../language/grades.js';
import type { CaseResult } from '../../results/schema.js';
import { chapterOf, gradeOf } from '../../rules/registry.js';
import type { Rules } from '../field.js';
import { blindRangeOf, pValueOf, type Count } from './binomial.js';
import { topBy, type Distribution } from './distribution.js';
import type { Survey, Tally } from './survey.js';

/** The most that the chance of any false accusation in a run can be. */
export const FALSE_ACCUSATION_BOUND = 0.0002;

/** How a run judges its distributions. */
export interface Terms {
  /** What its cases' IDs start with. */
  prefix: string;
  /** Each distribution's equal part of the bound, whether or not the run gets to use it. Its bins divide that. */
  significance: number;
  /** A test that could miss a share this far off has shown nothing. Without it, the caller says what is enough. */
  widestBlindSpot?: number;
}

/** It is over before anything is drawn, so no share rests on it. */
const COUNTDOWN: RuleId = 'CLOCK-01';
const MOST_BINS_SHOWN = 12;
/** The two ends of a narrower one would print alike. */
const NARROWEST_RANGE = 0.001;

type Outcome = Pick<CaseResult, 'verdict' | 'expected' | 'actual' | 'message' | 'blockedBy' | 'distribution'>;

function whyNotJudged({ samples, hidden, leftOut }: Tally, blocker?: string): Outcome | undefined {
  if (blocker)
    return {
      verdict: 'inconclusive',
      blockedBy: blocker,
      message: `how often cannot be judged until ${blocker} holds`,
    };
  if (samples > 0) return undefined;
  return hidden
    ? { verdict: 'unsupported', message: hidden }
    : { verdict: 'inconclusive', message: `how often was not tested, as ${leftOut}` };
}

/** The first of these broken rules that a distribution's expectations rest on. */
export function blockerOf({ restsOn }: Pick<Distribution<never>, 'restsOn'>, broken: Rules): RuleId | undefined {
  return broken.find((id) => id !== COUNTDOWN && restsOn.some((chapter) => chapter === chapterOf(id)));
}

/** A case for each distribution that the samples bear on. `broken` are the rules that some sample broke outright. */
export function surveyCases<Sample>(survey: Survey<Sample>, broken: Rules, require: Grade, terms: Terms): CaseResult[] {
  const cases: CaseResult[] = [];
  for (const [{ name, rule, title, restsOn, follows }, tally] of survey) {
    if (tally.samples === 0 && !tally.hidden && !tally.leftOut) continue;
    // Leaving out the samples with findings skews the rest, which would put the blame on a second rule.
    const cause = cases.find((earlier) => earlier.rule === follows && earlier.verdict === 'failed');
    const blocker = cause?.rule ?? blockerOf({ restsOn }, broken);
    const grade = gradeOf(rule);
    const outcome = whyNotJudged(tally, blocker) ?? judge(tally, isRequired(grade, require), terms);
    cases.push({ id: `${terms.prefix}${name}`, kind: 'audit', rule, grade, title, ...outcome });
  }
  return cases;
}

/** Where the rules allow a range, the expected share is the point of it that is nearest to the observed one. */
function sharesOf({ hits, trials, expected }: Count): { observed: number; expected: number; allowed?: Range } {
  const allowed = { min: expected.min / trials, max: expected.max / trials };
  const observed = hits / trials;
  const isRange = allowed.max - allowed.min >= NARROWEST_RANGE;
  return { observed, expected: clamp(observed, allowed.min, allowed.max), ...(isRange && { allowed }) };
}

let numeric: Intl.Collator | undefined;

function judge({ samples, bins }: Tally, canFail: boolean, { significance, widestBlindSpot }: Terms): Outcome {
  const collator = (numeric ??= new Intl.Collator('en', { numeric: true }));
  const inOrder = [...bins].sort(([a], [b]) => collator.compare(a, b));
  const tested = inOrder.map(([label, count]) => ({
    label,
    count,
    shares: sharesOf(count),
    pValue: Math.min(1, pValueOf(count) * bins.size),
  }));
  const worst = topBy(tested, ({ pValue }) => -pValue);
  const fullest = topBy(tested, ({ count }) => count.trials);

  const others = sort(
    tested.filter((bin) => bin !== fullest),
    ({ count }) => pValueOf(count),
  );
  const shown = tested.filter((bin) => others.indexOf(bin) < MOST_BINS_SHOWN - 1);
  const distribution = {
    samples,
    pValue: worst.pValue,
    bins: shown.map(({ label, shares, count }) => ({ label, ...shares, trials: count.trials })),
  };

  if (worst.pValue <= significance) {
    return {
      verdict: canFail ? 'failed' : 'advisory',
      expected: `${worst.label}: ${expectedShare(worst.shares)}`,
      actual: `${percent(worst.shares.observed)}, ${worst.count.hits} of ${worst.count.trials} (p = ${worst.pValue.toPrecision(2)})`,
      distribution,
    };
  }
  if (widestBlindSpot === undefined) return { verdict: 'passed', distribution };

  const blind = blindRangeOf(fullest.count, significance / bins.size);
  const blindSpot = `A true share from ${percent(blind.min)} to ${percent(blind.max)} could have passed (${fullest.label}).`;
  const { min, max } = fullest.count.expected;
  const couldNotFail = blind.min === 0 && blind.max === 1;
  const isBlind =
    couldNotFail ||
    Math.max(min / fullest.count.trials - blind.min, blind.max - max / fullest.count.trials) > widestBlindSpot;
  return isBlind
    ? {
        verdict: 'inconclusive',
        message: 'too few samples to tell how often',
        distribution: { ...distribution, blindSpot },
      }
    : { verdict: 'passed', distribution: { ...distribution, blindSpot } };
}
