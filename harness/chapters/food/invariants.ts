import type { Settings } from '../../../engine/data/settings.js';
import { plantFoodRange } from '../../../engine/generation/plant-food.js';
import type { Range } from '../../../engine/random/draws.js';
import { NEEDS_LEVEL, type Exhibit } from '../../judge/exhibit.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { anyOf, sum } from '../../judge/values.js';
import type { Outline } from '../plan/invariants.js';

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
  if (shown.level === undefined) seen.skip(NEEDS_LEVEL, 'FOOD-02');
  else if (totals.length === 0) seen.skip('the settings have no plant-food row for the level', 'FOOD-02');
  else {
    const amounts = anyOf(totals.map(({ min, max }) => (min === max ? `${min}` : `${min} to ${max}`)));
    const expected = `${amounts} plant food in all at level ${shown.level}`;
    const isPossible = totals.some(({ min, max }) => min <= units && units <= max);
    if (!seen.insist('FOOD-02', isPossible, () => breach('the level', expected, units))) return;
  }

  if (units === 0) return;
  const owed = [...flags.keys()].filter((index) => flags[index]).slice(0, units);
  const starved = owed.find((index) => quotas[index]! < 1);
  seen.insist('FOOD-03', starved === undefined, () => {
    const holders = quotas.flatMap((quota, index) => (quota > 0 ? [`${quota} in wave ${index + 1}`] : []));
    const expected = 'plant food, as flag waves get one unit each, in order';
    return breach(inWave(starved!), expected, `none; ${holders.join(', ')}`);
  });
}
