import { F } from '../float32.js';
import { emit, fromNow, type Board } from './board.js';
import { checkLoot } from './drops.js';
import type { DeathCause } from './events.js';
import { isAlive, sighting, type Zombie } from './zombie.js';

/** The first of a zombie's three last moments. WIN-04, FOOD-06, BATTLE-05 */
export function die(board: Board, zombie: Zombie, cause: DeathCause, state = 'ZS_Die'): void {
  if (!isAlive(zombie)) return;
  zombie.state = state;
  zombie.removeAt = Math.min(zombie.removeAt, fromNow(board, board.animations.death));
  emit(board, 'died', { ...sighting(zombie), state, cause });
  checkLoot(board, zombie);
}

/** The second. It stays in the board's list. WIN-04, FOOD-06 */
export function dispatchRemoval(board: Board, zombie: Zombie): void {
  if (zombie.removed) return;
  zombie.removed = true;
  emit(board, 'removed', sighting(zombie));
  checkLoot(board, zombie);
}

/** The third. WIN-04, BATTLE-05 */
export function eraseRemoved(board: Board): void {
  if (!board.zombies.some((zombie) => zombie.removed)) return;
  for (const zombie of board.zombies.filter(({ removed }) => removed)) {
    zombie.erased = true;
    emit(board, 'erased', sighting(zombie));
  }
  board.zombies = board.zombies.filter((zombie) => !zombie.erased);
}

/** The helmet takes the damage first, and a zombie with no body left dies. BATTLE-03, BATTLE-07 */
export function harm(board: Board, zombie: Zombie, damage: number): void {
  if (!isAlive(zombie)) return;
  const absorbed = Math.min(zombie.helmet, F(damage));
  zombie.helmet = F(zombie.helmet - absorbed);
  zombie.body = Math.max(0, F(zombie.body - F(F(damage) - absorbed)));
  emit(board, 'harmed', { zombie: zombie.id, body: zombie.body, helmet: zombie.helmet });
  if (zombie.body === 0) die(board, zombie, 'script');
}
