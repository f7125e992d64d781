// What a play shows of one zombie, allowing for all that it leaves out.
import { LAST_COLUMN_X, MIDDLE_ROW } from '../../../engine/data/lawn.js';
import { ERASURE_SECONDS } from './animations.js';
import type { Life } from './lives.js';
import { derived, SCRIPTED, type Play } from './play.js';
import type { Entry, Moment } from './setting.js';

export type Sighting = Moment & { event?: Entry['event']; index: number; x?: number; row?: number };

export { LAST_COLUMN_X };
export const CIRCLE_ROW = MIDDLE_ROW;

/** That the placement goes by class is assumed (KING-10), so only these two names count. */
export const isKing = ({ type }: Life): boolean => type === 'dark_king';
export const isFisherman = ({ type }: Life): boolean => type === 'beach_fisherman';

/** A mod's type of the same class, or one that the log does not name, might place itself too. */
export function mayPlaceItself({ sheet: { ZombieClass } }: Life): boolean {
  return ZombieClass === undefined || ZombieClass === 'ZombieDarkKing' || ZombieClass === 'ZombieBeachFisherman';
}

export function sizeOf({ asked, sheet }: Life): string | undefined {
  return asked.size ?? sheet.SizeType;
}

/** Every place at which it was seen after its creation, the end of a trace included. */
export function sightingsOf(play: Play, life: Life): Sighting[] {
  const sightings = (life.events as Sighting[]).filter(({ x, row }) => x !== undefined || row !== undefined);
  const last = survivorsOf(play).get(life.id);
  return last ? [...sightings, last] : sightings;
}

const survivorsOf = derived(({ survivors = [], end, entries }) => {
  return new Map(survivors.map(({ id, x, row }) => [id, { time: end, index: entries.length, x, row }]));
});

/** Whether the script could have done this to it by then. */
export function isCommanded(
  play: Play,
  life: Life,
  field: keyof Play['cues'][number]['command'],
  by = Infinity,
): boolean {
  return play.cues.some(
    ({ command, time }) =>
      command[field] !== undefined &&
      (command.zombie === life.id || command.zombie === 'all') &&
      !play.isBefore(by, time, SCRIPTED),
  );
}

/** A sight of it where its placement left it, in a trace where nothing can have moved it since. */
export function seenStanding(play: Play, life: Life): Sighting | undefined {
  const isStill = play.request && !play.request.walking && !isCommanded(play, life, 'move') && !play.pipes?.length;
  return isStill ? sightingsOf(play, life).findLast(({ event }) => event !== 'placed') : undefined;
}

export function mayBeLeader({ created, asked, sheet, origin }: Life, { game, level = Infinity }: Play): boolean {
  const isDear = (sheet.WavePointCost ?? Infinity) > game.settings.LeaderMinWaveCost;
  return created.leader ?? asked.leader ?? (origin === 'roster' && isDear && level > 3);
}

/** Whether it can have left the board with no event to say so. */
export function mayVanish(play: Play, life: Life): boolean {
  if (!play.logs('died') || life.created.zombie === undefined) return true;
  if (play.logs('removed') || play.logs('erased')) return false;
  return !play.request || mayLeaveAlive(play, life) || isCommanded(play, life, 'remove');
}

/** The rules themselves remove only a leader that retreats and a Fisherman that is rejected. */
export function mayLeaveAlive(play: Play, life: Life): boolean {
  if (mayBeLeader(life, play) && (!play.logs('retreated') || life.first.retreated)) return true;
  return mayPlaceItself(life) && !isKing(life) && (!play.logs('rejected') || life.first.rejected !== undefined);
}

/** Any other event may be of a zombie whose death was not logged. */
const OF_THE_LIVING: readonly Entry['event'][] = ['harmed', 'rush-ended', 'retreated', 'pipe-entered', 'lost'];

/** Until when it is known to have been alive and on the board. */
export function aliveUntil(play: Play, life: Life): number {
  const { died, removed, erased } = life.first;
  if (life.asked.removed || life.asked.state !== undefined) return -Infinity;
  if ((removed && play.request) || ((removed ?? died) && play.logs('died'))) return life.endedAt;
  if (!erased && !mayVanish(play, life)) return Infinity;
  const mayHaveDied = life.endedAt < Infinity || (!play.logs('died') && isCommanded(play, life, 'kill'));
  if (!mayHaveDied && survivorsOf(play).has(life.id)) return play.end - ERASURE_SECONDS;
  const showsLife = ({ event, time }: Entry): boolean =>
    time < life.endedAt && (play.request !== undefined || play.logs('died') || OF_THE_LIVING.includes(event));
  return life.events.findLast(showsLife)?.time ?? life.created.time;
}

/** Whether a circle could have taken it, where the play does not show what did. */
export function mayBeCaptured(play: Play, life: Life): boolean {
  if (sizeOf(life) === 'big') return false;
  return (
    !play.logs('circle-created') ||
    play.isJoinedLate ||
    play.all('circle-created').some(({ index }) => index < life.created.index)
  );
}

/** The moves that its placement hook made. */
export function arrivalMoves(play: Play, life: Life): Entry<'moved'>[] {
  const arrived = (life.first.placed ?? life.created).time;
  return life.events.filter(
    (entry): entry is Entry<'moved'> =>
      entry.event === 'moved' &&
      entry.cause !== 'script' &&
      entry.cause !== 'pipe' &&
      play.isAbout(entry.time, arrived),
  );
}

/**
 * The row that it was assigned. Where `placed` or `moved` is not logged, `created` may give the place that it ended
 * up in, so a King's row is unknown, and one that a circle might have taken is in doubt.
 */
export function assignedRow(play: Play, life: Life): { row: number | undefined; isInDoubt: boolean } {
  const { x, row } = life.created;
  const [move] = life.first.moved ? arrivalMoves(play, life) : [];
  const shown = life.first.placed?.row ?? move?.fromRow;
  if (shown !== undefined) return { row: shown, isInDoubt: false };
  const staysPut = play.logs('moved') && !move && (x !== LAST_COLUMN_X || play.logs('placed'));
  if (staysPut || (x !== undefined && x > LAST_COLUMN_X)) return { row, isInDoubt: false };
  if (mayPlaceItself(life)) return { row: undefined, isInDoubt: true };
  return { row, isInDoubt: row === CIRCLE_ROW && mayBeCaptured(play, life) };
}
