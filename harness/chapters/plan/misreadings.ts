import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const PLAN = 'generation/plan.ts';
const GENERATE = 'generation/generate.ts';

export const misreadings: Misreading[] = [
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
        'const basePoints = basePointsOf(settings, level, index) + (index > 0 ? waves[index - 1]!.budget - basePointsOf(settings, level, index - 1) : 0);',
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
    name: 'no-flag-zombie-in-short-group',
    rule: 'PLAN-12',
    difference: 'A final wave that is not a flag wave gets no flag zombie.',
    patches: [patch(GENERATE, 'flag || final ? flagType', 'flag ? flagType')],
  },
  {
    name: 'flag-zombie-at-roster-level',
    rule: 'PLAN-13',
    difference: "The flag zombie has the level of the wave's first instruction.",
    patches: [patch('battle/waves.ts', 'level: FLAG_ZOMBIE_LEVEL', 'level: zombies[0]?.level')],
  },
];
