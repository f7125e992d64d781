import { COLUMN_COUNT, columnAt, rowAt, ROWS } from '../data/lawn.js';
import type { Board } from './board.js';
import { COUNTED, type Zombie } from './zombie.js';

const NEVER_BLOCKING = ['renai_toxicwater', 'witch'];
const OBSTACLE_CLASSES = ['ZombiePirateBarrel', 'ZombieStatue'];
const OBSTACLE_CONDITIONS = ['stoneblocked', 'icecubed', 'present_boxed'];
const SKIPPED_CONDITIONS = ['squidified', 'devouring', '0xa0'];
const FLUNG = 0x1000;

function isUnder(zombie: Zombie, conditions: readonly string[]): boolean {
  return zombie.conditions.some((condition) => conditions.includes(condition));
}

/** WIN-06 */
function isObstacleOffTheLawn(zombie: Zombie): boolean {
  if (!OBSTACLE_CLASSES.includes(zombie.sheet.ZombieClass) && !isUnder(zombie, OBSTACLE_CONDITIONS)) return false;
  const column = columnAt(zombie.x);
  return column < 0 || column >= COLUMN_COUNT || !ROWS.includes(rowAt(zombie.y));
}

/** Its wave and its state play no part. WIN-03, WIN-04, WIN-05, WIN-07, WIN-08, WIN-09, PORTAL-05 */
export function blocksVictory(zombie: Zombie): boolean {
  if ((zombie.flags & COUNTED) === 0) return false;
  if (NEVER_BLOCKING.includes(zombie.type)) return false;
  if (isObstacleOffTheLawn(zombie)) return false;
  if (isUnder(zombie, SKIPPED_CONDITIONS)) return false;
  return !(zombie.flags & FLUNG && zombie.body <= 0 && zombie.y < -300);
}

/** What victory looks at. A portal is any that has not been removed. */
export interface Field extends Pick<Board, 'clockFinished' | 'zombies'> {
  portals: readonly { queue: readonly string[] | null }[];
}

/** WIN-03, WIN-09, PORTAL-08 */
export function isClear({ zombies, portals }: Field): boolean {
  return !zombies.some(blocksVictory) && portals.length === 0;
}

/** WIN-01 */
export function allChecksPass(checks: readonly (() => boolean)[]): boolean {
  return checks.length > 0 && checks.every((check) => check());
}

/** WIN-02 */
export function isWon(field: Field): boolean {
  return allChecksPass([() => field.clockFinished, () => isClear(field)]);
}
