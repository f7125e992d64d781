import { clamp, F } from '../float32.js';
import { COUNTED, isAlive, type Zombie } from './zombie.js';

export type Reporter = Pick<Zombie, 'marker' | 'body' | 'helmet' | 'state' | 'flags' | 'removed'>;

export const LARGEST_INT = 2 ** 31 - 1;

/** HEALTH-09 */
function truncated(value: number): number {
  return clamp(Math.trunc(value), -LARGEST_INT - 1, LARGEST_INT);
}

/** HEALTH-02, HEALTH-08 */
function reportOf({ flags, body, helmet }: Reporter): number {
  return flags & COUNTED ? truncated(F(body + helmet)) : 0;
}

/** HEALTH-03, HEALTH-04, HEALTH-06, HEALTH-07, HEALTH-08, PORTAL-05, PIPE-08, BATTLE-05 */
export function waveHealth(zombies: readonly Reporter[], marker: number): number {
  let sum = 0;
  for (const zombie of zombies) {
    if (zombie.marker === marker && isAlive(zombie)) sum = F(sum + F(reportOf(zombie)));
  }
  return truncated(sum);
}

/** HEALTH-05, HEALTH-09 */
export function thresholdOf(total: number, fraction: number): number {
  return truncated(F(F(total) * F(fraction)));
}
