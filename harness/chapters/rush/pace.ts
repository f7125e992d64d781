// How fast a zombie walks is assumed, so its rush is held to its own later walk.
import type { EventKind } from '../../../engine/battle/events.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED, type Cue } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { FASTEST_WALK, hasWalkedTo, sightingsOf, type Sighting } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { mayPlaceItself } from '../../judge/play/zombies.js';

/** RUSH-03 */
export const RUSH_END_X = 792;
/** RUSH-01 */
const RUSH_FACTOR = 2;
/** Only the doubling is documented, so a gait may vary by this much. */
const GAIT = 1.1;
/** A stretch that lasts fewer slacks than this says nothing of a speed. */
const FEWEST_SLACKS = 3;
const STOPS: readonly (EventKind | undefined)[] = [
  'stunned',
  'pipe-entered',
  'retreated',
  'changed',
  'died',
  'removed',
];

interface Stretch {
  from: Sighting;
  to: Sighting;
  speed: Range;
}

function stretchBetween(play: Play, life: Life, from: Sighting, to: Sighting): Stretch[] {
  const reached = to.event === 'moved' ? (to as Entry<'moved'>).fromX : to.x;
  if (from.x === undefined || reached === undefined) return [];
  const distance = from.x - reached;
  const time = to.time - Math.max(0, from.time);
  const slack = play.slack(to.time, life.origin === 'given' ? SCRIPTED : 0);
  if (time <= FEWEST_SLACKS * slack || distance <= 0) return [];
  return [{ from, to, speed: { min: distance / (time + slack), max: distance / (time - slack) } }];
}

/** The stretches that it walked undisturbed, from one sight of it to the next. */
function stretchesOf(play: Play, life: Life): Stretch[] {
  const sightings = sightingsOf(play, life);
  const stop = sightings.findIndex(({ event }) => STOPS.includes(event));
  const walk = stop < 0 ? sightings : sightings.slice(0, stop + 1);
  if (life.origin === 'given') walk.unshift(life.created);
  return walk.slice(1).flatMap((to, place) => stretchBetween(play, life, walk[place]!, to));
}

/** A rush that ends late has gone on past the line, by more than an update or two can carry it. RUSH-03 */
function inspectOvershoot(play: Play, life: Life, { from, to, speed }: Stretch, seen: Inspection): void {
  const holds = from.x! <= RUSH_END_X || RUSH_END_X - to.x! <= speed.max * play.slack(to.time);
  seen.insist('RUSH-03', holds, () =>
    breachBy(life, to, `its rush to end at X ${RUSH_END_X}`, `at X ${rounded(to.x!)}`),
  );
}

/** A logged game may slow a zombie or hurry it on, so only the fastest of all rushes bounds how far it overshoots. RUSH-03 */
function inspectLoggedEnd(play: Play, life: Life, ended: Entry<'rush-ended'>, seen: Inspection): void {
  if (ended.x === undefined || !hasWalkedTo(play, life, RUSH_END_X)) return;
  seen.insist('RUSH-03', RUSH_END_X - ended.x <= RUSH_FACTOR * FASTEST_WALK * play.slack(ended.time), () =>
    breachBy(life, ended, `its rush to end at X ${RUSH_END_X}`, `at X ${rounded(ended.x!)}`),
  );
}

/** The speed as it was measured, without the slack. */
function speedText({ min, max }: Range): string {
  return `${rounded((2 * min * max) / (min + max))} a second`;
}

/** RUSH-01, RUSH-03 */
function inspectWalk(life: Life, rush: Range, { from, to, speed }: Stretch, seen: Inspection): boolean {
  const isHalf = rush.min <= RUSH_FACTOR * speed.max * GAIT && rush.max * GAIT >= RUSH_FACTOR * speed.min;
  const isKnockedBack = from.x! > RUSH_END_X;
  const expected = `half the ${speedText(rush)} of its rush${isKnockedBack ? ', knocked back or not' : ''}`;
  return seen.insist(isKnockedBack ? 'RUSH-03' : 'RUSH-01', isHalf, () =>
    breachBy(life, to, expected, speedText(speed)),
  );
}

export function inspectPace(play: Play, life: Life, seen: Inspection): void {
  const ended = life.first['rush-ended'];
  if (!ended || mayPlaceItself(life)) return;
  if (!play.request) return inspectLoggedEnd(play, life, ended, seen);
  if (!play.request.walking) return;
  const disturbs = ({ command }: Cue): boolean =>
    Boolean(command.state ?? command.conditions ?? (!play.logs('moved') && command.move));
  if (play.cues.some(disturbs)) return;
  const stretches = stretchesOf(play, life);
  const rush = stretches.findLast(({ to }) => to.index <= ended.index);
  if (!rush) return;
  if (rush.to === ended) inspectOvershoot(play, life, rush, seen);
  const walks = stretches.filter(({ from }) => from.index >= ended.index);
  for (const walk of walks) if (!inspectWalk(life, rush.speed, walk, seen)) return;
}
