import type { Settings } from '../../engine/data/settings.js';
import { plantFoodRange } from '../../engine/generation/plant-food.js';
import type { Range } from '../../engine/random/draws.js';
import { anyOf, inWave, NEEDS_LEVEL, sum, type Exhibit, type Inspection } from './inspection.js';
import type { Outline } from './plan.js';

/** The units that each row of `FlagWaveSetupList` in force can give. The rows are equally likely. FOOD-01, FOOD-02 */
export function plantFoodTotals(settings: Settings, level: number): Range[] {
  const isInForce = ({ MinLevel }: { MinLevel: number }): boolean => MinLevel <= level;
  if (!settings.PlantfoodSetupList.some(isInForce)) return [];
  const { min, max } = plantFoodRange(settings, level);
  return settings.FlagWaveSetupList.filter(isInForce).map(({ FlagCount }) => ({
    min: min * FlagCount,
    max: max * FlagCount,
  }));
}

/** FOOD-02, FOOD-03 */
export function checkPlantFood({ shown, settings }: Exhibit, { flags }: Outline, seen: Inspection): void {
  if (shown.waves.some(({ plantFood }) => plantFood === undefined))
    return seen.skip('plant food is not shown', 'FOOD-02', 'FOOD-03');
  const quotas = shown.waves.map(({ plantFood }) => plantFood!);
  const units = sum(quotas);

  const totals = shown.level === undefined ? [] : plantFoodTotals(settings, shown.level);
  if (totals.length > 0) seen.check('FOOD-02');
  else
    seen.skip(shown.level === undefined ? NEEDS_LEVEL : 'the settings have no plant-food row for the level', 'FOOD-02');
  if (totals.length > 0 && !totals.some(({ min, max }) => min <= units && units <= max)) {
    const amounts = anyOf(totals.map(({ min, max }) => (min === max ? `${min}` : `${min} to ${max}`)));
    return seen.report('FOOD-02', 'the level', `${amounts} plant food in all at level ${shown.level}`, `${units}`);
  }

  if (units > 0) seen.check('FOOD-03');
  const owed = [...flags.keys()].filter((index) => flags[index]).slice(0, units);
  const starved = owed.find((index) => quotas[index]! < 1);
  if (starved === undefined) return;
  const holders = quotas.flatMap((quota, index) => (quota > 0 ? [`${quota} in ${inWave(index)}`] : []));
  seen.report(
    'FOOD-03',
    inWave(starved),
    'plant food, as flag waves get one unit each, in order',
    `none; ${holders.join(', ')}`,
  );
}
