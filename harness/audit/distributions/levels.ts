import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import { sum } from '../../forced/inspection.js';
import { plantFoodTotals } from '../../forced/plant-food.js';
import { DESIGNERS } from './designers.js';
import type { Distribution, LevelSample, Trial } from './distribution.js';
import { LEADER } from './leader.js';
import { PURCHASES } from './purchases.js';
import { SELECTION } from './selection.js';

/** Jam keeps a wave's levels (JAM-10), so its replacements count too. STRENGTH-03 */
function upperLevel({ shown, settings, level }: LevelSample, trial: Trial): string | void {
  const { lower, upper, threshold } = requestedLevels(settings, level);
  if (lower === upper) return;
  const zombies = shown.waves.flatMap((wave) => wave.zombies).filter(({ type }) => type !== WEALTH_ZOMBIE);
  if (zombies.some((zombie) => zombie.level === undefined)) return "some zombies' levels are not shown";
  const chance = Math.ceil(threshold) / 100;
  const bin = `at a fraction of 0.${Math.round(threshold / 10)}`;
  for (const zombie of zombies) {
    trial('at any fraction', zombie.level === upper, chance);
    trial(bin, zombie.level === upper, chance);
  }
}

/** FOOD-01, FOOD-02 */
function plantFood({ shown, settings, level }: LevelSample, trial: Trial): string | void {
  const totals = plantFoodTotals(settings, level);
  const amounts = new Set(totals.map(({ min }) => min));
  if (amounts.size < 2 || totals.some(({ min, max }) => min !== max)) return;
  if (shown.waves.some((wave) => wave.plantFood === undefined)) return 'plant food is not shown';
  const most = Math.max(...amounts);
  const chance = totals.filter(({ min }) => min === most).length / totals.length;
  trial('the most that it can', sum(shown.waves.map((wave) => wave.plantFood!)) === most, chance);
}

export const LEVEL_DISTRIBUTIONS: readonly Distribution<LevelSample>[] = [
  ...SELECTION,
  PURCHASES,
  ...LEADER,
  {
    name: 'upper-level',
    rule: 'STRENGTH-03',
    grade: 'documented',
    title: 'How often a zombie has the upper level',
    restsOn: ['STRENGTH', 'JAM'],
    observe: upperLevel,
  },
  {
    name: 'plant-food',
    rule: 'FOOD-01',
    grade: 'documented',
    title: 'How much plant food a level has, where that varies',
    restsOn: ['FOOD'],
    observe: plantFood,
  },
  ...DESIGNERS,
];
