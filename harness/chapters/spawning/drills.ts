import { ROWS } from '../../../engine/data/lawn.js';
import { drill, drillsOf, type Drill } from '../../drills/drill.js';
import { battle, FIRST_WAVE, inTurn, times, zombies } from '../../drills/exercises.js';
import { JITTER } from './distributions.js';

/** Each end of the jitter's range comes up once in 30, and must be missed with some certainty if it never does. */
const [BATCHES, BATCH] = [12, 60];
const batch = () => zombies(...times(BATCH, () => 'mummy'));
const inEveryRow = (type: string, depth: number) => ({
  zombies: times(depth * ROWS.length, (place) => ({ type, row: inTurn(ROWS, place) })),
});

export const drills: Drill[] = [
  drill(
    'SPAWN-02',
    'jitter',
    'Zombies enter 80 apart, with a jitter of 0 to 29',
    () =>
      times(BATCHES, (place) => battle([batch(), {}], { stageOffset: inTurn([0, 0, 40], place), until: FIRST_WAVE })),
    JITTER,
  ),
  drill('SPAWN-03', 'own-queue', 'Neither the flag zombie nor the next wave queues behind a roster', () => [
    battle(
      times(3, () => ({ ...inEveryRow('mummy', 2), flagZombie: 'mummy_flag' })),
      { flagSpacing: 1, stageOffset: 0, until: 100 },
    ),
  ]),
  drill('SPAWN-04', 'widths', 'A wide zombie enters further out', () => [
    battle(
      [
        {
          zombies: ['air_missile_launcher', 'skycity', 'air_missile_launcher', 'skycity'].map((type) => ({
            type,
            row: 2,
          })),
        },
        {},
      ],
      { world: 'skycity', stageOffset: 0, until: FIRST_WAVE },
    ),
  ]),
  drill('SPAWN-05', 'shortcuts', 'A gravestone is a shortcut in Dark, and nowhere else', () =>
    ['dark', 'egypt'].flatMap((world) =>
      [0, 100].map((stageOffset) =>
        battle([inEveryRow('dark', 3), {}], { world, shortcuts: [{ row: 1, x: 600 }], stageOffset, until: FIRST_WAVE }),
      ),
    ),
  ),

  drillsOf('spawn.wave')(
    'SPAWN-02',
    'jitter-alone',
    'An action alone spaces its zombies, with a jitter of 0 to 29',
    () => times(BATCHES, () => ({ world: 'egypt', actions: [batch()], stageOffset: 0 })),
    JITTER,
  ),
];
