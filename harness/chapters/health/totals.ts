// Holds the totals that a play reports to those that its zombies add up to.
import type { EventKind } from '../../../engine/battle/events.js';
import { LARGEST_INT } from '../../../engine/battle/health.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Inspection, Suspect } from '../../judge/inspection.js';
import { breachInWave } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { ofWave, type Play } from '../../judge/play/play.js';
import { sum } from '../../judge/values.js';
import { healthAtCreation } from '../strength/health.js';
import { initialHealthOf, type Curve } from './curve.js';
import { isCounted, isDying, isRejected, shareOfHealth, type Step } from './shares.js';

export function healthText({ min, max }: Range): string {
  return max - min < 1 ? String(Math.round(min)) : `${Math.round(min)} to ${Math.round(max)}`;
}

/** When it died in another state than the usual one, if it did. HEALTH-04 */
function oddDeathOf({ first: { died } }: Life): number {
  return died && (died.state ?? 'ZS_Die') !== 'ZS_Die' ? died.time : Infinity;
}

/** What those who have died, and are still on the board, had left. HEALTH-04 */
function healthOfTheDying(play: Play, members: readonly Life[], time: number): number {
  const dying = members.filter((life) => isDying(life, time));
  return sum(dying.map((life) => shareOfHealth(play, life, life.created.time).at(-2)?.left.max ?? 0));
}

/** The rules that bear on a total at this time. `error` is by how much it is wrong. */
function suspectsAt(play: Play, { members, rounding }: Curve, time: number, error: number): Suspect[] {
  const isThere = (life: Life): boolean => life.created.time <= time && life.endedAt > time;
  const isOffBy = (amount: number): boolean => Math.abs(amount - error) <= rounding + 1;
  const healthOf = (lives: readonly Life[]): number => sum(lives.map((life) => healthAtCreation(play, life).max));
  const someHas = (kind: EventKind): boolean =>
    members.some((life) => isThere(life) && (life.first[kind]?.time ?? Infinity) <= time);

  const rejected = members.filter((life) => isRejected(play, life));
  const uncounted = members.filter((life) => !isCounted(life));
  const helmets = sum(members.map(({ created }) => created.helmet ?? 0));
  const ofTheDying = healthOfTheDying(play, members, time);
  const strangers = play.lives.filter((life) => isThere(life) && life.wave !== members[0]?.wave);
  const surfaced = strangers.filter(({ first }) => (first['pipe-left']?.time ?? Infinity) <= time);
  return [
    ['HEALTH-06', rejected.length > 0, isOffBy(healthOf(rejected))],
    ['HEALTH-02', helmets > 0 || uncounted.length > 0, isOffBy(-helmets) || isOffBy(healthOf(uncounted))],
    ['HEALTH-04', ofTheDying > 0, error > 0 && error <= ofTheDying + rounding + 1],
    ['PIPE-08', someHas('pipe-entered'), error < 0],
    ['HEALTH-04', someHas('changed') || members.some((life) => oddDeathOf(life) <= time)],
    ['PIPE-08', surfaced.length > 0, isOffBy(healthOf(surfaced))],
    ['HEALTH-03', strangers.length > 0, error > 0],
  ];
}

/** By how much a total lies outside what is possible. One that overflows an integer may be anything. */
function errorOf(value: number, { min, max }: Range, rounding: number): number {
  const mayOverflow = max + rounding >= LARGEST_INT && value > min - rounding;
  if (mayOverflow || min >= LARGEST_INT) return 0;
  if (value < min - rounding) return value - min;
  return value > max + rounding ? value - max : 0;
}

function showsZombies(play: Play, { steps }: Curve): boolean {
  return play.logs('created') && steps[0]!.gone.max <= 0;
}

/** HEALTH-01, HEALTH-02, HEALTH-03, HEALTH-06 */
export function inspectInitial(play: Play, curve: Curve, wave: number, seen: Inspection): boolean {
  const { snapshot, rounding } = curve;
  if (snapshot?.total === undefined || !showsZombies(play, curve)) return true;
  const initial = initialHealthOf(curve);
  const error = errorOf(snapshot.total, initial, rounding);
  return seen.insistAmong([...suspectsAt(play, curve, snapshot.time, error), ['HEALTH-01', true]], error === 0, () =>
    breachInWave(
      wave,
      snapshot,
      `an initial health of ${healthText(initial)}, from its zombies`,
      String(snapshot.total),
    ),
  );
}

/** All that can have been left at about this time. The step at `from` is the last that surely came before it. */
function leftAround(play: Play, steps: readonly Step[], from: number, time: number): Range {
  let { min, max } = steps[from]!.left;
  for (let next = from + 1; steps[next] && !play.isBefore(time, steps[next]!.time); next++) {
    min = Math.min(min, steps[next]!.left.min);
    max = Math.max(max, steps[next]!.left.max);
  }
  return { min, max };
}

const remainingText = (left: Range): string => `a remaining health of ${healthText(left)}, from its zombies`;

/** Each total that was reported is one that the zombies had at about that time. HEALTH-04, HEALTH-07, PIPE-08 */
export function inspectRemaining(play: Play, curve: Curve, wave: number, seen: Inspection): void {
  if (!showsZombies(play, curve)) return;
  const { steps, rounding } = curve;
  const reports = ofWave(play, play.all('health'), wave);
  let from = 0;
  for (const report of reports) {
    const { time, health } = report;
    if (health === undefined) continue;
    while (steps[from + 1] && play.isBefore(steps[from + 1]!.time, time)) from++;
    const possible = leftAround(play, steps, from, time);
    const error = errorOf(health, possible, rounding);
    // A log may give a total in every frame, so only its last is asked what else it bears out.
    const isWorthAsking = error !== 0 || report === reports.at(-1) || play.request;
    const suspects = isWorthAsking ? suspectsAt(play, curve, time, error) : [];
    seen.insistAmong([...suspects, ['HEALTH-07', true]], error === 0, () =>
      breachInWave(wave, report, remainingText(possible), String(health)),
    );
    if (error !== 0) return;
  }
}

/** A trace that reports a wave's health reports each lasting fall of it. HEALTH-04, HEALTH-07 */
export function inspectFalls(play: Play, { members, steps, rounding }: Curve, place: number, seen: Inspection): void {
  if (!play.request || !play.logs('health')) return;
  const { wave, time: start } = play.starts[place]!;
  const until = Math.min(play.starts[place + 1]?.time ?? Infinity, play.all('finished')[0]?.time ?? play.end);
  const reports = ofWave(play, play.all('health'), wave);
  const missed = steps.find(({ time, left }, index) => {
    const before = steps[index - 1]?.left.min ?? 0;
    const hasFallen = time >= start && before < LARGEST_INT && left.max + 2 * rounding + 1 < before;
    const isLasting = play.isBefore(time, Math.min(steps[index + 1]?.time ?? until, until), SCRIPTED);
    return hasFallen && isLasting && !reports.some((report) => play.isAbout(report.time, time, SCRIPTED));
  });
  if (!missed) return;
  const rule = members.some(({ first }) => first.died?.time === missed.time) ? 'HEALTH-04' : 'HEALTH-07';
  seen.insist(rule, false, () => breachInWave(wave, missed, remainingText(missed.left), 'no change'));
}
