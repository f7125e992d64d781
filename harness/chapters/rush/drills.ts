import { catalogWith } from '../../../engine/data/catalog.js';
import { drill, drillsOf, type Drill } from '../../drills/drill.js';
import { battle, FIRST_WAVE, zombies } from '../../drills/exercises.js';
import { SLOWEST_TICK_RATE } from '../../judge/tolerance.js';

const WALKERS = ['mummy', 'egypt_gargantuar_danger', 'mummy_armor2'];
const FAR_OUT = 1150;

export const drills: Drill[] = [
  drill('RUSH-01', 'pace', 'A rush is twice as fast as the walk after it', () => [
    battle([{ zombies: WALKERS.map((type) => ({ type, row: 1 })) }, {}], { rush: true, walking: true, until: 45 }),
    battle([zombies(...WALKERS), {}], { rush: false, walking: true, until: 30 }),
  ]),
  drill('RUSH-02', 'every-type', "Every type rushes but four, and no portal's child does", () => [
    battle(
      [
        {
          ...zombies(...catalogWith().zombies.keys()),
          flagZombie: 'mummy_flag',
          portals: [{ family: 'egypt', row: 0, column: 6 }],
        },
        {},
      ],
      { rush: true, until: FIRST_WAVE + 15 },
    ),
  ]),
  drill('RUSH-03', 'knocked-back', 'A rush ends at X 792, and is not started again', () => {
    const move = (at: number, place: number, x: number) => ({ at, zombie: `1.${place}`, move: { x } });
    return [
      battle([zombies('mummy', 'mummy', 'mummy'), {}], {
        rush: true,
        script: [move(14, 1, 792), move(14, 2, 793), move(14, 3, 700), move(17, 3, 900), move(20, 3, 700)],
        until: 24,
      }),
      battle([zombies('mummy'), {}], {
        rush: true,
        walking: true,
        script: [move(14, 1, FAR_OUT), move(36, 1, FAR_OUT)],
        until: 55,
      }),
      battle([zombies('air_missile_launcher', 'skycity')], {
        world: 'skycity',
        rush: true,
        script: [move(18, 1, 800), move(18, 2, 792), move(21, 1, 792)],
        until: 24,
      }),
    ];
  }),

  drillsOf('rush.run')('RUSH-01', 'pace-alone', 'A rush alone is twice as fast as the walk after it', () => [
    {
      zombies: WALKERS.map((type) => ({ id: type, type, x: FAR_OUT })),
      rush: true,
      walking: true,
      until: 40,
      tickRate: SLOWEST_TICK_RATE,
    },
  ]),
];
