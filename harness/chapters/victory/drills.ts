import type { SpawnInstruction } from '../../../engine/battle/spawn.js';
import { COLUMN_COUNT, columnCentre } from '../../../engine/data/lawn.js';
import { drill, type Drill } from '../../drills/drill.js';
import { battle, zombies, type BattleOptions, type Exercise, type Script } from '../../drills/exercises.js';

const ON_THE_LAWN = 500;
const OFF_THE_LAWN = 1000;
/** Left of the lawn, and short of the house. */
const PAST_THE_LAWN = 130;
const AT_THE_EDGE = [0, COLUMN_COUNT - 1, COLUMN_COUNT].map(columnCentre);

/** One zombie outlasts the clock at this X, with nobody else on the board. */
function survivor(
  zombie: SpawnInstruction,
  x: number,
  { wave = 1, ...more }: { wave?: number } & Partial<BattleOptions> = {},
): Exercise {
  const waves = [1, 2].map((number) => (number === wave ? { zombies: [zombie] } : {}));
  const move: Script[number] = { wave, after: 1, zombie: `${wave}.1`, move: { x } };
  return battle(waves, { until: 90, ...more, script: [move, ...(more.script ?? [])] });
}

const MUMMY = { type: 'mummy' };
const under = (...conditions: string[]): SpawnInstruction => ({ ...MUMMY, conditions });

/** The bundled sheets have no such type. */
function modded(type: string, ZombieClass: string, x: number, Hitpoints = 500): Exercise {
  return survivor({ type }, x, { gameData: { zombies: { [type]: { ZombieClass, Hitpoints } } } });
}

export const drills: Drill[] = [
  drill('WIN-02', 'clock-first', 'A clear board wins only once the clock has finished', () => [
    battle([zombies('mummy'), {}, zombies('mummy')], { lifetime: 0.5, animations: { death: 0 }, until: 60 }),
    battle([{}, {}], { until: 60 }),
  ]),
  drill('WIN-03', 'survivor', "Any wave's survivor holds victory up, until it is gone", () => [
    survivor(MUMMY, ON_THE_LAWN),
    survivor({ type: 'fairy_tale_witch' }, ON_THE_LAWN),
    survivor(MUMMY, ON_THE_LAWN, { script: [{ at: 70, zombie: '1.1', kill: true }], animations: { death: 3 } }),
  ]),
  drill('WIN-04', 'off-the-lawn', 'A zombie off the lawn blocks too', () => [
    survivor(MUMMY, OFF_THE_LAWN, { wave: 2 }),
    survivor(MUMMY, PAST_THE_LAWN, { wave: 2 }),
    survivor(MUMMY, OFF_THE_LAWN),
    survivor({ type: 'barrelroller' }, OFF_THE_LAWN, { world: 'pirate' }),
  ]),
  drill('WIN-03', 'no-health', 'A zombie blocks while it lives, even with no health', () => [
    modded('husk', 'ZombieBasic', ON_THE_LAWN, 0),
  ]),
  drill('WIN-05', 'names', 'Toxic water and the witch never block', () =>
    ['witch', 'renai_toxicwater'].map((type) => modded(type, 'ZombieBasic', ON_THE_LAWN)),
  ),
  drill('WIN-06', 'conditions', 'A zombie that is made an obstacle blocks only on the lawn', () =>
    ['stoneblocked', 'icecubed', 'present_boxed'].flatMap((condition) =>
      [ON_THE_LAWN, OFF_THE_LAWN, PAST_THE_LAWN, ...AT_THE_EDGE].map((x) => survivor(under(condition), x)),
    ),
  ),
  drill('WIN-06', 'classes', 'A barrel or a statue blocks only on the lawn', () =>
    ['ZombiePirateBarrel', 'ZombieStatue'].flatMap((name) =>
      [ON_THE_LAWN, OFF_THE_LAWN].map((x) => modded('obstacle', name, x)),
    ),
  ),
  drill('WIN-07', 'conditions', 'Three conditions are skipped anywhere, and no other is', () => [
    ...['squidified', 'devouring', '0xa0', 'chill'].map((condition) => survivor(under(condition), ON_THE_LAWN)),
    survivor(under('icecubed', 'squidified', 'chill'), ON_THE_LAWN),
  ]),
];
