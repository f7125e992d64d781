import { catalogWith, type GameData } from '../../../engine/data/catalog.js';
import { profileOverrides, type Settings } from '../../../engine/data/settings.js';
import type { ZombieType } from '../../../engine/data/zombie-type.js';
import { either, fieldsOf, grid, listOf, oneOf, sometimes, whole, type Choice, type Fields } from './choices.js';
import { cost, TYPE_NAMES, weight } from './field-values.js';

function someOf(choices: Record<string, Choice>): Choice<Fields> {
  return fieldsOf(Object.fromEntries(Object.entries(choices).map(([name, choice]) => [name, sometimes(choice, 3)])));
}

/** Rows in ascending order of `MinLevel`, from level 1. */
function setupList(row: Choice<Fields>): Choice {
  return listOf(row, 1, 4).map((rows) => rows.map((fields, index) => ({ MinLevel: 1 + 25 * index, ...fields })));
}

const share = either(oneOf(0, 1), grid(100, 0, 1));
const multiplier = either(grid(4, 1, 6), oneOf(1000, 100_000));
const foodRange = oneOf([0, 0], [1, 1], [0, 2], [1, 3]).map(([least, most]) => ({
  MinPlantfoodPerFlagWave: least,
  MaxPlantfoodPerFlagWave: most,
}));

/** Values that a server or a modder could set. None comes near the end of a 32-bit integer. */
const SETTINGS: Record<keyof Settings, Choice> = {
  BossInterval: whole(2, 12),
  MinWaveCount: whole(1, 8),
  MaxWaveCount: whole(8, 18),
  WaveAddEach: whole(0, 3),
  WaveAddInterval: whole(1, 12),
  StartingPoints: whole(0, 500),
  BasePointIncrementPerWave: whole(0, 60),
  BasePointIncrementPerLevel: whole(0, 7),
  ZombieTypeCount: whole(0, 8),
  BigZombieSureExistLevel: whole(0, 60),
  WealthGodProbability: share,
  LeaderProbability: share,
  LeaderMinWaveCost: cost,
  LeaderStrengthenRate: grid(10, 1, 4),
  ZombieLevelBase: grid(100, 0, 3),
  ZombieLevelAdd: grid(100, 0, 1),
  ZombieLevelStats: listOf(fieldsOf({ HitPointsLevel: multiplier, AttackLevel: multiplier }), 0, 6),
  FlagWaveSetupList: setupList(fieldsOf({ FlagCount: whole(0, 3) })),
  PlantfoodSetupList: setupList(foodRange),
  MinNextWaveHealthPercentage: whole(0, 70).map((percent) => percent / 100),
  MaxNextWaveHealthPercentage: whole(70, 100).map((percent) => percent / 100),
  HugeWaveDelay: grid(4, 0, 10),
  ZombieWinPositionX: whole(-150, 100),
};

export const settings = either(someOf(SETTINGS), oneOf(profileOverrides('gameplay')), someOf(SETTINGS));

/** The largest saturates a wave's total from level 3 on. */
const health = either(whole(0, 5000), grid(4, 0, 600), oneOf(1e9));

const SHEET: Partial<Record<keyof ZombieType, Choice>> = {
  WavePointCost: cost,
  Weight: weight,
  Hitpoints: health,
  HelmHitpoints: health,
  EatDPS: whole(0, 500),
  Speed: grid(100, 0, 1),
  SizeType: oneOf('small', 'mid', 'big'),
  CanSpawnPlantFood: oneOf(true, false),
  CanBeLaunchedByPlants: oneOf(true, false),
  CanTriggerZombieWin: oneOf(true, false),
  HastyOnStart: oneOf(true, false),
  ExtentY: whole(1, 3),
};

/** A change to the catalog that has yet to be aimed at what a request names. */
export interface Modding {
  target: number;
  sheet: Partial<ZombieType>;
  pool?: string[];
}

export const modding = fieldsOf({
  target: whole(0, 30),
  sheet: someOf(SHEET),
  pool: sometimes(listOf(oneOf(...TYPE_NAMES), 0, 8).map((pool) => [...new Set(pool)])),
}) as unknown as Choice<Modding>;

/** Changes one of the types that the request names or that its world holds, and perhaps that world's pool. */
export function gameDataFor(input: Fields, { target, sheet, pool }: Modding): GameData | undefined {
  const { worlds, zombies } = catalogWith();
  const world = worlds.get(String(input.world));
  const ownPool = world && pool?.filter((type) => type !== world.basic);
  const named = (JSON.stringify(input).match(/\w+/g) ?? []).filter((word) => zombies.has(word));
  const types = named.length === 0 && world ? [world.basic, ...(ownPool ?? world.pool)] : named;
  if (types.length === 0) return undefined;
  return {
    zombies: { [types[target % types.length]!]: sheet },
    ...(ownPool && { worlds: { [String(input.world)]: { pool: ownPool } } }),
  };
}
