import { drill, type Drill } from '../../drills/drill.js';
import { battle, zombies } from '../../drills/exercises.js';

const HERDS = [['raptor'], [], ['stego', 'stego', 'ptero']];

export const drills: Drill[] = [
  drill('DINO-05', 'actions', 'Each wave brings its own dinosaurs', () => [
    battle(
      HERDS.map((types) => ({
        ...zombies('dino'),
        dinos: types.map((type, place) => ({ type, row: 1 + 2 * (place % 2) })),
      })),
      { world: 'dino', lifetime: 1, until: 40 },
    ),
  ]),
];
