// One zombie's share of its wave's health over time.
import { COUNTED } from '../../../engine/battle/zombie.js';
import type { Range } from '../../../engine/random/draws.js';
import { eventsOf, type Life } from '../../judge/play/lives.js';
import { movesOf } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { aliveUntil, helmetOf, isKing, mayLeaveAlive, mayPlaceItself } from '../../judge/play/zombies.js';
import { healthAtCreation } from '../strength/health.js';

/** From this time on, so much is left, and so much has gone. */
export interface Step {
  time: number;
  left: Range;
  gone: Range;
}

export const NOTHING: Range = { min: 0, max: 0 };

/** HEALTH-02 */
export function isCounted({ asked: { flags = COUNTED } }: Life): boolean {
  return (flags & COUNTED) !== 0;
}

/** A game that logs only one end of a zombie may print it when the body goes, some seconds after the death. */
function lateness(play: Play): number {
  return play.request || play.logs('removed') || play.logs('erased') ? 0 : 3;
}

/** Undefined if the play does not tell. HEALTH-06 */
export function isRejected(play: Play, life: Life): boolean | undefined {
  if (life.first.rejected || life.first.died?.cause === 'rejection') return true;
  if (!mayPlaceItself(life) || play.logs('rejected') || movesOf(life, 'placement').length > 0) return false;
  const endsAtOnce = !play.isBefore(life.created.time + lateness(play), Math.min(life.endedAt, aliveUntil(play, life)));
  const mayHaveEnded = isKing(life) || life.endedAt < Infinity || mayLeaveAlive(play, life);
  return endsAtOnce && mayHaveEnded ? undefined : false;
}

/** Whether it has died by this time, and was not yet seen to leave the board. HEALTH-04 */
export function isDying({ first: { died, removed, erased } }: Life, time: number): boolean {
  return died !== undefined && died.time <= time && time < ((removed ?? erased)?.time ?? Infinity);
}

/** What is left at a time, of a zombie that added `initial` to its wave's health. */
function stepFrom(initial: Range, time: number, left: Range): Step {
  return { time, left, gone: { min: Math.max(0, initial.min - left.max), max: Math.max(0, initial.max - left.min) } };
}

/** A part that the event leaves out may be whole. */
function leftAfter(life: Life, hit: Entry<'harmed'>, whole: Range): Range {
  const helmet = helmetOf(life, hit);
  const known = (hit.body ?? 0) + (helmet ?? 0);
  return { min: known, max: hit.body === undefined || helmet === undefined ? whole.max : known };
}

const upTo = ({ max }: Range): Range => ({ min: 0, max });

/** HEALTH-03, HEALTH-04, HEALTH-07 */
export function shareOfHealth(play: Play, life: Life, start: number): Step[] {
  const rejected = isRejected(play, life);
  if (rejected || !isCounted(life)) return [];
  const whole = healthAtCreation(play, life);
  // A summoned zombie may or may not count, and was no part of the initial health.
  const isSummoned = life.origin === 'summoned';
  const admitted = rejected === false ? whole : upTo(whole);
  const initial = isSummoned ? NOTHING : admitted;
  const isExact = play.logs('harmed') && !isSummoned && rejected === false;

  const steps: Step[] = isSummoned ? [] : [{ time: -Infinity, left: initial, gone: NOTHING }];
  if (!isExact) steps.push(stepFrom(initial, isSummoned ? life.created.time : start, upTo(whole)));
  for (const hit of eventsOf(life, 'harmed')) {
    const left = leftAfter(life, hit, whole);
    if (hit.time <= life.endedAt) steps.push(stepFrom(initial, hit.time, isExact ? left : upTo(left)));
  }
  // How soon a removed zombie stops counting is assumed.
  const doubtful = Math.max(start, aliveUntil(play, life));
  const over = Math.min(life.first.died?.time ?? Infinity, life.first.erased?.time ?? Infinity);
  if (doubtful < over) steps.push(stepFrom(initial, doubtful, upTo(steps.at(-1)!.left)));
  if (over < Infinity) steps.push(stepFrom(initial, over, NOTHING));
  return steps;
}
