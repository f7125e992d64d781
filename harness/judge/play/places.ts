// What a play shows of where one zombie was, allowing for all that it leaves out.
import type { EventKind } from '../../../engine/battle/events.js';
import { LAST_COLUMN_X, MIDDLE_ROW } from '../../../engine/data/lawn.js';
import { eventsOf, type Life } from './lives.js';
import type { Play } from './play.js';
import type { Entry, Moment } from './setting.js';
import { isCommanded, mayPlaceItself, sizeOf, survivorsOf, watchedUntil } from './zombies.js';

export type Sighting = Moment & { event?: EventKind; index: number; x?: number; row?: number };

/** CIRCLE-01 */
export const CIRCLE_ROW = MIDDLE_ROW;

/** No zombie walks this far in a second. */
export const FASTEST_WALK = 128;

/** Every place at which it was seen after its creation, the end of a trace included. */
export function sightingsOf(play: Play, life: Life): Sighting[] {
  const sightings = (life.events as Sighting[]).filter(({ x, row }) => x !== undefined || row !== undefined);
  const last = survivorsOf(play).get(life.id);
  return last ? [...sightings, last] : sightings;
}

/** Until when it was watched alive, and not moved, after one of its sightings. */
export function stayedUntil(play: Play, life: Life, sighting: Sighting): number {
  const move = eventsOf(life, 'moved').find(({ index, x, row }) => index > sighting.index && (x ?? row) !== undefined);
  return Math.min(move?.time ?? Infinity, watchedUntil(play, life));
}

export function movesOf(life: Life, cause: Entry<'moved'>['cause']): Entry<'moved'>[] {
  return eventsOf(life, 'moved').filter((move) => move.cause === cause);
}

/** Whether every move of it is there, with its cause. */
export function showsCauses(play: Play, life: Life): boolean {
  return play.logs('moved') && movesOf(life, undefined).length === 0;
}

/** Its placement or, where that is not logged, its creation. */
export function entryOf({ first, created }: Life): Entry<'placed' | 'created'> {
  return first.placed ?? created;
}

/** Whether it entered to the right of this X, and nothing but its own feet can have taken it there. */
export function hasWalkedTo(play: Play, life: Life, x: number): boolean {
  if (!play.logs('moved') || life.first.moved || life.first.changed) return false;
  return (play.request !== undefined || life.origin !== 'summoned') && (entryOf(life).x ?? Infinity) > x;
}

/** In a trace, whether it neither walks nor is moved by the script. */
export function isLeftAlone(play: Play, life: Life): boolean {
  return play.request !== undefined && !play.request.walking && !isCommanded(play, life, 'move');
}

/** A sight of it where its placement left it, in a trace where nothing can have moved it since. */
export function seenStanding(play: Play, life: Life): Sighting | undefined {
  if (!isLeftAlone(play, life) || play.pipes?.length) return undefined;
  return sightingsOf(play, life).findLast(({ event }) => event !== 'placed');
}

/** Whether a circle could have taken it, where the play does not show what did. */
export function mayBeCaptured(play: Play, life: Life): boolean {
  if (sizeOf(life) === 'big') return false;
  if (!play.logs('circle-created') || play.isJoinedLate) return true;
  return play.all('circle-created').some(({ index }) => index < life.created.index);
}

/** The moves that its placement hook made. */
export function arrivalMoves(play: Play, life: Life): Entry<'moved'>[] {
  const arrived = entryOf(life).time;
  return eventsOf(life, 'moved').filter(
    ({ cause, time }) => cause !== 'script' && cause !== 'pipe' && play.isAbout(time, arrived),
  );
}

/**
 * The row that it was assigned. Where `placed` or `moved` is not logged, `created` may give the place that it ended
 * up in, so a King's row is unknown, and one that a circle might have taken is in doubt.
 */
export function assignedRow(play: Play, life: Life): { row: number | undefined; isInDoubt: boolean } {
  const { x, row } = life.created;
  const [move] = arrivalMoves(play, life);
  const shown = life.first.placed?.row ?? move?.fromRow;
  if (shown !== undefined) return { row: shown, isInDoubt: false };
  const staysPut = play.logs('moved') && !move && (x !== LAST_COLUMN_X || play.logs('placed'));
  const isOffTheLawn = x !== undefined && x > LAST_COLUMN_X;
  if (staysPut || isOffTheLawn) return { row, isInDoubt: false };
  if (mayPlaceItself(life)) return { row: undefined, isInDoubt: true };
  return { row, isInDoubt: row === CIRCLE_ROW && mayBeCaptured(play, life) };
}
