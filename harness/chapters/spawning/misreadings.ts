import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const SPAWN = 'battle/spawn.ts';
const JITTER = "below(board.streams.wave, JITTER, 'SPAWN-02', 'jitter')";

export const misreadings: Misreading[] = [
  {
    name: 'spacing-across-rows',
    rule: 'SPAWN-02',
    mistake: 'a zombie queues behind every earlier one of its action',
    cure: 'Count only those that were assigned its row.',
    patches: [patch(SPAWN, 'earlierInRow[row]!; earlierInRow[row] =', 'earlierInRow[0]!; earlierInRow[0] =')],
  },
  {
    name: 'jitter-up-to-thirty',
    rule: 'SPAWN-02',
    mistake: 'the jitter can be 30',
    cure: 'It is 0..29.',
    patches: [patch(SPAWN, 'const JITTER = 30', 'const JITTER = 31')],
  },
  {
    name: 'flag-zombie-queues',
    rule: 'SPAWN-03',
    mistake: "an action goes on with the spacing of the wave's earlier actions",
    cure: 'Start each action at k = 0.',
    patches: [
      patch(
        SPAWN,
        'const earlierInRow = ROWS.map(() => 0);',
        'const earlierInRow = (((board as Board & { queues?: Record<number, number[]> }).queues ??= {})[marker] ??= ROWS.map(() => 0));',
      ),
    ],
  },
  {
    name: 'entry-ignores-width',
    rule: 'SPAWN-04',
    mistake: 'every type enters as if it had the default width',
    cure: "Add the type's own hit width.",
    patches: [patch(SPAWN, 'typeOf(board.game.catalog, instruction.type).HitWidth', '42')],
  },
  {
    name: 'placement-before-announcement',
    rule: 'SPAWN-06',
    mistake: "a zombie's own placement runs before it is announced to the board",
    cure: 'Announce it first.',
    patches: [
      patch(
        SPAWN,
        'announceToBoard(board, zombie); placeItself(board, zombie);',
        'placeItself(board, zombie); announceToBoard(board, zombie);',
      ),
    ],
  },
  {
    name: 'no-jitter',
    rule: 'SPAWN-02',
    mistake: 'zombies enter with no jitter',
    cure: 'Add a draw of 0..29 to each X.',
    patches: [patch(SPAWN, 'const JITTER = 30', 'const JITTER = 1')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'jitter-drawn-with-row',
    rule: 'SPAWN-07',
    difference: "Each zombie's jitter is drawn right after its row.",
    patches: [
      patch(SPAWN, JITTER, 'zombie.jitter'),
      patch(
        SPAWN,
        'createZombie(board, { ...instruction, marker, row, x })',
        `Object.assign(createZombie(board, { ...instruction, marker, row, x }), { jitter: ${JITTER} })`,
      ),
    ],
  },
  {
    name: 'stage-offset-of-twenty',
    rule: 'SPAWN-08',
    difference: 'The stage offset is 20, and the rightmost shortcut counts.',
    patches: [patch(SPAWN, 'stageOffset = 0', 'stageOffset = 20'), patch(SPAWN, 'Math.min(', 'Math.max(')],
  },
  {
    name: 'portals-before-roster',
    rule: 'SPAWN-09',
    difference: 'A wave creates its portals before its roster.',
    patches: [
      patch('battle/waves.ts', 'for (const site of wave.portals) createPortal(board, site, level);', ''),
      patch(
        'battle/waves.ts',
        'runAction(board, wave.roster, marker);',
        'for (const site of wave.portals) createPortal(board, site, level); runAction(board, wave.roster, marker);',
      ),
    ],
  },
];
