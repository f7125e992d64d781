import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const DROPS = 'battle/drops.ts';
const LOOT = 'generation/loot.ts';

export const misreadings: Misreading[] = [
  {
    name: 'loot-length-truncated',
    rule: 'LOOT-01',
    mistake: "a level's planning units are worked out with integer division",
    cure: 'Keep the thirds.',
    patches: [patch(LOOT, 'fma(waveCount - 10, F(1 / 3), 4)', 'Math.trunc((waveCount - 10) / 3) + 4')],
  },
  {
    name: 'loot-records-forgotten',
    rule: 'LOOT-02',
    mistake: 'the loot records start afresh in every level',
    cure: 'Carry each record on from the level before.',
    patches: [patch(LOOT, 'saved.find((record) => record.id === id) ??', '')],
  },
  {
    name: 'loot-due-on-equality',
    rule: 'LOOT-03',
    mistake: 'a drop is emitted when the length played just equals its point',
    cure: 'It needs D < C, strictly.',
    patches: [patch(LOOT, 'record.nextDrop < record.played', 'record.nextDrop <= record.played')],
  },
  {
    name: 'loot-phase-from-played',
    rule: 'LOOT-03',
    mistake: 'the phase of the next drop is added to the length played',
    cure: 'Add it to the scheduling point, before that moves on.',
    patches: [patch(LOOT, 'record.nextScheduling + upTo', 'record.played + upTo')],
  },
  {
    name: 'loot-planned-once',
    rule: 'LOOT-03',
    mistake: 'each entry takes its two steps only once a level',
    cure: 'Repeat them while something was scheduled.',
    patches: [patch(LOOT, 'if (!scheduled.includes(true))', '')],
  },
  {
    name: 'loot-holder-uniform',
    rule: 'LOOT-05',
    mistake: 'every instruction is equally likely to get a loot',
    cure: 'Weigh each by its WavePointCost.',
    patches: [patch(LOOT, 'const untagged = [...costs];', 'costs = costs.map(() => 1); const untagged = [...costs];')],
  },
  {
    name: 'flag-zombie-without-loot',
    rule: 'LOOT-05',
    mistake: 'flag zombies never get loot',
    cure: 'Their instructions take part like any other.',
    patches: [
      patch(LOOT, '...(flagZombie === null ? [] : [{ wave: index + 1, zombie: null, type: flagZombie }]),', ''),
    ],
  },
  {
    name: 'diamond-drops-no-coin',
    rule: 'LOOT-07',
    mistake: 'the code for a diamond does not drop a gold coin',
    cure: 'Codes 2 and 3 both drop coin_gold.',
    patches: [patch(DROPS, 'code === 2 || code === 3', 'code === 2')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'loot-entry-by-entry',
    rule: 'LOOT-04',
    difference: 'Each entry repeats its steps to the end before the next entry starts.',
    patches: [
      patch(
        LOOT,
        '=> advance(entry, records[index]!, emitted, global)',
        '=> { while (advance(entry, records[index]!, emitted, global)); return false; }',
      ),
    ],
  },
  {
    name: 'loot-in-float32',
    rule: 'LOOT-04',
    difference: 'The planning units are divided and then added, and the length played is a float32.',
    patches: [
      patch(LOOT, 'fma(waveCount - 10, F(1 / 3), 4)', 'F(F((waveCount - 10) / 3) + 4)'),
      patch(LOOT, 'record.played + length', 'F(record.played + length)'),
    ],
  },
  {
    name: 'loot-scan-from-the-end',
    rule: 'LOOT-06',
    difference: 'The running cost is taken from the last instruction backwards.',
    patches: [
      patch(
        LOOT,
        'let holder = 0; for (let running = untagged[0]!; running <= draw; running += untagged[holder]!) holder += 1;',
        'let running = 0; const holder = untagged.findLastIndex((cost) => (running += cost) > draw);',
      ),
    ],
  },
];
