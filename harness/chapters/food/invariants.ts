import type { Settings } from '../../../engine/data/settings.js';
import { plantFoodRange } from '../../../engine/generation/plant-food.js';
import type { Range } from '../../../engine/random/draws.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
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

/** The bounds of each wave's plant food, unless some wave shows nothing of it. */
export function quotasOf({ waves }: ShownLevel): Range[] | undefined {
  const quotas = waves.map(({ plantFood, plantFoodBounds }) =>
    plantFood === undefined ? plantFoodBounds : { min: plantFood, max: plantFood },
  );
  return quotas.every((quota) => quota !== undefined) ? quotas : undefined;
}

/** FOOD-02, FOOD-03 */
export function checkPlantFood({ shown, settings }: Exhibit, { flags }: Outline, seen: Inspection): void {
  const quotas = quotasOf(shown);
  if (!quotas) return seen.skip('plant food is not shown', 'FOOD-02', 'FOOD-03');
  const [units, mostUnits] = [sum(quotas.map(({ min }) => min)), sum(quotas.map(({ max }) => max))];

  const totals = shown.level === undefined ? [] : plantFoodTotals(settings, shown.level);
  if (shown.level === undefined) seen.skip(NEEDS_LEVEL, 'FOOD-02');
  else if (totals.length === 0) seen.skip('the settings have no plant-food row for the level', 'FOOD-02');
  else {
    const amounts = anyOf(totals.map(({ min, max }) => (min === max ? `${min}` : `${min} to ${max}`)));
    const expected = `${amounts} plant food in all at level ${shown.level}`;
    const isPossible = totals.some(({ min, max }) => min <= mostUnits && units <= max);
    if (
      !seen.insist('FOOD-02', isPossible, () =>
        breach('the level', expected, units < mostUnits ? `${units} or more` : units),
      )
    )
      return;
  }

  if (units === 0) return;
  const owed = [...flags.keys()].filter((index) => flags[index]).slice(0, units);
  const starved = owed.find((index) => quotas[index]!.max < 1);
  if (owed.length > 0 && owed.every((index) => quotas[index]!.min < 1) && starved === undefined) return;
  seen.insist('FOOD-03', starved === undefined, () => {
    const holders = quotas.flatMap(({ min }, index) => (min > 0 ? [`${min} in wave ${index + 1}`] : []));
    const expected = 'plant food, as flag waves get one unit each, in order';
    return breach(inWave(starved!), expected, `none; ${holders.join(', ')}`);
  });
}
