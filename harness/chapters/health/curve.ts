// A wave's remaining health over time, worked out again from what was reported of its zombies.
import { COUNTED } from '../../../engine/battle/zombie.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Life } from '../../judge/play/lives.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { aliveUntil, isKing, mayLeaveAlive, mayPlaceItself } from '../../judge/play/zombies.js';
import { ANY_HEALTH, healthAtCreation } from '../strength/in-battle.js';

/** From this time on, so much is left, and so much has gone. */
export interface Step {
  time: number;
  left: Range;
  gone: Range;
}

export interface Curve {
  /** The zombies that the wave's actions created, counted or not. */
  members: Life[];
  /** The first is the wave's initial health. */
  steps: Step[];
  snapshot: Entry<'snapshot'> | undefined;
  /** How far truncation and float32 sums, which are inferred, can move a total. */
  rounding: number;
}

const NOTHING: Range = { min: 0, max: 0 };

/** HEALTH-02 */
export function reports({ asked: { flags = COUNTED } }: Life): boolean {
  return (flags & COUNTED) !== 0;
}

/** Undefined if the play does not tell. HEALTH-06 */
export function isRejected(play: Play, life: Life): boolean | undefined {
  if (life.first.rejected || life.first.died?.cause === 'rejection') return true;
  const wasPlaced = life.events.some((entry) => entry.event === 'moved' && entry.cause === 'placement');
  if (play.logs('rejected') || !mayPlaceItself(life) || wasPlaced) return false;
  const endsAtOnce = !play.isBefore(life.created.time, Math.min(life.endedAt, aliveUntil(play, life)));
  return endsAtOnce && (isKing(life) || life.endedAt < Infinity || mayLeaveAlive(play, life)) ? undefined : false;
}

/** One zombie's share of the curve. HEALTH-03, HEALTH-04, HEALTH-07 */
function stepsOf(play: Play, life: Life, start: number): Step[] {
  const rejected = isRejected(play, life);
  if (rejected || !reports(life)) return [];
  const whole = healthAtCreation(play, life);
  // A summoned zombie may or may not count, and was no part of the initial health.
  const isExtra = life.origin === 'summoned';
  const initial = isExtra ? NOTHING : { min: rejected === undefined ? 0 : whole.min, max: whole.max };
  const isExact = play.logs('harmed') && !isExtra && rejected === false;
  const steps: Step[] = [];
  const add = (time: number, min: number, max: number): unknown => {
    const gone = { min: isExtra ? 0 : Math.max(0, initial.min - max), max: Math.max(0, initial.max - min) };
    return steps.push({ time, left: { min, max }, gone });
  };
  if (isExtra) add(life.created.time, 0, whole.max);
  else steps.push({ time: -Infinity, left: initial, gone: NOTHING });
  if (!isExact && !isExtra)
    steps.push({ time: start, left: { min: 0, max: whole.max }, gone: { min: 0, max: whole.max } });

  for (const entry of life.events) {
    if (entry.event !== 'harmed' || entry.time > life.endedAt) continue;
    const { body, helmet = life.sheet.HelmHitpoints || !life.type ? undefined : 0 } = entry;
    const known = (body ?? 0) + (helmet ?? 0);
    add(entry.time, isExact ? known : 0, body === undefined || helmet === undefined ? whole.max : known);
  }
  const { died, erased } = life.first;
  // How soon a removed zombie stops counting is assumed.
  const [doubtful, over] = [
    Math.max(start, aliveUntil(play, life)),
    Math.min(died?.time ?? Infinity, erased?.time ?? Infinity),
  ];
  if (doubtful < over) add(doubtful, 0, steps.at(-1)!.left.max);
  if (over < Infinity) add(over, 0, 0);
  return steps;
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
  return [{ time: -Infinity, health: total }, ...reports].map(({ time, health }) => ({
    time,
    left: { min: health!, max: health! },
    gone: { min: total - health!, max: total - health! },
  }));
}

/** The events of a kind that fall to one wave: by their own word, or else by their place in the list. */
export function ofWave<Each extends Entry & { wave?: number }>(
  play: Play,
  entries: readonly Each[],
  wave: number,
): Each[] {
  return entries.filter(
    (entry) => (entry.wave ?? play.starts.findLast(({ index }) => index < entry.index)?.wave ?? 0) === wave,
  );
}

/** One for each wave that started, from its zombies alone. */
export const curvesOf = derived((play) =>
  play.starts.map(({ wave, time }, place): Curve => {
    const members = play.lives.filter((life) => life.wave === wave);
    const until = play.starts[place + 1]?.time ?? Infinity;
    const summoned = play.lives.filter(
      ({ origin, created }) => origin === 'summoned' && created.time >= time && created.time <= until,
    );
    const isUnseen = !play.logs('created') || !play.isBefore(time, play.end);
    const unknown = { min: 0, max: ANY_HEALTH };
    const shares = [...members, ...summoned].map((life) => stepsOf(play, life, time));
    const steps = isUnseen ? [{ time: -Infinity, left: unknown, gone: unknown }] : summed(shares);
    const total = steps[0]!.left.max;
    const isWhole = total < 2 ** 24 && shares.flat().every(({ left }) => left.min % 1 === 0 && left.max % 1 === 0);
    // A log may round what it prints.
    const rounding = isWhole && play.request ? 0 : members.length + total * (1e-5 + 1e-7 * members.length);
    return { members, steps, snapshot: ofWave(play, play.all('snapshot'), wave)[0], rounding };
  }),
);

/** The curve that the clock is held to. */
export function clockCurve(play: Play, place: number): Curve {
  const curve = curvesOf(play)[place]!;
  const total = curve.snapshot?.total;
  if ((play.logs('harmed') && play.logs('created')) || !play.logs('health') || total === undefined) return curve;
  const reports = ofWave(play, play.all('health'), play.starts[place]!.wave);
  return reports.some(({ health }) => health === undefined)
    ? curve
    : { ...curve, steps: reportedSteps(total, reports), rounding: 0 };
}
