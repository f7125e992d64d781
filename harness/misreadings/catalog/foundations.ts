import { patch, type Alternative, type Misreading } from '../patch.js';

const STREAM = 'random/stream.ts';
const DRAWS = 'random/draws.ts';
const PLAN = 'generation/plan.ts';
const GENERATE = 'generation/generate.ts';
const TYPE = 'data/zombie-type.ts';
const SETTINGS = 'data/settings.ts';
const CATALOG = 'data/catalog.ts';
const LAWN = 'data/lawn.ts';

export const misreadings: Misreading[] = [
  {
    name: 'top-bit-shift',
    rule: 'RNG-01',
    mistake: "a raw value is the generator's top 31 bits",
    cure: 'Keep the low 31 bits: mask the output, and do not shift it.',
    patches: [patch(STREAM, 'next() & 0x7fffffff', 'next() >>> 1')],
  },
  {
    name: 'seed-zero-kept',
    rule: 'RNG-02',
    mistake: 'seed 0 is used as it is',
    cure: 'Seed a game stream with 4357 in its place.',
    patches: [patch(STREAM, 'seed === 0 ? 4357 : seed', 'seed')],
  },
  {
    name: 'scaled-draw',
    rule: 'RNG-03',
    mistake: 'a draw below n scales the raw value',
    cure: 'Take the remainder, u mod n.',
    patches: [patch(DRAWS, 'raw % n', 'Math.floor((raw / 2 ** 31) * n)')],
  },
  {
    name: 'rejection-sampling',
    rule: 'RNG-03',
    mistake: 'the largest raw values are thrown away to even out the chances',
    cure: 'Take u mod n of whatever value comes.',
    patches: [
      patch(
        DRAWS,
        "return note(stream, raw, 'U', n, raw % n, rule, purpose);",
        "const kept = raw < 2 ** 31 - (2 ** 31 % n) ? raw : stream.next(); return note(stream, kept, 'U', n, kept % n, rule, purpose);",
      ),
    ],
  },
  {
    name: 'rosters-from-global',
    rule: 'RNG-06',
    mistake: 'the rosters draw from the global stream',
    cure: 'Give them the materializer stream, which nothing else uses.',
    patches: [patch(GENERATE, 'types, streams.materializer', 'types, streams.global')],
  },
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
  {
    name: 'points-from-progress',
    rule: 'PLAN-01',
    mistake: 'the points grow with the stored progress, which is one less than the level',
    cure: 'Put the displayed level into the formula.',
    breaksLevels: true,
    patches: [
      patch(PLAN, 'settings.BasePointIncrementPerLevel * level', 'settings.BasePointIncrementPerLevel * (level - 1)'),
    ],
  },
  {
    name: 'wave-count-uncapped',
    rule: 'PLAN-03',
    mistake: 'the number of waves goes on growing after level 46',
    cure: 'Cap it at MaxWaveCount.',
    breaksLevels: true,
    patches: [
      patch(
        PLAN,
        'Math.min(settings.MaxWaveCount, settings.MinWaveCount + added)',
        'Math.min(100, settings.MinWaveCount + added)',
      ),
    ],
  },
  {
    name: 'one-based-wave-points',
    rule: 'PLAN-04',
    mistake: 'the first wave already gets one increment',
    cure: 'Multiply the increment by the zero-based wave index.',
    breaksLevels: true,
    patches: [patch(PLAN, 'increment * index', 'increment * (index + 1)')],
  },
  {
    name: 'local-increment',
    rule: 'PLAN-05',
    mistake: "the world's local increment of 20 is used in Modern, Renai, Steam and Tale",
    cure: 'Read the shared BasePointIncrementPerWave in every world.',
    breaksLevels: true,
    patches: [
      patch(
        GENERATE,
        'planWaves(settings, level)',
        'planWaves({ ...settings, BasePointIncrementPerWave: settings.BasePointIncrementPerWave - 30 + worldOf(catalog, world).localWaveIncrement }, level)',
      ),
    ],
  },
  {
    name: 'spacing-rounded-down',
    rule: 'PLAN-06',
    mistake: 'the flag spacing is rounded down',
    cure: 'Round it up, so that the last group is the short one.',
    breaksLevels: true,
    patches: [patch(PLAN, 'Math.ceil(waveCount / groups)', 'Math.floor(waveCount / groups)')],
  },
  {
    name: 'boost-rounded',
    rule: 'PLAN-07',
    mistake: 'a boosted budget is rounded to the nearest point',
    cure: 'Round it down.',
    breaksLevels: true,
    patches: [patch(PLAN, 'Math.floor(2.5 * basePoints)', 'Math.round(2.5 * basePoints)')],
  },
  {
    name: 'final-not-boosted',
    rule: 'PLAN-08',
    mistake: 'a final wave that is not a flag wave keeps its base points',
    cure: 'Boost the final wave whether it is a flag wave or not.',
    breaksLevels: true,
    patches: [patch(PLAN, 'flag || final ?', 'flag ?')],
  },
  {
    name: 'final-always-flag',
    rule: 'PLAN-08',
    mistake: 'the final wave always counts as a flag wave',
    cure: 'Mark only the multiples of the flag spacing, and boost the final wave apart.',
    breaksLevels: true,
    patches: [
      patch(PLAN, '(index + 1) % flagSpacing === 0', '(index + 1) % flagSpacing === 0 || index === waveCount - 1'),
    ],
  },
  {
    name: 'multiplier-applied-twice',
    rule: 'PLAN-09',
    mistake: 'a wave that is both flag and final is multiplied by 2.5 twice',
    cure: 'Multiply once if it is either.',
    breaksLevels: true,
    patches: [patch(PLAN, 'Math.floor(2.5 * basePoints)', 'Math.floor((flag && final ? 6.25 : 2.5) * basePoints)')],
  },
  {
    name: 'boost-carried-over',
    rule: 'PLAN-10',
    mistake: 'the wave after a flag wave grows from the boosted budget',
    cure: 'Work out each wave from its index alone.',
    breaksLevels: true,
    patches: [
      patch(
        PLAN,
        'const basePoints = basePointsOf(settings, level, index);',
        'const basePoints = basePointsOf(settings, level, index) + (index > 0 ? waves[index - 1].budget - basePointsOf(settings, level, index - 1) : 0);',
      ),
    ],
  },
  {
    name: 'flag-zombie-paid-for',
    rule: 'PLAN-11',
    mistake: "the flag zombie's cost is taken from its wave's budget",
    cure: 'Spawn it in a separate action, for free.',
    breaksLevels: true,
    patches: [
      patch(
        GENERATE,
        'plan.waves.map((wave) => wave.budget)',
        'plan.waves.map((wave) => wave.budget - (wave.flag || wave.final ? typeOf(catalog, flagType).WavePointCost : 0))',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'certain-draw-is-free',
    rule: 'RNG-04',
    difference: 'A draw with one outcome takes no value, except where a documented rule says that it does.',
    patches: [
      patch(
        DRAWS,
        'export function below(stream: Stream, n: number, rule: string, purpose: string): number {',
        "export function below(stream: Stream, n: number, rule: string, purpose: string): number { if (n === 1 && rule === 'RNG-03') return 0;",
      ),
      patch(
        DRAWS,
        'return items[below(stream, items.length, rule, purpose)]!;',
        'return items[items.length === 1 ? 0 : below(stream, items.length, rule, purpose)];',
      ),
    ],
  },
  {
    name: 'range-from-the-top',
    rule: 'RNG-04',
    difference:
      'A draw from a range counts down from its upper end, except for plant food, where the formula is documented.',
    patches: [
      patch(
        DRAWS,
        'return min + below(stream, max - min + 1, rule, purpose);',
        "const step = below(stream, max - min + 1, rule, purpose); return rule === 'FOOD-02' ? min + step : max - step;",
      ),
    ],
  },
  {
    name: 'float32-float-draw',
    rule: 'RNG-05',
    difference: 'A float draw divides and multiplies in float32, which changes its last bit.',
    patches: [patch(DRAWS, 'F((raw / LARGEST_RAW) * x)', 'F(F(F(raw) / F(LARGEST_RAW)) * x)')],
  },
  {
    name: 'float-from-low-bits',
    rule: 'RNG-05',
    difference: "A float draw takes the raw value's low 24 bits.",
    patches: [patch(DRAWS, 'F((raw / LARGEST_RAW) * x)', 'F(((raw & 0xffffff) / 0xffffff) * x)')],
  },
  {
    name: 'modern-starts-afresh',
    rule: 'RNG-07',
    difference: 'Modern gets its own copy of the designer stream, from its first value.',
    patches: [
      patch(
        GENERATE,
        'const quotas =',
        'const spent = []; const { next } = streams.designer; streams.designer.next = () => spent[spent.push(next()) - 1]; const quotas =',
      ),
      patch(
        GENERATE,
        'runDesigner(result, streams);',
        'streams.designer.next = () => spent.shift() ?? next(); runDesigner(result, streams);',
      ),
    ],
  },
  {
    name: 'gnu-shuffle',
    rule: 'RNG-08',
    difference: "A shuffle is GNU libstdc++'s: each entry from the second on is swapped with one at or before it.",
    patches: [
      patch(DRAWS, 'let i = 0; i < result.length - 1; i++', 'let i = 1; i < result.length; i++'),
      patch(
        DRAWS,
        'i + lowBitsUpTo(library, result.length - i - 1, rule, purpose)',
        'below(library, i + 1, rule, purpose)',
      ),
    ],
  },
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
    name: 'no-flag-zombie-in-short-group',
    rule: 'PLAN-12',
    difference: 'A final wave that is not a flag wave gets no flag zombie.',
    patches: [patch(GENERATE, 'flag || final ? flagType', 'flag ? flagType')],
  },
];
