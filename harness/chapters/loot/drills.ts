import { drill, type Drill } from '../../drills/drill.js';
import { battle, times, zombies } from '../../drills/exercises.js';

const LOOT = [
  { wave: 1, zombie: 0, loot: 'silver' },
  { wave: 1, zombie: 1, loot: 'gold' },
  { wave: 1, zombie: null, loot: 'diamond' },
] as const;

export const drills: Drill[] = [
  drill('LOOT-07', 'coins', 'Each loot drops its coin, and a diamond a gold one', () => [
    battle([{ zombies: times(14, (lootCode) => ({ type: 'mummy', lootCode })) }, {}], { lifetime: 1, until: 17 }),
    battle([{ ...zombies('mummy', 'mummy', 'mummy'), flagZombie: 'mummy_flag', plantFood: 1 }, {}], {
      loot: [...LOOT],
      lifetime: 1,
      until: 17,
    }),
    battle([{ zombies: times(3, () => ({ type: 'mummy', lootCode: 2 })) }, {}], {
      script: [
        { at: 14, zombie: '1.1', kill: true },
        { at: 14, zombie: '1.2', remove: true },
        { at: 14, zombie: '1.3', state: 'ZS_MowedDown' },
      ],
      until: 17,
    }),
  ]),
];
