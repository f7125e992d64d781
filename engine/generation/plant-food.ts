import type { Settings } from '../data/settings.js';
import { below, pick, within, type Range } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import { demand } from '../refusal.js';
import type { PlannedWave } from './plan.js';

export function rowsInForce<Row extends { MinLevel: number }>(
  rows: readonly Row[],
  level: number,
  list: string,
): Row[] {
  const inForce = rows.filter((row) => row.MinLevel <= level);
  demand(inForce.length > 0, `${list} has no row with a MinLevel of ${level} or less`);
  return inForce;
}

/** QUIRK: both ends are the minimum over every row in force, so the rows that offer 2 never apply. FOOD-02 */
export function plantFoodRange(settings: Settings, level: number): Range {
  const rows = rowsInForce(settings.PlantfoodSetupList, level, 'PlantfoodSetupList');
  return {
    min: Math.min(...rows.map((row) => row.MinPlantfoodPerFlagWave)),
    max: Math.min(...rows.map((row) => row.MaxPlantfoodPerFlagWave)),
  };
}

/** Each wave's quota. FOOD-01, FOOD-02, FOOD-03, ROSTER-14 */
export function planPlantFood(
  settings: Settings,
  level: number,
  waves: readonly PlannedWave[],
  designer: Stream,
): number[] {
  const setups = rowsInForce(settings.FlagWaveSetupList, level, 'FlagWaveSetupList');
  const { FlagCount } = pick(designer, setups, 'FOOD-01', 'plant-food row');
  const perDraw = plantFoodRange(settings, level);
  let units = 0;
  for (let i = 0; i < FlagCount; i++) units += within(designer, perDraw, 'FOOD-02', 'plant-food amount');

  const quotas = waves.map((wave): number => {
    if (!wave.flag || units === 0) return 0;
    units--;
    return 1;
  });
  for (; units > 0; units--) quotas[below(designer, waves.length, 'FOOD-03', 'plant-food wave')]!++;
  return quotas;
}
