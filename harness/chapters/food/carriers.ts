// What a play shows of who carried plant food.
import type { Batch } from '../../judge/play/batches.js';
import { eventsOf, type Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { hasId } from '../../judge/play/zombies.js';

export function foodOf(life: Life): Entry<'dropped'>[] {
  return eventsOf(life, 'dropped').filter(({ item }) => item === 'plantfood');
}

/** Which other classes are Gargantuars is assumed. */
export function isGargantuar({ sheet: { ZombieClass } }: Life): boolean | undefined {
  if (ZombieClass === 'ZombieGargantuar') return true;
  return ZombieClass === undefined || ZombieClass.includes('Gargantuar') ? undefined : false;
}

/** Whether the play has shown it to its loot check, and on past it. */
export function isPastLootCheck(play: Play, { endedAt, first }: Life): boolean {
  return play.logs('dropped') && (first.removed !== undefined || play.isBefore(endedAt, play.end));
}

export function showsPlantFood(life: Life): boolean {
  return life.first.carrier !== undefined || foodOf(life).length > 0;
}

/** Undefined if the play does not tell. */
export function carried(play: Play, life: Life): boolean | undefined {
  if (showsPlantFood(life)) return true;
  if (play.logs('carrier') && hasId(life)) return false;
  const wouldHaveDropped = play.request && isPastLootCheck(play, life) && life.asked.mayDrop !== false;
  return wouldHaveDropped ? false : undefined;
}

/** The zombies that are offered plant food, in turn. Undefined if the play does not tell. */
export function candidatesIn(play: Play, { lives }: Batch): Life[] | undefined {
  if (!play.isInOrder || lives.some(({ sheet }) => sheet.CanSpawnPlantFood === undefined)) return undefined;
  return lives.filter(({ sheet }) => sheet.CanSpawnPlantFood);
}

/** Each candidate up to the last carrier has used a unit. */
export function unitsSpent(play: Play, candidates: readonly Life[]): number {
  return candidates.findLastIndex((life) => carried(play, life)) + 1;
}

/**
 * A wave's plant food, as far as its carriers show it: those that took a unit, and whether a zombie after them shows
 * that none was left. FOOD-04, FOOD-05
 */
export function quotaOf(play: Play, batch: Batch): number | undefined {
  if (batch.ordered) return batch.ordered.action.plantFood ?? 0;
  const candidates = candidatesIn(play, batch) ?? [];
  const spent = unitsSpent(play, candidates);
  const next = candidates[spent];
  return next && isGargantuar(next) === false && carried(play, next) === false ? spent : undefined;
}
