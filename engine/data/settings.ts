import { F } from '../float32.js';
import { demand } from '../refusal.js';

/** The shared settings, under the game's own field names. */
export interface Settings {
  BossInterval: number;
  MinWaveCount: number;
  MaxWaveCount: number;
  WaveAddEach: number;
  WaveAddInterval: number;
  StartingPoints: number;
  BasePointIncrementPerWave: number;
  BasePointIncrementPerLevel: number;
  ZombieTypeCount: number;
  BigZombieSureExistLevel: number;
  WealthGodProbability: number;
  LeaderProbability: number;
  LeaderMinWaveCost: number;
  LeaderStrengthenRate: number;
  ZombieLevelBase: number;
  ZombieLevelAdd: number;
  ZombieLevelStats: { HitPointsLevel: number; AttackLevel: number }[];
  FlagWaveSetupList: { MinLevel: number; FlagCount: number }[];
  PlantfoodSetupList: { MinLevel: number; MinPlantfoodPerFlagWave: number; MaxPlantfoodPerFlagWave: number }[];
  MinNextWaveHealthPercentage: number;
  MaxNextWaveHealthPercentage: number;
  HugeWaveDelay: number;
  ZombieWinPositionX: number;
}

export const BUNDLED: Readonly<Settings> = {
  BossInterval: 5,
  MinWaveCount: 6,
  MaxWaveCount: 15,
  WaveAddEach: 1,
  WaveAddInterval: 5,
  StartingPoints: 100,
  BasePointIncrementPerWave: 30,
  BasePointIncrementPerLevel: 5,
  ZombieTypeCount: 4,
  BigZombieSureExistLevel: 50,
  WealthGodProbability: 0,
  LeaderProbability: 0.4,
  LeaderMinWaveCost: 100,
  LeaderStrengthenRate: 2,
  ZombieLevelBase: 0.9,
  ZombieLevelAdd: 0.1,
  ZombieLevelStats: [1, 2, 3, 4.5, 5].map((multiplier) => ({ HitPointsLevel: multiplier, AttackLevel: multiplier })),
  FlagWaveSetupList: [
    { MinLevel: 1, FlagCount: 1 },
    { MinLevel: 5, FlagCount: 1 },
    { MinLevel: 15, FlagCount: 1 },
    { MinLevel: 30, FlagCount: 1 },
    { MinLevel: 40, FlagCount: 2 },
    { MinLevel: 50, FlagCount: 2 },
  ],
  PlantfoodSetupList: [
    { MinLevel: 1, MinPlantfoodPerFlagWave: 1, MaxPlantfoodPerFlagWave: 1 },
    { MinLevel: 5, MinPlantfoodPerFlagWave: 2, MaxPlantfoodPerFlagWave: 2 },
    { MinLevel: 15, MinPlantfoodPerFlagWave: 2, MaxPlantfoodPerFlagWave: 2 },
    { MinLevel: 30, MinPlantfoodPerFlagWave: 1, MaxPlantfoodPerFlagWave: 1 },
    { MinLevel: 50, MinPlantfoodPerFlagWave: 1, MaxPlantfoodPerFlagWave: 1 },
    { MinLevel: 55, MinPlantfoodPerFlagWave: 0, MaxPlantfoodPerFlagWave: 0 },
  ],
  MinNextWaveHealthPercentage: 0.7,
  MaxNextWaveHealthPercentage: 0.85,
  HugeWaveDelay: 5,
  ZombieWinPositionX: -80,
};

export const PROFILE_NAMES = ['bundled', 'gameplay'] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** What a profile changes in the bundled settings. DATA-05, DATA-07, DATA-09 */
export function profileOverrides(profile: ProfileName): Partial<Settings> {
  if (profile === 'bundled') return {};
  return {
    MinWaveCount: 5,
    WaveAddInterval: 10,
    ZombieLevelStats: [1, 2, 3, 5, 15, 50, 250, 1000, 5000, 100000].map((HitPointsLevel, row) => ({
      HitPointsLevel,
      AttackLevel: BUNDLED.ZombieLevelStats[row]?.AttackLevel ?? 1,
    })),
  };
}

/** The server can replace any of the shared settings. DATA-05 */
export function settingsWith(overrides?: Partial<Settings>): Readonly<Settings> {
  if (!overrides) return BUNDLED;
  const settings = { ...BUNDLED, ...overrides };
  demand(
    F(settings.MinNextWaveHealthPercentage) <= F(settings.MaxNextWaveHealthPercentage),
    'MinNextWaveHealthPercentage is above MaxNextWaveHealthPercentage',
  );
  demand(
    settings.PlantfoodSetupList.every((row) => row.MinPlantfoodPerFlagWave <= row.MaxPlantfoodPerFlagWave),
    'a row of PlantfoodSetupList has its MinPlantfoodPerFlagWave above its MaxPlantfoodPerFlagWave',
  );
  return settings;
}
