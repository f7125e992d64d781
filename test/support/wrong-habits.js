// Mistakes that run through a whole game, for the rules that neither a known misreading nor one changed line breaks in a log.
import { patch } from '../../dist/harness/diagnose/patch.js';
import { gameWith, playBattle } from './games.js';

const STILL = { walking: false, lifetime: 8 };

export const HABITS = [
  {
    rule: 'STRENGTH-03',
    patches: [patch('generation/zombie-level.ts', '< threshold ?', '< 100 ?')],
    place: { world: 'egypt', level: 16, ...STILL },
  },
  {
    rule: 'ROW-05',
    patches: [patch('battle/rows.ts', 'return planks.includes(row);', 'return true;')],
    place: { world: 'pirate', level: 16, ...STILL },
  },
  {
    rule: 'STEAM-05',
    patches: [patch('generation/steam.ts', "'smoke damage', 30, 100", "'smoke damage', 60, 200")],
    place: { world: 'steam', level: 52 },
  },
  {
    rule: 'JAM-03',
    patches: [patch('generation/jam.ts', 'low: range(2), high: range(5)', 'low: range(2), high: range(2)')],
    place: { world: 'eighties', level: 101, ...STILL },
    count: 150,
  },
  {
    rule: 'PORTAL-03',
    patches: [
      patch(
        'battle/portal.ts',
        'if (board.time < portal.animationEndsAt) return;',
        `if (board.time < portal.animationEndsAt) {
 if (portal.phase === 'opening' && board.time >= portal.deadline) emitChild(board, portal, portal.queue.shift()!);
 return;
}`,
      ),
    ],
    place: { world: 'modern', level: 13, ...STILL },
  },
  {
    rule: 'ROW-04',
    patches: [patch('battle/rows.ts', '.ExtentY - 1', '.ExtentY - 2')],
    place: { world: 'skycity', level: 101, ...STILL },
  },
  {
    rule: 'KING-05',
    patches: [patch('battle/king.ts', 'zombie, LAST_COLUMN_X, row', 'zombie, LAST_COLUMN_X - 64, row')],
    place: { world: 'dark', level: 54, ...STILL },
  },
  {
    rule: 'PIPE-06',
    patches: [patch('battle/pipe.ts', 'BLOCK_TIME = 12', 'BLOCK_TIME = 6')],
    place: { world: 'steam', level: 101, lifetime: 45, walking: true, habits: { blocks: 8 } },
  },
];

export function battlesWith({ patches, place, count = 30 }) {
  const game = gameWith(patches);
  return Array.from({ length: count }, (_, seed) => playBattle(game, seed, place));
}
