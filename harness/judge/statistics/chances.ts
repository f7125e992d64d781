// The shapes of draw that the generation rules use, as trials.
import { range } from 'd3-array';
import type { Range } from '../../../engine/random/draws.js';
import { sum } from '../values.js';
import type { Recorder } from './distribution.js';

/** Each outcome's chance. */
export type Chances<Outcome = number> = ReadonlyMap<Outcome, number>;

/** Equal weights by default. An outcome that is listed twice counts twice. */
export function chancesOf<Outcome>(
  outcomes: readonly Outcome[],
  weights: readonly number[] = outcomes.map(() => 1),
): Chances<Outcome> {
  const chances = new Map<Outcome, number>();
  const total = sum(weights);
  outcomes.forEach((outcome, place) => chances.set(outcome, (chances.get(outcome) ?? 0) + weights[place]! / total));
  return chances;
}

/** Of the sum of one even draw from each range. */
export function chancesOfSum(ranges: readonly Range[]): Chances {
  return ranges.reduce(
    (before: Chances, { min, max }) => {
      const steps = [...before].flatMap(([total, chance]) =>
        range(min, max + 1).map((value) => [total + value, chance]),
      );
      return chancesOf(
        steps.map(([total]) => total!),
        steps.map(([, chance]) => chance!),
      );
    },
    chancesOf([0]),
  );
}

/** One draw among these outcomes. Any other has no chance at all. */
export function recordDraw<Outcome>(
  record: Recorder,
  drawn: unknown,
  chances: Chances<Outcome>,
  label: (outcome: Outcome) => string = String,
): void {
  for (const [outcome, chance] of chances) record(label(outcome), drawn === outcome, chance);
  record('anything else', !chances.has(drawn as Outcome), 0);
}

/** A choice that favours no candidate. Whatever its size, each is then as likely to be in it as any other. */
export function recordChoice<Candidate>(
  record: Recorder,
  chosen: readonly unknown[],
  candidates: readonly Candidate[],
  label: (candidate: Candidate) => string = String,
): void {
  const among = candidates.filter((candidate) => chosen.includes(candidate));
  for (const candidate of candidates)
    record(label(candidate), among.includes(candidate), among.length / candidates.length);
  record(
    'anything else',
    chosen.some((one) => !among.includes(one as Candidate)),
    0,
  );
}

/** Draws that are made anew each time. One that is made once and then kept has the right shares, but never changes. */
export function recordRepeats(record: Recorder, drawn: readonly unknown[], chances: Chances<unknown>): void {
  const chance = sum([...chances.values()].map((each) => each ** 2));
  for (let second = 1; second < drawn.length; second += 2) {
    const pair = drawn.slice(second - 1, second + 1);
    record('the same twice running', pair.includes(undefined) ? undefined : pair[0] === pair[1], chance);
  }
}
