import { catalogWith, WORLD_NAMES } from '../../../engine/data/catalog.js';
import { ROWS } from '../../../engine/data/lawn.js';
import { drill, drillsOf, type Drill } from '../../drills/drill.js';
import { battle, FIRST_WAVE, MOST_WAVES, times, zombies } from '../../drills/exercises.js';
import { COUNTDOWN } from '../clock/spans.js';
import { DISABLED_ROWS, ROWS_AFTER_HISTORY, ROWS_AFTER_TIMESTAMPS, ROWS_BY_TYPE } from './battle-distributions.js';
import { pirateGate } from './gates.js';
import { GATES } from './invariants.js';

/** Enough in a run for a row that a type shuns to grow stale, and then be missed. */
const PICKS_OF_A_TYPE = 24;

/** In Pirate, the types whose rows are only inferred come last, as the history is unknown after them. */
function rollCall(world: string): string[] {
  const { basic, pool } = catalogWith().worlds.get(world)!;
  const isUnknown = (type: string): number => Number(world === 'pirate' && pirateGate(type)[0] === 'ROW-16');
  // These have a gate at home, and none in the world that their portals open in.
  const visitors = world === 'modern' ? ['disco_mech', 'seagull', 'pirate_captain'] : [];
  return [basic, ...pool, ...visitors]
    .sort((a, b) => isUnknown(a) - isUnknown(b))
    .flatMap((type) => times(PICKS_OF_A_TYPE, () => type));
}

const inRows = (type: string, rows: readonly number[]) => ({ zombies: rows.map((row) => ({ type, row })) });
const crowd = (count: number) => zombies(...times(count, () => 'mummy'));

const ALWAYS_A_CIRCLE = times(9, (turn) => ({ at: 1 + 10 * turn, circle: 'plain' as const }));

export const drills: Drill[] = [
  drill('ROW-01', 'fixed-and-repeated', 'A fixed or repeated row is kept, whatever the gates', () => [
    battle([inRows('mummy', [3, 6, 6, 5, 6, 0, 4, 6, 5, 6, 1, 2]), {}], { until: FIRST_WAVE }),
    battle([inRows('mummy', [...ROWS, 3, 6]), {}], { disabledRows: [1, 3], until: FIRST_WAVE }),
    battle([inRows('pirate', ROWS), {}], { world: 'pirate', until: FIRST_WAVE }),
    battle([inRows('disco_mech', ROWS), {}], { world: 'future', until: FIRST_WAVE }),
    battle([inRows('invisible_plane', ROWS), {}], { world: 'skycity', until: FIRST_WAVE }),
  ]),
  drill(
    'ROW-03',
    'missing-rows',
    'Nobody is sent to a row that is disabled or does not exist',
    () => [
      ...[{ disabledRows: [1, 3] }, { disabledRows: [0, 2, 4] }, { rowCount: 3 }].map((rows) =>
        battle([crowd(40), {}], { ...rows, until: FIRST_WAVE }),
      ),
      ...GATES.map(({ world, type, open }) =>
        battle([zombies(...times(12, () => type)), {}], {
          world,
          disabledRows: [open.includes(1) ? 1 : 2],
          until: FIRST_WAVE,
        }),
      ),
    ],
    DISABLED_ROWS,
  ),
  drill(
    'ROW-05',
    'every-type',
    'Every type of every world takes all the rows that are open to it, and no other',
    () => WORLD_NAMES.map((world) => battle([zombies(...rollCall(world)), {}], { world, until: FIRST_WAVE })),
    ...ROWS_BY_TYPE,
  ),
  drill(
    'ROW-07',
    'timestamps',
    'A row recovers from its timestamp in 45 seconds',
    () =>
      [3, 12, 22, 30].map((ago) =>
        battle([crowd(250), {}], {
          history: [0, 1, 3, 4].map((row) => ({ row, timestamp: COUNTDOWN.ordinary - ago })),
          until: FIRST_WAVE,
        }),
      ),
    ROWS_AFTER_TIMESTAMPS,
  ),
  drill(
    'ROW-09',
    'across-waves',
    "The rows' history outlasts a wave, and a mower does not rewrite it",
    () => [
      ...times(6, () =>
        battle(
          times(MOST_WAVES, () => crowd(2)),
          { lifetime: 1, until: 90 },
        ),
      ),
      battle([crowd(3), crowd(60), {}, {}, {}], {
        script: [{ at: 15, zombie: 'all', state: 'ZS_MowedDown' }],
        until: 18,
      }),
    ],
    ROWS_AFTER_HISTORY,
  ),

  drill(
    'ROW-09',
    'closed-and-open',
    'A row that is closed to a type does not age while that type chooses',
    () => [
      battle([zombies(...times(400, (place) => (place % 10 < 8 ? 'disco_mech' : 'future'))), {}], {
        world: 'future',
        until: FIRST_WAVE,
      }),
    ],
    ROWS_AFTER_HISTORY,
  ),
  drill(
    'ROW-09',
    'under-a-circle',
    "A circle's moves do not rewrite the rows' history",
    () =>
      times(4, () =>
        battle(
          times(MOST_WAVES, () => crowd(3)),
          { script: ALWAYS_A_CIRCLE, lifetime: 1, until: 90 },
        ),
      ),
    ROWS_AFTER_HISTORY,
  ),

  drillsOf('rows.pick')(
    'ROW-05',
    'every-type-alone',
    'The choice of rows alone gives every type all the rows that are open to it, and no other',
    () => WORLD_NAMES.map((world) => ({ world, types: rollCall(world) })),
    ...ROWS_BY_TYPE,
  ),
];
