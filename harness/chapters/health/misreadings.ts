import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const HEALTH = 'battle/health.ts';
const MOVEMENT = 'battle/movement.ts';

export const misreadings: Misreading[] = [
  {
    name: 'helmet-not-reported',
    rule: 'HEALTH-02',
    mistake: "a zombie reports its body's health alone",
    cure: 'Add its helmet.',
    patches: [patch(HEALTH, 'F(body + helmet)', 'body')],
  },
  {
    name: 'survivors-counted',
    rule: 'HEALTH-03',
    mistake: "a wave's health counts every zombie on the board",
    cure: "Count only those with that wave's marker.",
    patches: [patch(HEALTH, 'zombie.marker === marker &&', '')],
  },
  {
    name: 'dying-zombie-counted',
    rule: 'HEALTH-04',
    mistake: 'a dying zombie counts for its wave until it is removed',
    cure: 'Leave it out from the moment that it dies.',
    patches: [patch(HEALTH, 'isAlive(zombie))', '(isAlive(zombie) || !zombie.removed))')],
  },
  {
    name: 'threshold-in-doubles',
    rule: 'HEALTH-05',
    mistake: "the threshold's product is taken in doubles",
    cure: 'Round it to float32 before truncating.',
    patches: [patch(HEALTH, 'F(F(total) * F(fraction))', 'total * fraction')],
  },
  {
    name: 'rejection-counted-as-damage',
    rule: 'HEALTH-06',
    mistake: 'a rejected King is counted in the initial health, and then credited as damage',
    cure: 'Record the health after placement, without it.',
    patches: [
      patch(
        'battle/king.ts',
        "emit(board, 'rejected', sighting(zombie));",
        "emit(board, 'rejected', sighting(zombie)); Object.assign(zombie, { justRejected: true });",
      ),
      patch(
        HEALTH,
        'isAlive(zombie))',
        '(isAlive(zombie) || (zombie as Reporter & { justRejected?: boolean }).justRejected))',
      ),
      patch(
        MOVEMENT,
        'const { lifetime, walking } = board.options;',
        'const { lifetime, walking } = board.options; Object.assign(zombie, { justRejected: false });',
      ),
    ],
  },
  {
    name: 'health-wraps',
    rule: 'HEALTH-09',
    mistake: 'a health total wraps around at 32 bits',
    cure: 'Saturate at 2,147,483,647.',
    patches: [
      patch(
        HEALTH,
        'function truncated(value: number): number {',
        'function truncated(value: number): number { return value | 0;',
      ),
    ],
  },
  {
    name: 'fraction-always-least',
    rule: 'HEALTH-05',
    mistake: "the threshold's fraction is always 0.7",
    cure: 'Draw it for each wave, between the two settings.',
    patches: [patch('battle/clock.ts', 'wave, least, most,', 'wave, least, least,')],
  },
  {
    name: 'damage-not-counted',
    rule: 'HEALTH-07',
    mistake: 'a zombie counts for its full health until it dies',
    cure: 'Ask each one what it has left.',
    patches: [
      patch(
        'battle/death.ts',
        'const absorbed =',
        'Object.assign(zombie, { whole: zombie.body + zombie.helmet, ...zombie }); const absorbed =',
      ),
      patch(HEALTH, 'F(reportOf(zombie))', 'F((zombie as Reporter & { whole?: number }).whole ?? reportOf(zombie))'),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'health-summed-exactly',
    rule: 'HEALTH-08',
    difference: 'The reports are added exactly, and truncated once at the end.',
    patches: [
      patch(HEALTH, 'truncated(F(body + helmet))', 'body + helmet'),
      patch(HEALTH, 'F(sum + F(reportOf(zombie)))', 'sum + reportOf(zombie)'),
    ],
  },
  {
    name: 'health-in-64-bits',
    rule: 'HEALTH-09',
    difference: 'Health totals are 64-bit, and do not saturate.',
    patches: [
      patch(
        HEALTH,
        'function truncated(value: number): number {',
        'function truncated(value: number): number { return Math.trunc(value);',
      ),
    ],
  },
];
