import { sort } from 'd3-array';
import type { RuleId } from '../../engine/rule-id.js';
import { isRequired, type Grade } from '../../protocol/grades.js';
import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import { ROW_DISTRIBUTIONS } from '../chapters/rows/distributions.js';
import type { Rules } from '../judge/field.js';
import type { CaseResult } from '../results/schema.js';
import { chapterOf, gradeOf } from '../rules/registry.js';
import { blindRangeOf, pValueOf, type Count } from './binomial.js';
import { topBy, type Distribution } from './distribution.js';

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

export const AUDIT: Terms = {
  prefix: 'audit.',
  significance: FALSE_ACCUSATION_BOUND / (LEVEL_DISTRIBUTIONS.length + ROW_DISTRIBUTIONS.length),
  widestBlindSpot: 0.3,
};
const MOST_BINS_SHOWN = 12;

type Outcome = Pick<CaseResult, 'verdict' | 'expected' | 'actual' | 'message' | 'blockedBy' | 'distribution'>;

/** What has been counted for one distribution. */
export interface Tally {
  /** The samples that gave it a trial. */
  samples: number;
  bins: Map<string, Count>;
  /** Why some sample could give none. */
  hidden?: string;
  /** Why the samples that might have given one were left out. */
  leftOut?: string;
}

function tallyInto<Sample>(tally: Tally, distribution: Distribution<Sample>, sample: Sample): void {
  let counted = false;
  const hidden = distribution.observe(sample, (label, happened, chance) => {
    let count = tally.bins.get(label);
    if (!count)
      tally.bins.set(
        label,
        (count = { trials: 0, hits: 0, unknown: 0, sequential: distribution.sequential, expected: { min: 0, max: 0 } }),
      );
    count.trials++;
    if (happened === undefined) count.unknown!++;
    else count.hits += Number(happened);
    count.expected.min += typeof chance === 'number' ? chance : chance.min;
    count.expected.max += typeof chance === 'number' ? chance : chance.max;
    counted = true;
  });
  if (counted) tally.samples++;
  if (hidden) tally.hidden ??= hidden;
}

/** Some distributions, and what has been counted for each. */
export type Survey<Sample> = Map<Distribution<Sample>, Tally>;

export function surveyOf<Sample>(
  distributions: readonly Distribution<Sample>[],
  samples: readonly Sample[] = [],
): Survey<Sample> {
  const survey: Survey<Sample> = new Map(
    distributions.map((distribution) => [distribution, { samples: 0, bins: new Map() }]),
  );
  for (const sample of samples) addSample(survey, sample);
  return survey;
}

export function addSample<Sample>(survey: Survey<Sample>, sample: Sample): void {
  for (const [distribution, tally] of survey) tallyInto(tally, distribution, sample);
}

/** Adds what another survey has counted. Its samples may have stopped where they did because of how they fell. */
export function addSurvey<Sample>(survey: Survey<Sample>, other: Survey<Sample>): void {
  for (const [distribution, { samples, bins, hidden }] of other) {
    const tally = survey.get(distribution)!;
    tally.samples += samples;
    tally.hidden ??= hidden;
    for (const [label, count] of bins)
      tally.bins.set(label, { ...together(count, tally.bins.get(label)), sequential: true });
  }
}

/** Allows for samples that were cut off, as `whole` others were not: each of their trials may have fallen either way. */
export function addDoubt({ bins }: Tally, cutOff: number, whole: number): void {
  for (const [label, count] of bins) {
    const trials = cutOff * Math.ceil(count.trials / whole);
    const [min, max] = [count.expected.min, count.expected.max].map((sum) => (sum / count.trials) * trials);
    bins.set(label, together(count, { trials, hits: 0, unknown: trials, expected: { min: min!, max: max! } }));
  }
}

function together(count: Count, other: Count | undefined): Count {
  const both = (read: (count: Count) => number | undefined): number =>
    (read(count) ?? 0) + ((other && read(other)) ?? 0);
  return {
    ...count,
    trials: both(({ trials }) => trials),
    hits: both(({ hits }) => hits),
    unknown: both(({ unknown }) => unknown),
    expected: { min: both(({ expected }) => expected.min), max: both(({ expected }) => expected.max) },
  };
}

/** Samples that bore on these rules were left out. A distribution that this left without any then says so. */
export function noteLeftOut<Sample>(survey: Survey<Sample>, rules: Rules, why: string): void {
  for (const [{ rule }, tally] of survey) if (rules.includes(rule)) tally.leftOut ??= why;
}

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
  return broken.find((id) => restsOn.some((chapter) => chapter === chapterOf(id)));
}

/** A case for each distribution that the samples bear on. `broken` are the rules that some sample broke outright. */
export function surveyCases<Sample>(
  survey: Survey<Sample>,
  broken: Rules,
  require: Grade,
  terms = AUDIT,
): CaseResult[] {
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

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

let numeric: Intl.Collator | undefined;

function judge({ samples, bins }: Tally, canFail: boolean, { significance, widestBlindSpot }: Terms): Outcome {
  const collator = (numeric ??= new Intl.Collator('en', { numeric: true }));
  const inOrder = [...bins].sort(([a], [b]) => collator.compare(a, b));
  const tested = inOrder.map(([label, count]) => ({
    label,
    count,
    observed: count.hits / count.trials,
    expected: (count.expected.min + count.expected.max) / 2 / count.trials,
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
    bins: shown.map(({ label, observed, expected, count }) => ({ label, observed, expected, trials: count.trials })),
  };

  if (worst.pValue <= significance) {
    return {
      verdict: canFail ? 'failed' : 'advisory',
      expected: `${worst.label}: ${percent(worst.expected)}`,
      actual: `${percent(worst.observed)}, ${worst.count.hits} of ${worst.count.trials} (p = ${worst.pValue.toPrecision(2)})`,
      distribution,
    };
  }
  if (widestBlindSpot === undefined) return { verdict: 'passed', distribution };

  const blind = blindRangeOf(fullest.count, significance / bins.size);
  const blindSpot = `A true share from ${percent(blind.min)} to ${percent(blind.max)} could have passed (${fullest.label}).`;
  const { min, max } = fullest.count.expected;
  const isBlind =
    Math.max(min / fullest.count.trials - blind.min, blind.max - max / fullest.count.trials) > widestBlindSpot;
  return isBlind
    ? {
        verdict: 'inconclusive',
        message: 'too few samples to tell how often',
        distribution: { ...distribution, blindSpot },
      }
    : { verdict: 'passed', distribution: { ...distribution, blindSpot } };
}
