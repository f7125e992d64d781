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
  {
    name: 'rush-in-name-only',
    rule: 'RUSH-01',
    mistake: 'a rushing zombie reports a pace of 2, but walks at 1',
    cure: 'Multiply each step by the pace.',
    patches: [patch(MOVEMENT, '* paceOf(zombie) *', '*')],
  },
  {
    name: 'rush-changes-the-budgets',
    rule: 'RUSH-04',
    mistake: 'with the rush on, a level is generated with larger budgets',
    cure: 'Generation never looks at that option.',
    patches: [
      patch(
        'battle/progress.ts',
        'generateLevel(game,',
        'generateLevel(request.rush ? { ...game, settings: { ...game.settings, StartingPoints: 2 * game.settings.StartingPoints } } : game,',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [];
