import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const CIRCLE = 'battle/circle.ts';
const AGAIN = 'if (board.circle) return startLoop(board, board.circle);';

export const misreadings: Misreading[] = [
  {
    name: 'circle-keeps-pulling',
    rule: 'CIRCLE-02',
    mistake: 'an active circle pulls in every eligible zombie, all the time',
    cure: 'Move a zombie only as it is announced.',
    patches: [
      patch(
        CIRCLE,
        'if (board.time < circle.deadline) return;',
        'for (const zombie of board.zombies) if (zombie.x !== 744) announceToBoard(board, zombie); if (board.time < circle.deadline) return;',
      ),
    ],
  },
  {
    name: 'leader-is-elite',
    rule: 'CIRCLE-03',
    mistake: 'the circle leaves a leader alone, as if it were an elite',
    cure: 'Being a leader makes no difference.',
    patches: [patch(CIRCLE, 'zombie.zomboss ||', 'zombie.leader || zombie.zomboss ||')],
  },
  {
    name: 'latest-costume-wins',
    rule: 'CIRCLE-04',
    mistake: 'each activation decides anew whether the circle has the costume effect',
    cure: 'Its first creation fixes that.',
    patches: [patch(CIRCLE, AGAIN, `if (board.circle) board.circle.costume = costume; ${AGAIN}`)],
  },
  {
    name: 'circle-stacks-its-time',
    rule: 'CIRCLE-06',
    mistake: 'another activation adds 15 seconds to what the loop has left',
    cure: 'Restart the loop at 15 seconds.',
    patches: [
      patch(
        CIRCLE,
        "circle.phase = 'loop'; circle.deadline = fromNow(board, LOOP_SECONDS);",
        "circle.deadline = circle.phase === 'loop' ? circle.deadline + LOOP_SECONDS : fromNow(board, LOOP_SECONDS); circle.phase = 'loop';",
      ),
    ],
  },
  {
    name: 'circle-keeps-the-row',
    rule: 'CIRCLE-01',
    mistake: 'the circle moves a zombie along its own row',
    cure: 'It always goes to row 2.',
    patches: [patch('battle/circle.ts', 'LAST_COLUMN_X, MIDDLE_ROW,', 'LAST_COLUMN_X, sighting(zombie).row,')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'closing-circle-is-idle',
    rule: 'CIRCLE-09',
    difference: 'A circle captures nothing during its closing animation, and needs no flag.',
    patches: [
      patch(CIRCLE, 'if (!circle ||', "if (!circle || circle.phase === 'closing' ||"),
      patch(CIRCLE, '&& (zombie.flags & COUNTED) !== 0', ''),
    ],
  },
];
