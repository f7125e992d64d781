import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const MOVEMENT = 'battle/movement.ts';

export const misreadings: Misreading[] = [
  {
    name: 'children-rush',
    rule: 'RUSH-02',
    mistake: "a portal's child rushes like any hasty zombie",
    cure: 'Its marker keeps it from rushing.',
    patches: [patch(MOVEMENT, '&& zombie.marker >= 0', '')],
  },
  {
    name: 'rush-ends-past-792',
    rule: 'RUSH-03',
    mistake: 'the rush ends only once X is below 792',
    cure: 'Use ≤, not <.',
    patches: [patch(MOVEMENT, 'zombie.x > RUSH_END_X', 'zombie.x >= RUSH_END_X')],
  },
  {
    name: 'knockback-restarts-rush',
    rule: 'RUSH-03',
    mistake: 'a zombie rushes again when it is knocked back',
    cure: 'Only creation starts a rush.',
    patches: [
      patch(
        MOVEMENT,
        'endRush(board, zombie); retreat',
        'if (zombie.x > RUSH_END_X) startRush(board, zombie); endRush(board, zombie); retreat',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [];
