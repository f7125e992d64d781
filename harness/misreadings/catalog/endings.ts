import { patch, type Alternative, type Misreading } from '../patch.js';

const VICTORY = 'battle/victory.ts';
const LOSS = 'battle/loss.ts';
const PROGRESS = 'battle/progress.ts';
const UPDATES = 'battle/updates.ts';
const GATE = 'if ((zombie.flags & COUNTED) === 0) return false;';

export const misreadings: Misreading[] = [
  {
    name: 'won-without-checks',
    rule: 'WIN-01',
    mistake: 'a level with no completion check counts as won',
    cure: 'Require at least one.',
    patches: [patch(VICTORY, 'checks.length > 0 &&', '')],
  },
  {
    name: 'won-on-a-clear-board',
    rule: 'WIN-02',
    mistake: 'a clear board wins although the wave clock has not finished',
    cure: 'Require both.',
    patches: [patch(VICTORY, '() => field.clockFinished,', '')],
  },
  {
    name: 'children-do-not-block',
    rule: 'WIN-03',
    mistake: 'the victory scan skips zombies that belong to no wave',
    cure: 'Scan every zombie, whatever its marker.',
    patches: [patch(VICTORY, GATE, `${GATE} if (zombie.marker < 0) return false;`)],
  },
  {
    name: 'no-health-does-not-block',
    rule: 'WIN-04',
    mistake: 'a zombie with no body health is left out of the victory scan',
    cure: 'That alone is no exemption.',
    patches: [patch(VICTORY, GATE, `${GATE} if (zombie.body <= 0) return false;`)],
  },
  {
    name: 'every-witch-skipped',
    rule: 'WIN-05',
    mistake: 'every type with "witch" in its name is left out of the victory scan',
    cure: 'Compare the exact name.',
    patches: [
      patch(
        VICTORY,
        'NEVER_BLOCKING.includes(zombie.type)',
        'NEVER_BLOCKING.some((name) => zombie.type.includes(name))',
      ),
    ],
  },
  {
    name: 'obstacles-never-block',
    rule: 'WIN-06',
    mistake: 'barrels, statues and encased zombies are skipped on the lawn too',
    cure: 'Skip them only while they are off it.',
    patches: [patch(VICTORY, 'return column < 0 ||', 'return true ||')],
  },
  {
    name: 'flung-at-exactly-300',
    rule: 'WIN-08',
    mistake: 'a flung zombie at Y −300 exactly is skipped',
    cure: 'Its Y must be strictly below.',
    patches: [patch(VICTORY, 'zombie.y < -300', 'zombie.y <= -300')],
  },

  {
    name: 'loss-strictly-past',
    rule: 'LOSS-01',
    mistake: 'a zombie exactly on the boundary does not lose the level',
    cure: 'Use ≤, not <.',
    patches: [patch(LOSS, '<= boundary', '< boundary')],
  },
  {
    name: 'children-cannot-win',
    rule: 'LOSS-02',
    mistake: 'a zombie with a negative wave marker cannot lose the level',
    cure: 'The marker plays no part.',
    patches: [patch(LOSS, 'return zombie.canTriggerWin', 'return zombie.marker >= 0 && zombie.canTriggerWin')],
  },
  {
    name: 'progress-counted-locally',
    rule: 'PROGRESS-01',
    mistake: 'the client adds one to its own progress',
    cure: "Adopt the progress in the server's reply.",
    patches: [patch(PROGRESS, 'return { progress: reply,', 'reply = progress + 1; return { progress: reply,')],
  },
  {
    name: 'stops-before-149',
    rule: 'PROGRESS-02',
    mistake: 'play stops at a returned progress of 148',
    cure: 'That is level 149, which is still played.',
    patches: [patch(PROGRESS, 'reply <= LAST_PROGRESS', 'reply < LAST_PROGRESS')],
  },
  {
    name: 'row-history-carried-over',
    rule: 'PROGRESS-03',
    mistake: 'the row history is kept from one level to the next',
    cure: 'Start each level on a fresh board.',
    patches: [patch('battle/board.ts', 'rows: freshRows(options)', 'rows: (game.rows ??= freshRows(options))')],
  },
  {
    name: 'walks-in-columns',
    rule: 'BATTLE-04',
    mistake: 'Speed is taken as units of X a second',
    cure: 'It is in columns a second, so multiply it by 64.',
    patches: [patch('battle/movement.ts', '64 * F(zombie.sheet.Speed)', 'F(zombie.sheet.Speed)')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'dying-does-not-block',
    rule: 'WIN-09',
    difference: 'The victory scan has no flag gate, and skips zombies in ZS_Die.',
    patches: [patch(VICTORY, GATE, "if (zombie.state === 'ZS_Die') return false;")],
  },
  {
    name: 'boundary-moved-left',
    rule: 'LOSS-04',
    difference: 'The board flag moves the boundary to X 90.',
    patches: [patch(LOSS, '? 30 : 0', '? -30 : 0')],
  },
  {
    name: 'any-state-loses',
    rule: 'LOSS-05',
    difference: 'The loss check has no flag gate, and spares only ZS_Die.',
    patches: [
      patch(LOSS, '(zombie.flags & COUNTED) !== 0 && !isExcludedState(zombie.state)', "zombie.state !== 'ZS_Die'"),
    ],
  },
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
    patches: [patch('battle/movement.ts', '64 * F(zombie.sheet.Speed)', '48 * F(zombie.sheet.Speed)')],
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
    name: 'streams-seeded-each-level',
    rule: 'PROGRESS-04',
    difference: 'Each level of a run starts its streams afresh.',
    patches: [
      patch('random/stream.ts', 'wave: null, log }', 'wave: null, log, afresh: () => openStream(name, source, log) }'),
      patch(PROGRESS, 'stream.wave = null;', 'Object.assign(stream, stream.afresh());'),
    ],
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
];
