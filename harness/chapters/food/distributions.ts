import type { Settings } from '../../../engine/data/settings.js';
import { flagSpacingOf } from '../../../engine/generation/plan.js';
import { plantFoodRange } from '../../../engine/generation/plant-food.js';
import type { Range } from '../../../engine/random/draws.js';
import { chancesOf, chancesOfSum, recordDraw } from '../../judge/statistics/chances.js';
import { restingOn, type Observer } from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import { readFrom } from '../../polls/poll.js';
import type { LevelSample } from '../level-sample.js';
import { plantFoodTotals, quotasOf } from './invariants.js';

/** A level's plant food, wave by wave. */
export interface Quotas {
  settings: Settings;
  level: number;
  /** A play log may show a quota only within bounds. */
  quotas?: Range[];
  flagSpacing?: number;
}

/** Past this, each total is too rare to say anything of. */
const WIDEST_RANGE = 30;

/** FOOD-01, FOOD-02 */
const amount: Observer<Quotas> = ({ settings, level, quotas }, record) => {
  const totals = plantFoodTotals(settings, level);
  if (totals.length === 0 || totals.some(({ min, max }) => max - min > WIDEST_RANGE)) return;
  const rows = settings.FlagWaveSetupList.filter(({ MinLevel }) => MinLevel <= level);
  const outcomes = rows.flatMap(({ FlagCount }) => [
    ...chancesOfSum(Array(FlagCount).fill(plantFoodRange(settings, level))),
  ]);
  const chances = chancesOf(
    outcomes.map(([units]) => units),
    outcomes.map(([, chance]) => chance),
  );
  if (chances.size < 2) return;
  if (!quotas) return 'plant food is not shown';
  const [least, most] = [sum(quotas.map(({ min }) => min)), sum(quotas.map(({ max }) => max))];
  const label = (units: number): string => `${units} in all`;
  if (least === most) return recordDraw(record, least, chances, label);
  for (const [units, chance] of chances)
    record(label(units), least <= units && units <= most ? undefined : false, chance);
};

/** FOOD-03 */
const leftovers: Observer<Quotas> = ({ quotas = [], flagSpacing = flagSpacingOf(quotas.length) }, record) => {
  const chances = chancesOf([...quotas.keys()]);
  const left = quotas.map(({ min }, index) => Math.min(min, WIDEST_RANGE) - Number((index + 1) % flagSpacing === 0));
  left.forEach((units, index) => {
    for (let unit = 0; unit < units; unit++) recordDraw(record, index, chances, (place) => `wave ${place + 1}`);
  });
  if (left.length > 0)
    record('none in the final wave', left.at(-1) === 0, (1 - 1 / left.length) ** Math.max(0, sum(left)));
};

export function quotasIn({ shown, settings, level }: LevelSample): Quotas {
  return { settings, level, flagSpacing: shown.flagSpacing, quotas: quotasOf(shown) };
}

const ask = restingOn<Quotas>('food');
export const FOOD_ROW = ask('plant-food', 'FOOD-01', 'How much plant food a level has, where that varies', amount);
export const FOOD_AMOUNT = ask('amount', 'FOOD-02', 'How much plant food the draws give', amount);
export const FOOD_WAVES = ask(
  'waves',
  'FOOD-03',
  'Where the plant food goes that the flag waves leave over',
  leftovers,
);
export const PLANT_FOOD = readFrom(quotasIn, FOOD_ROW);
