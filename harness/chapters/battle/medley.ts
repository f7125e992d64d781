// A medley is a battle in which traits, commands and grid items meet by chance. It finds the mistake that needs two of
// them at once, which no drill of one rule would think to send.
import type { SpawnInstruction } from '../../../engine/battle/spawn.js';
import type { PlayableWave } from '../../../engine/battle/waves.js';
import { EXCLUDED_STATES } from '../../../engine/battle/zombie.js';
import { catalogWith, FAMILY_NAMES, type WorldName } from '../../../engine/data/catalog.js';
import { columnCentre, ROWS } from '../../../engine/data/lawn.js';
import { flagSpacingOf } from '../../../engine/generation/plan.js';
import type { Dice } from '../../drills/dice.js';
import { battle, times, type BattleOptions, type Exercise, type Script } from '../../drills/exercises.js';

type Command = Script[number];

const PIPES = [1, 3].map((row) => ({ row, entryColumn: 6, exitColumn: 4, damage: 40 + 20 * row }));
const NEWCOMERS: Partial<Record<WorldName, string>> = { dark: 'dark_king', beach: 'beach_fisherman' };
const CONDITIONS = [['chill'], ['icecubed'], ['squidified'], ['chill', 'devouring'], ['stoneblocked', '0xa0']];
/** Either side of where a leader retreats, where the rush ends and where the lawn does. */
const PLACES = [170, 225, 240, 500, 744, 790, 808, 900, 1100];
const IN_THE_HOUSE = 100;
/** Seconds between two commands, so that their order is the same at any rate of updates. */
const PAUSE = 1.5;
const MOST_COMMANDS = 12;
const LONGEST_WAVE = 40;

function zombieOf({ pick, some }: Dice, world: WorldName): SpawnInstruction {
  const { basic, pool } = catalogWith().worlds.get(world)!;
  const traits = some(0.1, {
    flags: [0, 3, 0x1002],
    conditions: CONDITIONS,
    canTriggerWin: [false],
    mayDrop: [false],
    stunImmune: [true],
    elite: [true],
  });
  return {
    type: pick([basic, pick(pool), NEWCOMERS[world] ?? pick(pool)]),
    ...some(0.3, { level: [2, 3, 4, 5, 6, 10], leader: [true], row: [...ROWS, 6], lootCode: [1, 2, 3] }),
    ...traits,
    ...(world === 'steam' && { launchable: true }),
  };
}

function waveOf(dice: Dice, world: WorldName, isLarge: boolean): PlayableWave {
  const { between, pick } = dice;
  const portal = { family: pick(FAMILY_NAMES), row: pick(ROWS), column: between(4, 7) };
  return {
    zombies: times(between(2, 6), () => zombieOf(dice, world)),
    plantFood: between(0, 3),
    ...(isLarge && { flagZombie: catalogWith().worlds.get(world)!.flag }),
    ...(world === 'modern' && between(0, 1) === 0 && { portals: [portal] }),
  };
}

function idsIn(waves: readonly PlayableWave[], wave: number): string[] {
  const { zombies, flagZombie, portals } = waves[wave - 1]!;
  const own = zombies!.map((_, place) => `${wave}.${place + 1}`);
  return [...own, ...(flagZombie ? [`${wave}.flag`] : []), ...(portals ? ['p1.1'] : [])];
}

function commandsInSteam({ pick }: Dice, zombie: string): Command[] {
  const { row, entryColumn } = pick(PIPES);
  const enter = { zombie, move: { row, x: columnCentre(entryColumn) } };
  const end = { pipe: pick([0, 1]), end: pick(['entry', 'exit'] as const) };
  return [...times(5, () => enter), { block: end }, { unblock: end }, { clearSmoke: { hole: pick([0, 1]) } }];
}

function commandOf(dice: Dice, world: WorldName, zombie: string): Command {
  const { pick } = dice;
  return pick<Command>([
    { zombie, damage: pick([50, 300, 1500]) },
    { zombie, kill: true },
    { zombie, remove: true },
    { zombie, state: pick([...EXCLUDED_STATES, 'ZS_Eat', 'ZS_Idle']) },
    { zombie, conditions: pick(CONDITIONS) },
    { zombie, move: { x: pick(PLACES) } },
    { zombie, move: { x: pick(PLACES), row: pick(ROWS) } },
    pick<Command>([{ tap: true }, { autoNext: pick([true, false]) }]),
    { circle: pick(['plain', 'costume'] as const) },
    ...(world === 'steam' ? commandsInSteam(dice, zombie) : []),
  ]);
}

/** Half of the commands go to one zombie, so that each meets what the one before it did. */
function scriptOfWave(dice: Dice, world: WorldName, waves: readonly PlayableWave[], wave: number): Script {
  const { between, pick } = dice;
  const anyone = (): string => pick(idsIn(waves, pick([wave, wave, between(1, wave)])));
  const favourite = anyone();
  return times(between(4, MOST_COMMANDS), (turn) => ({
    wave,
    after: PAUSE * (turn + 0.5),
    ...commandOf(dice, world, pick([favourite, anyone()])),
  }));
}

/** All die but two, who are put somewhere. They alone then decide between victory, loss and neither. */
function lastStand({ pick }: Dice, waves: readonly PlayableWave[]): Script {
  const everyone = waves.flatMap((_, place) => idsIn(waves, place + 1));
  const spared = [pick(everyone), pick(everyone)];
  const at = (turn: number) => ({ wave: waves.length, after: PAUSE * (MOST_COMMANDS + turn) });
  return [
    ...everyone.flatMap((zombie) => (spared.includes(zombie) ? [] : { ...at(1), zombie, kill: true as const })),
    ...spared.map((zombie, turn) => ({ ...at(2 + turn), zombie, move: { x: pick([IN_THE_HOUSE, ...PLACES]) } })),
    { ...at(4), zombie: spared[0], conditions: pick(CONDITIONS) },
    { ...at(5), zombie: spared[1], ...pick<Command>([{ kill: true }, { conditions: pick(CONDITIONS) }]) },
  ];
}

function lawnOf({ between, pick, some }: Dice, world: WorldName): Partial<BattleOptions> {
  const hole = (row: number) => ({ row, column: between(0, 8), startTime: pick([1, 2, 6, 20]), damage: 30 + row });
  const plants = times(8, () => ({ row: pick(ROWS), column: between(0, 8) }));
  return {
    stageOffset: pick([0, 0, 60]),
    ...some(0.15, { disabledRows: [[2], [1, 3]] }),
    ...(world === 'dark' && some(0.5, { shortcuts: [[{ row: pick(ROWS), x: 600 }]] })),
    ...(world === 'steam' && { pipes: PIPES, smokeHoles: [0, 3].map(hole), plants }),
  };
}

export function medley(dice: Dice, world: WorldName, more: Partial<BattleOptions> = {}): Exercise {
  const count = dice.between(2, 6);
  const isLarge = (wave: number): boolean => wave === count || wave % flagSpacingOf(count) === 0;
  const waves = times(count, (place) => waveOf(dice, world, isLarge(place + 1)));
  return battle(waves, {
    world,
    level: dice.pick([4, 19, 41, 101]),
    ...lawnOf(dice, world),
    ...dice.some(0.4, { rush: [true], autoNext: [true], walking: [true], lifetime: [12, 30] }),
    script: [...waves.flatMap((_, place) => scriptOfWave(dice, world, waves, place + 1)), ...lastStand(dice, waves)],
    until: LONGEST_WAVE * (count + 0.5),
    ...more,
  });
}
