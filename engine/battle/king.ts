import { LAST_COLUMN_X, rowAt, ROWS } from '../data/lawn.js';
import { shuffled } from '../random/draws.js';
import { emit, type Board } from './board.js';
import { die, dispatchRemoval } from './death.js';
import { blocksVictory } from './victory.js';
import { isFree, moveZombie, sighting, type Zombie } from './zombie.js';

/** KING-10 */
export function isKing(zombie: Zombie): boolean {
  return zombie.sheet.ZombieClass === 'ZombieDarkKing';
}

export function isFisherman(zombie: Zombie): boolean {
  return zombie.sheet.ZombieClass === 'ZombieBeachFisherman';
}

/**
 * QUIRK: the King finds itself in the scan, and so rules out its own row. QUIRK: the dead hold their rows.
 * KING-01, KING-02, KING-03, KING-04, KING-10
 */
function freeRows(board: Board, newcomer: Zombie): number[] {
  const isRival = (other: Zombie): boolean =>
    other.sheet.ZombieClass === newcomer.sheet.ZombieClass && (other !== newcomer || isKing(newcomer));
  const rows = ROWS.slice(0, board.rows.rowCount);
  return rows.filter((row) => !board.zombies.some((other) => isRival(other) && rowAt(other.y) === row));
}

/** A zombie's own placement, which only these two classes have. KING-05, KING-08, CIRCLE-08 */
export function placeItself(board: Board, zombie: Zombie): void {
  if (!isKing(zombie) && !isFisherman(zombie)) return;
  const free = freeRows(board, zombie);
  if (free.length === 0) return reject(board, zombie);
  const own = rowAt(zombie.y);
  const row = free.includes(own) ? own : shuffled(board.streams.library, free, 'KING-08', 'free row')[0]!;
  moveZombie(board, zombie, LAST_COLUMN_X, row, 'placement');
}

/** Either way leads to the loot check. KING-06, KING-07 */
function reject(board: Board, zombie: Zombie): void {
  emit(board, 'rejected', sighting(zombie));
  if (isKing(zombie)) die(board, zombie, 'rejection');
  else dispatchRemoval(board, zombie);
}

/** KING-09, BATTLE-04 */
export function retireIdleKing(board: Board, zombie: Zombie): void {
  if (!board.clockFinished || !isKing(zombie) || !isFree(zombie)) return;
  if (!board.zombies.some((other) => !isKing(other) && blocksVictory(other))) die(board, zombie, 'idle');
}
