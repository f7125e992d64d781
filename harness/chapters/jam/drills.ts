import { drill, type Drill } from '../../drills/drill.js';
import { battle, zombies } from '../../drills/exercises.js';

export const drills: Drill[] = [
  drill('JAM-13', 'music', "A wave's music comes after its whole batch", () => [
    battle(
      ['jam_punk', null, 'jam_rap', 'jam_rap'].map((jam) => ({
        ...zombies('eighties', 'eighties_punk', 'eighties_mc'),
        jam,
      })),
      { world: 'eighties', lifetime: 1, until: 40 },
    ),
  ]),
];
