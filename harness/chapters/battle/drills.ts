import type { WorldName } from '../../../engine/data/catalog.js';
import { diceFrom, type Dice } from '../../drills/dice.js';
import { drill, type Drill } from '../../drills/drill.js';
import { inTurn, times, type BattleOptions, type Exercise } from '../../drills/exercises.js';
import { medley } from './medley.js';

/** Those with rules of their own. Steam has the most. */
const WORLDS: readonly WorldName[] = ['egypt', 'steam', 'dark', 'modern', 'steam', 'beach', 'skycity', 'steam'];

export function medleys(seed: string, count: number, more?: (dice: Dice) => Partial<BattleOptions>): Exercise[] {
  const dice = diceFrom(seed);
  return times(count, (turn) => medley(dice, inTurn(WORLDS, turn), more?.(dice)));
}

function otherSettings({ pick, some }: Dice): Partial<BattleOptions> {
  const stats = times(pick([3, 7, 10]), (row) => ({ HitPointsLevel: 1.5 + row, AttackLevel: 1 }));
  const values = {
    ZombieLevelStats: [stats],
    LeaderStrengthenRate: [1.5, 3],
    HugeWaveDelay: [2, 9],
    MinNextWaveHealthPercentage: [0.3, 0.5],
    MaxNextWaveHealthPercentage: [0.75, 0.95],
  };
  return { settings: some(0.6, values) };
}

export const drills: Drill[] = [
  drill('WIN-01', 'medley', 'Traits, commands and grid items that meet by chance break no rule', () =>
    medleys('medley', 48),
  ),
  drill('WIN-01', 'medley-on-settings', 'Nor do they on other settings', () => medleys('settings', 8, otherSettings)),
];
