import { catalogWith, WORLD_NAMES } from '../../../engine/data/catalog.js';
import { drill, type Drill } from '../../drills/drill.js';
import { battle, zombies } from '../../drills/exercises.js';

const SHORT_LIVED = { lifetime: 1, until: 17 };
const GIANT = 'egypt_gargantuar_danger';

export const drills: Drill[] = [
  drill('FOOD-04', 'every-type', 'Plant food goes to the first that can carry it, in every world', () =>
    WORLD_NAMES.map((world) => {
      const { basic, flag, pool } = catalogWith().worlds.get(world)!;
      return battle([{ ...zombies(...pool, basic, basic, basic), plantFood: pool.length, flagZombie: flag }, {}], {
        world,
        ...SHORT_LIVED,
      });
    }),
  ),
  drill('FOOD-04', 'traits', 'Neither a leader nor any other trait is passed over', () => {
    const traits = [{}, { leader: true }, { level: 5 }, { row: 2 }, { lootCode: 1 }, { conditions: ['chill'] }, {}];
    const wave = { zombies: traits.map((trait) => ({ type: 'mummy_armor2', ...trait })), plantFood: traits.length - 1 };
    return [battle([wave, {}], SHORT_LIVED)];
  }),
  drill('FOOD-04', 'unused', 'Unused plant food goes to neither the flag zombie nor the next wave', () => [
    battle([{ ...zombies('mummy'), plantFood: 3, flagZombie: 'mummy_flag' }, zombies('mummy', 'mummy'), {}], {
      lifetime: 1,
      until: 30,
    }),
  ]),
  drill('FOOD-05', 'gargantuars', 'A Gargantuar that is asked wastes its unit', () =>
    [GIANT, 'beach_gargantuar_danger'].map((giant) =>
      battle([{ ...zombies(giant, 'mummy', 'mummy', 'mummy'), plantFood: 2 }, {}], SHORT_LIVED),
    ),
  ),
  drill('FOOD-06', 'drops', 'A carrier drops its plant food once, however it goes', () => [
    battle([{ zombies: [true, true, true, false].map((mayDrop) => ({ type: 'mummy', mayDrop })), plantFood: 4 }, {}], {
      script: [
        { at: 14, zombie: '1.1', kill: true },
        { at: 14, zombie: '1.2', remove: true },
        { at: 14, zombie: '1.3', state: 'ZS_Ash' },
        { at: 14, zombie: '1.4', kill: true },
      ],
      until: 20,
    }),
  ]),
];
