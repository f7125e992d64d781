import { patch, type Alternative, type Misreading } from '../patch.js';

export const misreadings: Misreading[] = [
  {
    name: 'multiplier-applied-twice',
    rule: 'PLAN-09',
    mistake: 'a wave that is both flag and final is multiplied by 2.5 twice',
    cure: 'Multiply once if it is either.',
    breaksLevels: true,
    patches: [
      patch(
        'generation/plan.ts',
        'Math.floor(2.5 * basePoints)',
        'Math.floor((flag && final ? 6.25 : 2.5) * basePoints)',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [];
