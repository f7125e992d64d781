import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const ZOMBIE_LEVEL = 'generation/zombie-level.ts';
const STRENGTH = 'battle/strength.ts';
const MOVEMENT = 'battle/movement.ts';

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
];
