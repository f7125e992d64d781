import type { Rules } from '../field.js';
import type { Count } from './binomial.js';
import type { Distribution } from './distribution.js';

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
