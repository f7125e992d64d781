import type { SpawnInstruction } from '../../../engine/battle/spawn.js';
import { drill, type Drill } from '../../drills/drill.js';
import { battle, type BattleOptions, type Exercise } from '../../drills/exercises.js';

/** The zombie is put at each X in turn, for two seconds. */
function nearing(zombie: SpawnInstruction, xs: number[], more: Partial<BattleOptions> = {}): Exercise {
  const script = xs.map((x, turn) => ({ at: 14 + 2 * turn, zombie: '1.1', move: { x } }));
  return battle([{ zombies: [zombie] }, {}], { script, until: 30, ...more });
}

const MUMMY = { type: 'mummy' };

export const drills: Drill[] = [
  drill('LOSS-01', 'boundary', 'The level is lost at X 120, and not before', () => [
    nearing(MUMMY, [200, 150, 121, 120.25, 120]),
    nearing({ type: 'egypt_gargantuar_danger', row: 4 }, [121, 119]),
    nearing(MUMMY, [200], { walking: true }),
  ]),
  drill('LOSS-02', 'who', "A portal's child can lose the level, and a zombie without the property cannot", () => [
    nearing({ ...MUMMY, canTriggerWin: false }, [100]),
    battle([{ zombies: [{ ...MUMMY, canTriggerWin: false }, MUMMY] }, {}], {
      script: [50, 100].map((x, place) => ({ at: 14 + 2 * place, zombie: `1.${place + 1}`, move: { x } })),
      until: 20,
    }),
    battle([{ portals: [{ family: 'egypt', row: 2, column: 5 }] }, {}], {
      script: [{ at: 28, zombie: 'p1.1', move: { x: 100 } }],
      until: 32,
    }),
  ]),
  drill('LOSS-03', 'shifted', "The board's flag moves the boundary by 30", () => [
    nearing(MUMMY, [151, 149, 120, 91, 89], { shiftedBoundary: true }),
  ]),
  drill('LOSS-03', 'settings', 'The setting places the boundary, with the flag or without', () =>
    [false, true].map((shiftedBoundary) =>
      nearing(MUMMY, [140, 85, 31, 29, 0, -29, -31], { shiftedBoundary, settings: { ZombieWinPositionX: -200 } }),
    ),
  ),
];
