import { patch, type Alternative, type Misreading } from '../patch.js';

const ZOMBIE_LEVEL = 'generation/zombie-level.ts';
const STRENGTH = 'battle/strength.ts';
const MOVEMENT = 'battle/movement.ts';
const INTERPOLATION = 'generation/interpolation.ts';
const SCHEDULE = 'generation/schedule.ts';

export const misreadings: Misreading[] = [
  {
    name: 'zombie-level-in-doubles',
    rule: 'STRENGTH-01',
    mistake: 'the zombie-level value is worked out in doubles',
    cure: 'Use float32 and one fused multiply-add.',
    patches: [
      patch(
        ZOMBIE_LEVEL,
        'fma(level, F(settings.ZombieLevelAdd), F(settings.ZombieLevelBase))',
        'level * settings.ZombieLevelAdd + settings.ZombieLevelBase',
      ),
    ],
  },
  {
    name: 'zombie-level-unfused',
    rule: 'STRENGTH-01',
    mistake: 'the product in the zombie-level value is rounded before the sum',
    cure: 'Round once, with a fused multiply-add.',
    patches: [
      patch(
        ZOMBIE_LEVEL,
        'fma(level, F(settings.ZombieLevelAdd), F(settings.ZombieLevelBase))',
        'F(F(level * F(settings.ZombieLevelAdd)) + F(settings.ZombieLevelBase))',
      ),
    ],
  },
  {
    name: 'equal-levels-drawn',
    rule: 'STRENGTH-02',
    mistake: 'an instruction takes a draw even when the lower and upper levels are equal',
    cure: 'Draw only when they differ.',
    patches: [patch(ZOMBIE_LEVEL, 'if (lower === upper) return lower;', '')],
  },
  {
    name: 'whole-percent-chance',
    rule: 'STRENGTH-03',
    mistake: 'the chance of the upper level is rounded to a whole percentage',
    cure: 'Compare the draw with the float32 bound, which at level 2 is just above 10.',
    patches: [patch(ZOMBIE_LEVEL, 'F(100 * F(value - lower))', 'Math.round(100 * (value - lower))')],
  },
  {
    name: 'last-stats-row-repeated',
    rule: 'STRENGTH-04',
    mistake: "a level past the table's end gets its last row",
    cure: 'Give it multipliers of 1.',
    patches: [
      patch(
        STRENGTH,
        'ZombieLevelStats[level - 1]',
        'ZombieLevelStats[Math.min(level, settings.ZombieLevelStats.length) - 1]',
      ),
    ],
  },
  {
    name: 'helmet-not-scaled',
    rule: 'STRENGTH-05',
    mistake: 'the level scales the body and not the helmet',
    cure: 'Multiply both by the health multiplier.',
    patches: [patch(STRENGTH, 'F(F(type.HelmHitpoints) * F(row.HitPointsLevel))', 'F(type.HelmHitpoints)')],
  },
  {
    name: 'leader-marks-stack',
    rule: 'STRENGTH-06',
    mistake: 'each leader mark multiplies health again',
    cure: 'Let only the first mark count.',
    patches: [patch(STRENGTH, 'if (strength.strengthened) return strength;', '')],
  },
  {
    name: 'leader-bites-harder',
    rule: 'STRENGTH-06',
    mistake: 'the leader mark raises the attack multiplier too',
    cure: 'Multiply body and helmet health alone.',
    patches: [
      patch(
        STRENGTH,
        'strengthened: true',
        'attack: F(strength.attack * settings.LeaderStrengthenRate), strengthened: true',
      ),
    ],
  },
  {
    name: 'extra-rate-added',
    rule: 'STRENGTH-07',
    mistake: "the instance's extra rate is added to its base rate",
    cure: 'Use the first positive rate alone.',
    patches: [patch(STRENGTH, 'extraRate, baseRate].find(', 'extraRate + baseRate].find(')],
  },
  {
    name: 'level-counted-once',
    rule: 'STRENGTH-08',
    mistake: 'the level raises a bite through the attack multiplier alone',
    cure: 'Multiply by 1 + 0.2·(level − 1) as well.',
    patches: [patch(STRENGTH, '* (1 + 0.2 * (level - 1))', '')],
  },
  {
    name: 'interpolation-rounded',
    rule: 'INTERP-01',
    mistake: 'an interpolated value is rounded to the nearest whole number',
    cure: 'Truncate it.',
    breaksLevels: true,
    patches: [patch(INTERPOLATION, 'Math.trunc(', 'Math.round(')],
  },
  {
    name: 'interpolation-in-doubles',
    rule: 'INTERP-01',
    mistake: 'the interpolation is worked out in doubles',
    cure: 'Round the fraction to float32, and use one fused multiply-add.',
    patches: [
      patch(
        INTERPOLATION,
        'F((level - levels.min) / (levels.max - levels.min))',
        '(level - levels.min) / (levels.max - levels.min)',
      ),
      patch(INTERPOLATION, 'fma(alpha, b - a, a)', 'alpha * (b - a) + a'),
    ],
  },
  {
    name: 'interpolation-unclamped',
    rule: 'INTERP-01',
    mistake: 'a parameter goes on growing past its last level',
    cure: 'Clamp the fraction to 0..1.',
    patches: [
      patch(INTERPOLATION, 'levels.min)), 0, 1)', 'levels.min)), 0, Infinity)'),
      // Past its range a parameter would leave the level's waves, or make a loop endless.
      patch(
        SCHEDULE,
        'interpolate(schedule.firstIndex, level, global)',
        'Math.max(0, interpolate(schedule.firstIndex, level, global))',
      ),
      patch(
        SCHEDULE,
        'interpolate(schedule.gap, level, global)',
        'Math.max(1, interpolate(schedule.gap, level, global))',
      ),
      patch(SCHEDULE, 'rows.length < count', 'rows.length < Math.min(count, ROWS.length)'),
      patch('generation/modern.ts', 'subset.length < size', 'subset.length < size && left.length > 0'),
    ],
  },
  {
    name: 'fixed-endpoint-not-drawn',
    rule: 'INTERP-02',
    mistake: 'an endpoint with only one value takes no draw',
    cure: 'Always draw both endpoints.',
    patches: [
      patch(INTERPOLATION, 'const a =', 'const a = low.min === low.max ? low.min :'),
      patch(INTERPOLATION, 'const b =', 'const b = high.min === high.max ? high.min :'),
    ],
  },
  {
    name: 'unused-endpoint-not-drawn',
    rule: 'INTERP-02',
    mistake: 'at or past a level bound, only the endpoint that counts is drawn',
    cure: 'Always draw both endpoints.',
    patches: [
      patch(INTERPOLATION, 'const a =', 'const a = level >= levels.max ? 0 :'),
      patch(INTERPOLATION, 'const b =', 'const b = level <= levels.min ? 0 :'),
    ],
  },
  {
    name: 'uniform-between-limits',
    rule: 'INTERP-03',
    mistake: 'the limits are interpolated, and the value is one even draw between them',
    cure: 'Draw both endpoints first, and interpolate between the two draws.',
    patches: [
      patch(
        INTERPOLATION,
        'const a = within(global, low, rule, name); const b = within(global, high, rule, name);',
        '',
      ),
      patch(
        INTERPOLATION,
        'return Math.trunc(fma(alpha, b - a, a));',
        'const limit = (end) => Math.trunc(fma(alpha, high[end] - low[end], low[end])); return within(global, range(limit("min"), limit("max")), rule, name);',
      ),
    ],
  },
  {
    name: 'leader-retreats-on-the-line',
    rule: 'STRENGTH-09',
    mistake: 'a leader retreats when its X is exactly 232',
    cure: 'It retreats only below 232.',
    patches: [patch(MOVEMENT, 'zombie.x >= RETREAT_X', 'zombie.x > RETREAT_X')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'retreating-leader-walks-back',
    rule: 'STRENGTH-10',
    difference: 'A retreating leader walks to the right.',
    patches: [
      patch(MOVEMENT, '|| zombie.retreating || isKing(zombie)', '|| isKing(zombie)'),
      patch(MOVEMENT, '* paceOf(zombie) *', '* (zombie.retreating ? -1 : paceOf(zombie)) *'),
    ],
  },
  {
    name: 'flag-zombie-at-roster-level',
    rule: 'PLAN-13',
    difference: "The flag zombie has the level of the wave's first instruction.",
    patches: [patch('battle/waves.ts', 'level: FLAG_ZOMBIE_LEVEL', 'level: zombies[0]?.level')],
  },
  {
    name: 'flag-zombie-in-middle-row',
    rule: 'ROSTER-15',
    difference: 'The flag zombie asks for the middle row.',
    patches: [patch('battle/waves.ts', 'level: FLAG_ZOMBIE_LEVEL', 'level: FLAG_ZOMBIE_LEVEL, row: 2')],
  },
  {
    name: 'high-endpoint-first',
    rule: 'INTERP-04',
    difference: 'The high-level endpoint is drawn before the low-level one.',
    patches: [
      patch(
        INTERPOLATION,
        'const a = within(global, low, rule, name); const b = within(global, high, rule, name);',
        'const b = within(global, high, rule, name); const a = within(global, low, rule, name);',
      ),
    ],
  },
  {
    name: 'subset-before-first-wave',
    rule: 'INTERP-05',
    difference: "A designer chooses its subset before it draws the first event's wave.",
    patches: [
      patch(SCHEDULE, 'let index = interpolate(schedule.firstIndex, level, global);', ''),
      patch(
        SCHEDULE,
        'const events: Event[] = [];',
        'let index = interpolate(schedule.firstIndex, level, global); const events: Event[] = [];',
      ),
    ],
  },
  {
    name: 'subset-in-reverse',
    rule: 'INTERP-05',
    difference: 'A subset is kept in another order than that of its choosing.',
    patches: [
      patch(
        SCHEDULE,
        'chooseSubset(interpolate(schedule.subsetSize, level, global))',
        'chooseSubset(interpolate(schedule.subsetSize, level, global)).toReversed()',
      ),
    ],
  },
];
