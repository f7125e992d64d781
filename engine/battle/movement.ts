import { COLUMN_WIDTH, FIRST_COLUMN_X } from '../data/lawn.js';
import { F } from '../float32.js';
import { emit, fromNow, type Board } from './board.js';
import { die, dispatchRemoval } from './death.js';
import { isFisherman, isKing, retireIdleKing } from './king.js';
import { isAlive, isFree, sighting, type Zombie } from './zombie.js';

const RUSH_END_X = 792;
const RETREAT_X = FIRST_COLUMN_X;
const RETREAT_SECONDS = 2.3;

/** Only creation starts a rush, and it touches nothing but the zombie. RUSH-01, RUSH-02, RUSH-04, PORTAL-05 */
export function startRush(board: Board, zombie: Zombie): void {
  zombie.rushing = board.options.rush === true && zombie.sheet.HastyOnStart && zombie.marker >= 0;
}

/** RUSH-01 */
export function paceOf(zombie: Zombie): number {
  return zombie.rushing ? 2 : 1;
}

/** RUSH-03 */
function endRush(board: Board, zombie: Zombie): void {
  if (!zombie.rushing || zombie.x > RUSH_END_X || !isAlive(zombie)) return;
  zombie.rushing = false;
  emit(board, 'rush-ended', sighting(zombie));
}

/** BATTLE-04, STRENGTH-10 */
function walk(board: Board, zombie: Zombie): void {
  if (!isFree(zombie) || zombie.retreating || isKing(zombie) || isFisherman(zombie)) return;
  zombie.x = F(zombie.x - F(COLUMN_WIDTH * F(zombie.sheet.Speed) * paceOf(zombie) * board.delta));
}

/** STRENGTH-09, STRENGTH-10 */
function retreat(board: Board, zombie: Zombie): void {
  if (!zombie.leader || zombie.x >= RETREAT_X || zombie.retreating || !isAlive(zombie)) return;
  zombie.retreating = true;
  zombie.removeAt = fromNow(board, RETREAT_SECONDS);
  emit(board, 'retreated', sighting(zombie));
}

/** BATTLE-02, BATTLE-03, BATTLE-05 */
export function updateZombie(board: Board, zombie: Zombie): void {
  const { lifetime, walking } = board.options;
  if (lifetime !== undefined && board.time >= F(zombie.createdAt + F(lifetime))) die(board, zombie, 'lifetime');
  if (walking) walk(board, zombie);
  endRush(board, zombie);
  retreat(board, zombie);
  retireIdleKing(board, zombie);
  if (board.time >= zombie.removeAt) dispatchRemoval(board, zombie);
}
