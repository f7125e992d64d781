import Type from 'typebox';
import { FAMILY_NAMES, WORLD_NAMES, type GameData as Changes } from '../../engine/data/catalog.js';
import { Bool, Fields, Float32, Int, List, Name } from './building-blocks.js';
import { Cost, MAX_TYPES, TypeId, WaveCount, Weight } from './game-terms.js';

const Share = Float32(0, 1);
const Multiplier = Float32(0, 1e9);
const MinLevel = Int(0, 10_000);
const Units = Int(0, 100);
const rows = { minItems: 1, maxItems: 200 };

const AllSettings = Fields({
  BossInterval: Int(1, 10_000),
  MinWaveCount: WaveCount,
  MaxWaveCount: WaveCount,
  WaveAddEach: Int(0, 100),
  WaveAddInterval: Int(1, 10_000),
  StartingPoints: Int(0, 1_000_000),
  BasePointIncrementPerWave: Int(0, 100_000),
  BasePointIncrementPerLevel: Int(0, 10_000),
  ZombieTypeCount: Int(0, 100),
  BigZombieSureExistLevel: Int(0, 10_000),
  WealthGodProbability: Share,
  LeaderProbability: Share,
  LeaderMinWaveCost: Int(0, 1_000_000),
  LeaderStrengthenRate: Float32(0, 1000),
  ZombieLevelBase: Float32(0, 100),
  ZombieLevelAdd: Float32(0, 100),
  ZombieLevelStats: List(Fields({ HitPointsLevel: Multiplier, AttackLevel: Multiplier }), { maxItems: 200 }),
  FlagWaveSetupList: List(Fields({ MinLevel, FlagCount: Units }), rows),
  PlantfoodSetupList: List(Fields({ MinLevel, MinPlantfoodPerFlagWave: Units, MaxPlantfoodPerFlagWave: Units }), rows),
  MinNextWaveHealthPercentage: Share,
  MaxNextWaveHealthPercentage: Share,
  HugeWaveDelay: Float32(0, 3600),
  ZombieWinPositionX: Float32(-10_000, 10_000),
});

export const Settings = Type.Partial(AllSettings, {
  additionalProperties: false,
  description: "Overrides of the shared settings, under the game's own field names.",
});

export const ZombieType = Fields({
  ZombieClass: Name(),
  WavePointCost: Cost,
  Weight,
  Hitpoints: Float32(0, 1e9),
  HelmHitpoints: Float32(0, 1e9),
  EatDPS: Float32(0, 1e9),
  Speed: Float32(0, 1000),
  SizeType: Name(),
  CanSpawnPlantFood: Bool(),
  CanBeLaunchedByPlants: Bool(),
  CanTriggerZombieWin: Bool(),
  HastyOnStart: Bool(),
  HitWidth: Int(0, 10_000),
  ExtentY: Int(0, 5, '`GridExtents.Y`'),
});

const closed = { additionalProperties: false };
const TypeIds = List(TypeId, { maxItems: MAX_TYPES });
const World = Type.Partial(
  Fields({ basic: TypeId, flag: TypeId, localWaveIncrement: Int(0, 100_000), pool: TypeIds }),
  closed,
);
const byName = (names: readonly string[], entry: Type.TSchema): object => ({
  type: 'object',
  propertyNames: { enum: [...names] },
  additionalProperties: entry,
});

export const GameData = Type.Unsafe<Changes>({
  type: 'object',
  description:
    'Changes to the catalog. A world or a zombie type keeps the fields that are not named, and a new type takes the defaults. A pool or a family may name only types that exist.',
  properties: {
    worlds: byName(WORLD_NAMES, World),
    portalFamilies: byName(FAMILY_NAMES, TypeIds),
    zombies: { type: 'object', maxProperties: 5000, additionalProperties: Type.Partial(ZombieType, closed) },
  },
  ...closed,
});
