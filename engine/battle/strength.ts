import type { Settings } from '../data/settings.js';
import type { ZombieType } from '../data/zombie-type.js';
import { F } from '../float32.js';

export interface Strength {
  level: number;
  body: number;
  helmet: number;
  maxBody: number;
  maxHelmet: number;
  attack: number;
  /** Whether a leader mark has ever multiplied its health. */
  strengthened: boolean;
}

export interface BiteRates {
  eatDpsRatio?: number;
  extraRate?: number;
  baseRate?: number;
}

/** QUIRK: a level past the table's last row is as weak as level 1. STRENGTH-04, STRENGTH-05 */
export function strengthOf(settings: Settings, type: ZombieType, level: number): Strength {
  const row = settings.ZombieLevelStats[level - 1] ?? { HitPointsLevel: 1, AttackLevel: 1 };
  const body = F(F(type.Hitpoints) * F(row.HitPointsLevel));
  const helmet = F(F(type.HelmHitpoints) * F(row.HitPointsLevel));
  return { level, body, helmet, maxBody: body, maxHelmet: helmet, attack: F(row.AttackLevel), strengthened: false };
}

/** Only the first mark counts, and nothing undoes it. STRENGTH-06 */
export function markedAsLeader(settings: Settings, strength: Strength): Strength {
  if (strength.strengthened) return strength;
  const body = F(strength.body * F(settings.LeaderStrengthenRate));
  const helmet = F(strength.helmet * F(settings.LeaderStrengthenRate));
  return { ...strength, body, helmet, maxBody: body, maxHelmet: helmet, strengthened: true };
}

/** STRENGTH-07 */
export function biteRate(
  type: ZombieType,
  { maxBody }: Strength,
  { eatDpsRatio = 0, extraRate = 0, baseRate = 0 }: BiteRates,
): number {
  return F([F(eatDpsRatio) * maxBody, extraRate, baseRate].find((rate) => rate > 0) ?? type.EatDPS);
}

/** STRENGTH-08 */
export function biteDamage(rate: number, { attack, level }: Strength, pace: number, seconds: number): number {
  return F(Math.max(0, rate * attack * pace * seconds * (1 + 0.2 * (level - 1))));
}
