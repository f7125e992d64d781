import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const KING = 'battle/king.ts';
const SELF = '(other !== newcomer || isKing(newcomer))';

export const misreadings: Misreading[] = [
  {
    name: 'king-skips-itself',
    rule: 'KING-01',
    mistake: 'the King skips itself in the scan, as the Fisherman does',
    cure: 'Let it rule out its own row.',
    patches: [patch(KING, SELF, 'other !== newcomer')],
  },
  {
    name: 'fisherman-counts-himself',
    rule: 'KING-02',
    mistake: 'the Fisherman rules out his own row, as the King does',
    cure: 'Skip him in his own scan.',
    patches: [patch(KING, SELF, 'true')],
  },
  {
    name: 'scan-of-the-placed',
    rule: 'KING-03',
    mistake: 'the scan sees only the zombies that have been placed',
    cure: 'Scan the whole batch where it stands.',
    patches: [
      patch(
        KING,
        'board.zombies.some((other) => isRival(other)',
        'board.zombies.slice(0, board.zombies.indexOf(newcomer) + 1).some((other) => isRival(other)',
      ),
    ],
  },
  {
    name: 'scan-of-the-living',
    rule: 'KING-04',
    mistake: 'the scan sees only the living',
    cure: 'A zombie holds its row until it is erased.',
    patches: [
      patch(KING, 'import { isFree,', 'import { isAlive, isFree,'),
      patch(KING, 'isRival(other) &&', 'isRival(other) && isAlive(other) &&'),
    ],
  },
  {
    name: 'rejected-drops-nothing',
    rule: 'KING-07',
    mistake: 'a rejected newcomer takes its plant food and loot with it',
    cure: 'Run its loot check all the same.',
    patches: [
      patch(
        KING,
        "emit(board, 'rejected', sighting(zombie));",
        "emit(board, 'rejected', sighting(zombie)); zombie.carrier = false; zombie.lootCode = 0;",
      ),
    ],
  },
  {
    name: 'first-free-row',
    rule: 'KING-05',
    mistake: 'a newcomer whose row is ruled out takes the first free row',
    cure: 'Shuffle the free rows first.',
    patches: [patch(KING, "shuffled(board.streams.library, free, 'KING-08', 'free row')", 'free')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'last-shuffled-row',
    rule: 'KING-08',
    difference: 'A newcomer takes the last of the shuffled rows.',
    patches: [patch(KING, "'free row')[0]!", "'free row').at(-1)!")],
  },
  {
    name: 'idle-king-vanishes',
    rule: 'KING-09',
    difference: 'An idle King is removed without dying first.',
    patches: [patch(KING, "die(board, zombie, 'idle')", 'dispatchRemoval(board, zombie)')],
  },
  {
    name: 'king-by-name',
    rule: 'KING-10',
    difference: 'Only the type dark_king is a King.',
    patches: [patch(KING, "zombie.sheet.ZombieClass === 'ZombieDarkKing'", "zombie.type === 'dark_king'")],
  },
];
