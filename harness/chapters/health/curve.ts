// A wave's remaining health over time, worked out again from what was reported of its zombies.
import type { Range } from '../../../engine/random/draws.js';
import type { Life } from '../../judge/play/lives.js';
import { derived, ofWave, type Play, type Start } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { exactly } from '../../judge/play/uniform.js';
import { ANY_HEALTH } from '../strength/health.js';
import { NOTHING, shareOfHealth, type Step } from './shares.js';

export interface Curve {
  /** The zombies that the wave's actions created, counted or not. */
  members: Life[];
  /** The first is the wave's initial health. */
  steps: Step[];
  snapshot: Entry<'snapshot'> | undefined;
  /** How far truncation and float32 sums, which are inferred, can move a total. */
  rounding: number;
}

/** Up to here, a float32 holds every whole number. */
const EXACT_IN_FLOAT32 = 2 ** 24;
const UNKNOWN: Step = { time: -Infinity, left: { min: 0, max: ANY_HEALTH }, gone: { min: 0, max: ANY_HEALTH } };

export function initialHealthOf({ steps }: Pick<Curve, 'steps'>): Range {
  return steps[0]!.left;
}

function summed(shares: readonly Step[][]): Step[] {
  const none: Step = { time: -Infinity, left: NOTHING, gone: NOTHING };
  const changes = shares.flatMap((steps) => steps.map((step, index) => ({ step, before: steps[index - 1] ?? none })));
  changes.sort((a, b) => (a.step.time === b.step.time ? 0 : a.step.time - b.step.time));
  const moved = (sum: Range, from: Range, to: Range): Range => ({
    min: sum.min + to.min - from.min,
    max: sum.max + to.max - from.max,
  });
  const steps = [none];
  for (const { step, before } of changes) {
    const last = steps.at(-1)!;
    if (last.time === step.time) steps.pop();
    steps.push({
      time: step.time,
      left: moved(last.left, before.left, step.left),
      gone: moved(last.gone, before.gone, step.gone),
    });
  }
  return steps;
}

/** A game that logs its own totals, and not each hit, is taken at its word. */
function reportedSteps(total: number, reports: readonly Entry<'health'>[]): Step[] {
  const step = (time: number, left: number): Step => ({ time, left: exactly(left), gone: exactly(total - left) });
  return [step(-Infinity, total), ...reports.map(({ time, health }) => step(time, health!))];
}

/** A trace's sums of whole numbers are exact. A log may round what it prints. */
function roundingOf(play: Play, shares: readonly Step[][], total: number, count: number): number {
  const isWhole = ({ left }: Step): boolean => left.min % 1 === 0 && left.max % 1 === 0;
  const isExact = play.request && total < EXACT_IN_FLOAT32 && shares.every((steps) => steps.every(isWhole));
  return isExact ? 0 : count + total * (1e-5 + 1e-7 * count);
}

function curveOf(play: Play, { wave, time }: Start, until: number): Curve {
  const members = play.lives.filter((life) => life.wave === wave);
  const summoned = play.lives.filter(
    ({ origin, created }) => origin === 'summoned' && created.time >= time && created.time <= until,
  );
  const shares = [...members, ...summoned].map((life) => shareOfHealth(play, life, time));
  const isSeen = play.logs('created') && play.isBefore(time, play.end);
  const steps = isSeen ? summed(shares) : [UNKNOWN];
  const rounding = roundingOf(play, shares, initialHealthOf({ steps }).max, members.length);
  return { members, steps, snapshot: ofWave(play, play.all('snapshot'), wave)[0], rounding };
}

/** One for each wave that started, from its zombies alone. */
export const curvesOf = derived((play) =>
  play.starts.map((start, place) => curveOf(play, start, play.starts[place + 1]?.time ?? Infinity)),
);

/** The curve that the clock is held to. */
export function clockCurve(play: Play, place: number): Curve {
  const curve = curvesOf(play)[place]!;
  const total = curve.snapshot?.total;
  const showsEachHit = play.logs('harmed') && play.logs('created');
  if (showsEachHit || !play.logs('health') || total === undefined) return curve;
  const reports = ofWave(play, play.all('health'), play.starts[place]!.wave);
  if (reports.some(({ health }) => health === undefined)) return curve;
  return { ...curve, steps: reportedSteps(total, reports), rounding: 0 };
}
