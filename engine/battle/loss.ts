import { LEFT } from '../data/lawn.js';
import { F } from '../float32.js';
import type { Board } from './board.js';
import { COUNTED, isExcludedState, type Zombie } from './zombie.js';

/** Its marker plays no part. LOSS-02, LOSS-05, PORTAL-05 */
function qualifies(zombie: Zombie): boolean {
  return zombie.canTriggerWin && (zombie.flags & COUNTED) !== 0 && !isExcludedState(zombie.state);
}

/** The first zombie that loses the level, if any does. LOSS-01, LOSS-03, LOSS-04 */
export function findIntruder({ game, options, zombies }: Board): Zombie | undefined {
  const boundary = F(F(game.settings.ZombieWinPositionX) + (options.shiftedBoundary ? 30 : 0));
  return zombies.find((zombie) => F(zombie.x - LEFT) <= boundary && qualifies(zombie));
}
