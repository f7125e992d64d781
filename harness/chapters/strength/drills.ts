import { catalogWith, WORLD_NAMES } from '../../../engine/data/catalog.js';
import { drill, type Drill } from '../../drills/drill.js';
import { battle, FIRST_WAVE, times } from '../../drills/exercises.js';

const MOST_LEVELS = 10;

/** Each type at level 1, at another, and as a leader. Its helmeted type comes at every level, both ways. */
function everyStrength(world: string): { type: string; level: number; leader: boolean }[] {
  const { basic, pool } = catalogWith().worlds.get(world)!;
  const helmeted = pool.find((type) => type.includes('armor'))!;
  return [
    ...[basic, ...pool].flatMap((type, place) =>
      [1, 2 + (place % 4), 1 + (place % MOST_LEVELS)].map((level, turn) => ({ type, level, leader: turn === 2 })),
    ),
    ...times(2 * MOST_LEVELS, (place) => ({
      type: helmeted,
      level: 1 + (place % MOST_LEVELS),
      leader: place >= MOST_LEVELS,
    })),
  ];
}

export const drills: Drill[] = [
  drill('STRENGTH-05', 'every-type', 'Every type has its health at every level, as a leader or not', () =>
    WORLD_NAMES.map((world) => battle([{ zombies: everyStrength(world) }, {}], { world, until: FIRST_WAVE })),
  ),
  drill('STRENGTH-04', 'settings', "The table of levels and a leader's rate are the settings' own", () => {
    const ZombieLevelStats = times(8, (row) => ({ HitPointsLevel: 1.5 + row, AttackLevel: 1 }));
    const settings = { ZombieLevelStats, LeaderStrengthenRate: 3 };
    return [battle([{ zombies: everyStrength('egypt') }, {}], { settings, until: FIRST_WAVE })];
  }),
  drill('STRENGTH-09', 'retreat', 'A leader retreats below X 232, and nobody else does', () => {
    const wave = { zombies: [true, true, true, false].map((leader) => ({ type: 'mummy_armor2', leader })) };
    const moves = (xs: number[]) => xs.map((x, place) => ({ at: 14, zombie: `1.${place + 1}`, move: { x } }));
    return [
      battle([wave, {}], { script: moves([232, 231, 170, 200]), until: 22 }),
      battle([wave, {}], { script: [...moves([220, 220]), { at: 15, zombie: '1.1', move: { x: 400 } }], until: 22 }),
      battle([wave, {}], { script: moves([260, 250, 240, 250]), walking: true, until: 40 }),
    ];
  }),
];
