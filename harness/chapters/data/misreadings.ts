import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const PLAN = 'generation/plan.ts';
const TYPE = 'data/zombie-type.ts';
const SETTINGS = 'data/settings.ts';
const CATALOG = 'data/catalog.ts';
const LAWN = 'data/lawn.ts';

export const misreadings: Misreading[] = [
  {
    name: 'steam-without-designer',
    rule: 'DATA-01',
    mistake: 'Steam is treated as a world without a designer',
    cure: 'Add its smoke holes and pipes to the level.',
    breaksLevels: true,
    patches: [patch(CATALOG, "steam: 'steam',", '')],
  },
  {
    name: 'hasty-only-if-declared',
    rule: 'DATA-02',
    mistake: 'a type that omits HastyOnStart is not hasty',
    cure: 'Read the omitted field as true.',
    patches: [patch(TYPE, 'HastyOnStart: true', 'HastyOnStart: false')],
  },
  {
    name: 'extents-default-to-zero',
    rule: 'DATA-02',
    mistake: 'a type that omits GridExtents has (0, 0)',
    cure: 'Read the omitted field as (1, 1).',
    patches: [patch(TYPE, 'ExtentY: 1', 'ExtentY: 0')],
  },
  {
    name: 'fixed-wave-interval',
    rule: 'DATA-05',
    mistake: 'the wave count ignores a replaced WaveAddInterval',
    cure: 'Read it from the shared settings, which the server can replace.',
    patches: [patch(PLAN, 'level / settings.WaveAddInterval', 'level / 5')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'other-number-defaults',
    rule: 'DATA-03',
    difference:
      'A type that omits them has another health, bite, speed, cost, weight and width, and can carry plant food.',
    patches: [
      patch(TYPE, 'WavePointCost: 100, Weight: 4000, Hitpoints: 270', 'WavePointCost: 1, Weight: 1000, Hitpoints: 190'),
      patch(TYPE, 'EatDPS: 100, Speed: 0.16', 'EatDPS: 50, Speed: 0.185'),
      patch(TYPE, 'HitWidth: 42', 'HitWidth: 32'),
      patch(TYPE, 'CanSpawnPlantFood: false', 'CanSpawnPlantFood: true'),
    ],
  },
  {
    name: 'mid-size-by-default',
    rule: 'DATA-04',
    difference: 'A type that omits its size is mid.',
    patches: [patch(TYPE, "SizeType: 'small'", "SizeType: 'mid'")],
  },
  {
    name: 'unlaunchable-by-default',
    rule: 'DATA-04',
    difference: 'A type that does not say so cannot be launched.',
    patches: [patch(TYPE, 'CanBeLaunchedByPlants: true', 'CanBeLaunchedByPlants: false')],
  },
  {
    name: 'gargantuar-by-exact-class',
    rule: 'DATA-04',
    difference: 'Only the class ZombieGargantuar itself is a Gargantuar.',
    patches: [patch(TYPE, "type.ZombieClass.includes('Gargantuar')", "type.ZombieClass === 'ZombieGargantuar'")],
  },
  {
    name: 'cells-truncated',
    rule: 'DATA-06',
    difference: 'A position is truncated to its cell, so one just left of or above the lawn is in column or row 0.',
    patches: [
      patch(LAWN, 'Math.floor((x - LEFT) / COLUMN_WIDTH)', 'Math.trunc((x - LEFT) / COLUMN_WIDTH) + 0'),
      patch(LAWN, 'Math.floor((y - TOP) / ROW_HEIGHT)', 'Math.trunc((y - TOP) / ROW_HEIGHT) + 0'),
    ],
  },
  {
    name: 'gameplay-attack-grows',
    rule: 'DATA-07',
    difference: "The gameplay profile's attack multipliers equal its health multipliers.",
    patches: [patch(SETTINGS, 'BUNDLED.ZombieLevelStats[row]?.AttackLevel ?? 1', 'HitPointsLevel')],
  },
  {
    name: 'bare-class-by-default',
    rule: 'DATA-08',
    difference: 'A type without a class has the class Zombie.',
    patches: [patch(TYPE, "'ZombieBasic'", "'Zombie'")],
  },
  {
    name: 'gameplay-keeps-wave-counts',
    rule: 'DATA-09',
    difference: 'The gameplay profile has the bundled wave counts.',
    patches: [patch(SETTINGS, 'MinWaveCount: 5, WaveAddInterval: 10,', '')],
  },
];
