import { ROWS } from '../../../engine/data/lawn.js';
import { drill, type Drill } from '../../drills/drill.js';
import { battle, times, zombies, type BattleOptions, type Exercise } from '../../drills/exercises.js';

const hole = (row: number, column: number, startTime: number, damage = 30) => ({ row, column, startTime, damage });
const TWO_HOLES = [hole(1, 3, 10), hole(3, 6, 15, 45)];

/** Sixteenths add up exactly, so smoke that drops the time left over from a pass falls behind. */
const SHOWS_DRIFT = 16;

/** A zombie that never dies keeps the level going. */
function smoking(options: BattleOptions): Exercise {
  return battle([zombies('steam_worker'), {}], {
    world: 'steam',
    smokeHoles: TWO_HOLES,
    animations: { roar: 2 },
    ...options,
  });
}

export const drills: Drill[] = [
  drill(
    'SMOKE-01',
    'start-times',
    'Each hole alerts, roars at its own start time, and smokes when the roar ends',
    () => [smoking({ smokeHoles: [5, 10, 17, 30, 1].map((start, row) => hole(row, 4, start)), until: 45 })],
  ),
  drill('SMOKE-04', 'targets', 'A pass hits one plant in each cell around its hole', () => {
    const cells = ROWS.flatMap((row) => times(7, (column) => ({ row, column })));
    return [
      smoking({ smokeHoles: [hole(2, 3, 5), hole(0, 0, 5), hole(4, 6, 5)], plants: [...cells, ...cells], until: 12 }),
    ];
  }),
  drill('SMOKE-05', 'no-end', 'Smoke deals a pass a second for as long as it is left', () => [
    smoking({ smokeHoles: [hole(2, 4, 5)], until: 300, tickRate: SHOWS_DRIFT }),
  ]),
  drill('SMOKE-06', 'clearings', 'Each clearing restarts every hole, with the same two delays', () => [
    smoking({ script: [25, 50, 75].map((at, turn) => ({ at, clearSmoke: { hole: turn % 2 } })), until: 100 }),
  ]),
];
