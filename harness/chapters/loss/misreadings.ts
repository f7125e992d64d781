import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const LOSS = 'battle/loss.ts';
const PROGRESS = 'battle/progress.ts';

export const misreadings: Misreading[] = [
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
    patches: [
      patch(
        'battle/board.ts',
        'rows: freshRows(options)',
        'rows: ((game as Game & { rows?: Rows }).rows ??= freshRows(options))',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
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
    name: 'streams-seeded-each-level',
    rule: 'PROGRESS-04',
    difference: 'Each level of a run starts its streams afresh.',
    patches: [
      patch('random/stream.ts', 'spent: number;', 'spent: number; afresh?: () => Stream;'),
      patch('random/stream.ts', 'wave: null, log }', 'wave: null, log, afresh: () => openStream(name, source, log) }'),
      patch(PROGRESS, 'stream.wave = null;', 'Object.assign(stream, (stream as { afresh?: () => object }).afresh!());'),
    ],
  },
];
