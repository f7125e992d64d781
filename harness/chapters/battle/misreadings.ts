import { patch, type Alternative, type Misreading, type Patch } from '../../diagnose/patch.js';

const UPDATES = 'battle/updates.ts';

export const misreadings: Misreading[] = [
  {
    name: 'walks-in-columns',
    rule: 'BATTLE-04',
    mistake: 'Speed is taken as units of X a second',
    cure: 'It is in columns a second, so multiply it by 64.',
    patches: [patch('battle/movement.ts', 'COLUMN_WIDTH * F(zombie.sheet.Speed)', 'F(zombie.sheet.Speed)')],
  },
];

function animationsOf(seconds: number): Patch {
  const lengths = ['portalOpening', 'portalClosing', 'roar', 'circleStart', 'circleEnd', 'death'];
  const animations = JSON.stringify(Object.fromEntries(lengths.map((name) => [name, seconds])));
  return patch('battle/battle.ts', 'world: level.world', `world: level.world, animations: ${animations}`);
}

export const alternatives: Alternative[] = [
  {
    name: 'sixty-updates-a-second',
    rule: 'BATTLE-01',
    difference: 'The default rate is 60 updates a second.',
    patches: [patch('battle/board.ts', 'options.tickRate ?? 100', 'options.tickRate ?? 60')],
  },
  {
    name: 'zombies-before-grid-items',
    rule: 'BATTLE-02',
    difference: 'An update runs the zombies and erasures before the portals, holes, pipes and circle.',
    patches: [
      patch(UPDATES, 'for (const zombie of board.zombies) updateZombie(board, zombie); eraseRemoved(board);', ''),
      patch(
        UPDATES,
        'performDue(board, taps);',
        'performDue(board, taps); for (const zombie of board.zombies) updateZombie(board, zombie); eraseRemoved(board);',
      ),
    ],
  },
  {
    name: 'clock-comes-last',
    rule: 'BATTLE-02',
    difference: 'An update runs the wave clock and taps after everything else.',
    patches: [
      patch(UPDATES, 'if (board.clock) updateClock(board, board.clock); performDue(board, taps);', ''),
      patch(
        UPDATES,
        'eraseRemoved(board);',
        'eraseRemoved(board); if (board.clock) updateClock(board, board.clock); performDue(board, taps);',
      ),
    ],
  },
  {
    name: 'script-after-clock',
    rule: 'BATTLE-02',
    difference: "An update runs the script's entries after the wave clock.",
    patches: [
      patch(UPDATES, 'performDue(board, entries);', ''),
      patch(UPDATES, 'performDue(board, taps);', 'performDue(board, entries); performDue(board, taps);'),
    ],
  },
  {
    name: 'slower-walk',
    rule: 'BATTLE-04',
    difference: 'Zombies walk at 48 times their Speed.',
    patches: [patch('battle/movement.ts', 'COLUMN_WIDTH * F(zombie.sheet.Speed)', '48 * F(zombie.sheet.Speed)')],
  },
  {
    name: 'longer-animations',
    rule: 'BATTLE-05',
    difference: 'Animations take 2 seconds by default.',
    patches: [
      patch(
        'battle/board.ts',
        '{ portalOpening: 1, portalClosing: 1, roar: 1, circleStart: 1, circleEnd: 1, death: 1 }',
        '{ portalOpening: 2, portalClosing: 2, roar: 2, circleStart: 2, circleEnd: 2, death: 2 }',
      ),
    ],
  },
  {
    name: 'long-animations-in-battle',
    rule: 'BATTLE-05',
    difference: 'In a battle every animation takes 9 seconds, whatever is asked.',
    patches: [animationsOf(9)],
  },
  {
    name: 'short-animations-in-battle',
    rule: 'BATTLE-05',
    difference: 'In a battle every animation takes half a second, whatever is asked.',
    patches: [animationsOf(0.5)],
  },
  {
    name: 'lifetime-must-be-passed',
    rule: 'BATTLE-03',
    difference: 'A zombie dies in the first update after its lifetime, not in the one that completes it.',
    patches: [
      patch(
        'battle/movement.ts',
        'board.time >= F(zombie.createdAt + F(lifetime))',
        'board.time > F(zombie.createdAt + F(lifetime))',
      ),
    ],
  },
  {
    name: 'last-entry-first',
    rule: 'BATTLE-06',
    difference: 'Script entries that fall due together run from the last listed.',
    patches: [patch('battle/script.ts', 'b.index - a.index', 'a.index - b.index')],
  },
  {
    name: 'damage-stops-at-helmet',
    rule: 'BATTLE-07',
    difference: 'The blow that breaks a helmet does not reach the body.',
    patches: [patch('battle/death.ts', 'F(F(damage) - absorbed)', '(absorbed > 0 ? 0 : F(damage))')],
  },
  {
    name: 'ten-updates-a-second',
    rule: 'BATTLE-01',
    difference: 'There are 10 updates a second, whatever the request says.',
    patches: [patch('battle/board.ts', 'options.tickRate ?? 100', '10')],
  },
  {
    name: 'twenty-updates-a-second',
    rule: 'BATTLE-01',
    difference: 'There are 20 updates a second, whatever the request says.',
    patches: [patch('battle/board.ts', 'options.tickRate ?? 100', '20')],
  },
  {
    name: 'uneven-updates-timed-strictly',
    rule: 'BATTLE-01',
    difference:
      'There are 10.7 updates a second, whatever the request says, and a timer ends one update after its time.',
    patches: [
      patch('battle/board.ts', 'options.tickRate ?? 100', '10.7'),
      patch('battle/board.ts', 'F(board.time + F(seconds))', 'F(board.time + F(seconds) + 0.001)'),
    ],
  },
];
