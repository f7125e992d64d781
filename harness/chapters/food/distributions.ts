import { restingOn, type LevelSample, type Recorder } from '../../audit/distribution.js';
import { sum } from '../../judge/values.js';
import { plantFoodTotals, quotasOf } from './invariants.js';

/** FOOD-01, FOOD-02 */
function amount({ shown, settings, level }: LevelSample, record: Recorder): string | void {
  const totals = plantFoodTotals(settings, level);
  const amounts = new Set(totals.map(({ min }) => min));
  if (amounts.size < 2 || totals.some(({ min, max }) => min !== max)) return;
  const quotas = quotasOf(shown);
  if (!quotas) return 'plant food is not shown';
  const most = Math.max(...amounts);
  const chance = totals.filter(({ min }) => min === most).length / totals.length;
  const [shows, mayHave] = [sum(quotas.map(({ min }) => min)), sum(quotas.map(({ max }) => max))];
  record('the most that it can', shows === most || (mayHave < most ? false : undefined), chance);
}

const ask = restingOn('food');
export const PLANT_FOOD = ask('plant-food', 'FOOD-01', 'How much plant food a level has, where that varies', amount);
