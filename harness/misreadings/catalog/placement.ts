import { patch, type Alternative, type Misreading } from '../patch.js';

const ROWS = 'battle/rows.ts';
const SPAWN = 'battle/spawn.ts';
const FUSED = 'fma(fma(x, 2, 1), 0.75, F(fma(y, 2, 1) * 0.25))';
const JITTER = "below(board.streams.wave, JITTER, 'SPAWN-02', 'jitter')";

export const misreadings: Misreading[] = [
  {
    name: 'extent-off-by-one',
    rule: 'ROW-04',
    mistake: 'a tall zombie needs a row of at least its GridExtents.Y',
    cure: 'It needs at least that minus 1.',
    patches: [patch(ROWS, 'const fits = row >=', 'const fits = typeOf(game.catalog, type).ExtentY === 1 || row >')],
  },
  {
    name: 'cannon-in-the-water',
    rule: 'ROW-05',
    mistake: 'the cannon keeps off the planks, as the seagull does',
    cure: 'It uses all five rows.',
    patches: [
      patch(ROWS, "if (type === 'cannon') return true;", "if (type === 'cannon') return !PLANKS.includes(row);"),
    ],
  },
  {
    name: 'spawn-writes-timestamp',
    rule: 'ROW-08',
    mistake: "each choice writes its row's timestamp",
    cure: 'Nothing in ordinary Endless writes it.',
    patches: [
      patch(
        ROWS,
        'recordChoice(history, base, row);',
        'recordChoice(history, base, row); history[row].timestamp = board.time;',
      ),
    ],
  },
  {
    name: 'counter-copied-before-raise',
    rule: 'ROW-11',
    mistake: "the chosen row's b takes its a from before the increment",
    cure: 'Raise the counters first, and then copy.',
    patches: [patch(ROWS, 'record.b = record.a;', 'record.b = Math.max(0, record.a - 1);')],
  },
  {
    name: 'rows-without-history',
    rule: 'ROW-12',
    mistake: 'every eligible row is equally likely, whatever was chosen before',
    cure: 'Adjust the weights by the two counters.',
    patches: [patch(ROWS, FUSED, '0')],
  },
  {
    name: 'running-weight-exceeds-draw',
    rule: 'ROW-13',
    mistake: "a row's running weight must exceed the draw, as in a roster",
    cure: 'Use ≥, so that a draw of 0 takes row 0.',
    patches: [patch(ROWS, 'running >= draw', 'running > draw')],
  },

  {
    name: 'spacing-across-rows',
    rule: 'SPAWN-02',
    mistake: 'a zombie queues behind every earlier one of its action',
    cure: 'Count only those that were assigned its row.',
    patches: [patch(SPAWN, 'earlierInRow[row]!++', 'earlierInRow[0]!++')],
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
        'const earlierInRow = ((board.queues ??= {})[marker] ??= ROWS.map(() => 0));',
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
];

export const alternatives: Alternative[] = [
  {
    name: 'first-repeat-is-middle-row',
    rule: 'ROW-02',
    difference: "An action's first instruction repeats row 2.",
    patches: [patch(ROWS, 'let previous = 0', 'let previous = 2')],
  },
  {
    name: 'algebraic-row-weights',
    rule: 'ROW-10',
    difference: 'The adjustment is computed by its algebraic form, in doubles.',
    patches: [patch(ROWS, FUSED, 'p * (1.5 * a + 0.25 * b + 1.75) - 1')],
  },
  {
    name: 'row-totals-in-doubles',
    rule: 'ROW-14',
    difference: 'The totals of the row weights are added in doubles.',
    patches: [patch(ROWS, 'F(sum + weight)', 'sum + weight')],
  },
  {
    name: 'only-walkers-on-planks',
    rule: 'ROW-16',
    difference: "In Pirate, a type that is not one of that world's basic walkers may use any row.",
    patches: [
      patch(
        ROWS,
        'return PLANKS.includes(row);',
        'return PLANKS.includes(row) || !/^pirate(_armor.|_flag)?$/.test(type);',
      ),
    ],
  },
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
