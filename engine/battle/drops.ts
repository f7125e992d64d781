import { isGargantuar } from '../data/zombie-type.js';
import type { LootKind } from '../generation/level.js';
import { emit, type Board } from './board.js';
import type { Zombie } from './zombie.js';

export const LOOT_CODES: Readonly<Record<LootKind, number>> = { silver: 1, gold: 2, diamond: 3 };

/** Returns the quota that is lost. QUIRK: a Gargantuar refuses its unit, and the unit is spent. FOOD-04, FOOD-05 */
export function markCarriers(board: Board, batch: readonly Zombie[], quota: number): number {
  for (const zombie of batch) {
    if (quota === 0 || !zombie.sheet.CanSpawnPlantFood) continue;
    quota--;
    if (isGargantuar(zombie.sheet)) continue;
    zombie.carrier = true;
    emit(board, 'carrier', { zombie: zombie.id });
  }
  return quota;
}

/** What it drops is gone, so a second check yields nothing. QUIRK: a diamond drops as gold. FOOD-06, FOOD-07, LOOT-07 */
export function checkLoot(board: Board, zombie: Zombie): void {
  if (zombie.carrier && zombie.mayDrop) {
    zombie.carrier = false;
    emit(board, 'dropped', { zombie: zombie.id, item: 'plantfood' });
  }
  const code = zombie.lootCode;
  zombie.lootCode = 0;
  if (code === 1) emit(board, 'dropped', { zombie: zombie.id, item: 'coin_silver' });
  if (code === 2 || code === 3) emit(board, 'dropped', { zombie: zombie.id, item: 'coin_gold' });
}
