// What a play shows of one zombie's kind and lifetime, allowing for all that it leaves out.
import type { EventKind } from '../../../engine/battle/events.js';
import { ERASURE_SECONDS, longestOf } from './animations.js';
import { SCRIPTED } from './cues.js';
import type { Life } from './lives.js';
import { derived, type Play } from './play.js';
import type { Command, Entry } from './setting.js';

const LAST_LEVEL_WITHOUT_LEADERS = 3;
/** Any other event may be of a zombie whose death was not logged. */
const OF_THE_LIVING: readonly EventKind[] = ['harmed', 'rush-ended', 'retreated', 'pipe-entered', 'lost'];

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

/** Without an ID, nothing that happens to it later can be told from what happens to the others. */
export function hasId({ created }: Life): boolean {
  return created.zombie !== undefined;
}

/** A helmet that is left out is none, unless the type has one or is unknown. */
export function helmetOf({ sheet, type }: Life, { helmet }: { helmet?: number }): number | undefined {
  return helmet ?? (sheet.HelmHitpoints || !type ? undefined : 0);
}

export function mayBeLeader({ game, level = Infinity }: Play, { created, asked, sheet, origin }: Life): boolean {
  const isDear = (sheet.WavePointCost ?? Infinity) > game.settings.LeaderMinWaveCost;
  return created.leader ?? asked.leader ?? (origin === 'roster' && isDear && level > LAST_LEVEL_WITHOUT_LEADERS);
}

/** Whether the script could have done this to it by then. */
export function isCommanded(play: Play, life: Life, field: keyof Command, by = Infinity): boolean {
  const isForIt = ({ zombie }: Command): boolean => zombie === life.id || zombie === 'all';
  return play.cues.some(
    ({ command, time }) => command[field] !== undefined && isForIt(command) && !play.isBefore(by, time, SCRIPTED),
  );
}

/** What a condition such as ice keeps a zombie from doing is documented only for victory. */
export function mayHaveConditions(play: Play, life: Life): boolean {
  return (life.asked.conditions ?? []).length > 0 || isCommanded(play, life, 'conditions');
}

/** The rules themselves remove only a leader that retreats and a Fisherman that is rejected. */
export function mayLeaveAlive(play: Play, life: Life): boolean {
  const mayHave = (kind: EventKind): boolean => !play.logs(kind) || life.first[kind] !== undefined;
  if (mayBeLeader(play, life) && mayHave('retreated')) return true;
  return mayPlaceItself(life) && !isKing(life) && mayHave('rejected');
}

/** Whether it can have left the board with no event to say so. */
function mayVanish(play: Play, life: Life): boolean {
  if (!play.logs('died') || !hasId(life)) return true;
  if (play.logs('removed') || play.logs('erased')) return false;
  return !play.request || mayLeaveAlive(play, life) || isCommanded(play, life, 'remove');
}

function lastSignOfLife(play: Play, { events, created, endedAt }: Life): number {
  const isAnyEventOne = play.request !== undefined || play.logs('died');
  const isSign = ({ event, time }: Entry): boolean =>
    time < endedAt && (isAnyEventOne || OF_THE_LIVING.includes(event));
  return (events.findLast(isSign) ?? created).time;
}

/** Until when it is known to have been alive and on the board. */
export function aliveUntil(play: Play, life: Life): number {
  const { died, removed, erased } = life.first;
  if (life.asked.removed || life.asked.state !== undefined) return -Infinity;
  const isEndShown = (removed && play.request) || ((removed ?? died) && play.logs('died'));
  if (isEndShown) return life.endedAt;
  if (!erased && !mayVanish(play, life)) return Infinity;
  const mayHaveDied = life.endedAt < Infinity || (!play.logs('died') && isCommanded(play, life, 'kill'));
  if (!mayHaveDied && survivorsOf(play).has(life.id)) return play.end - ERASURE_SECONDS;
  return lastSignOfLife(play, life);
}

/** Until when it was watched alive. */
export function watchedUntil(play: Play, life: Life): number {
  return Math.min(play.end, aliveUntil(play, life));
}

/** The latest at which it can have been erased, where the erasure itself is not reported. */
export function erasedBy(play: Play, { first: { removed, died } }: Life): number {
  const deathOver = (died?.time ?? Infinity) + longestOf(play, 'death');
  return Math.min(removed?.time ?? Infinity, deathOver) + ERASURE_SECONDS;
}

/** Where each zombie stood at the end of a trace, by its ID. */
export const survivorsOf = derived(({ survivors = [], end, entries }) => {
  return new Map(survivors.map(({ id, x, row }) => [id, { time: end, index: entries.length, x, row }]));
});
