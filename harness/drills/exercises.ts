// What the requests of a drill are built from.
import type { PlayableLevel, PlayableWave } from '../../engine/battle/waves.js';
import { flagSpacingOf } from '../../engine/generation/plan.js';
import type { Input } from '../../protocol/operations.js';
import type { PlayedOperation } from '../chapters/battle/probes.js';
import { SLOWEST_TICK_RATE } from '../judge/tolerance.js';

/** Its streams are added when it is sent. */
export type Exercise<Op extends PlayedOperation = 'battle.run'> = Omit<Input<Op>, 'streams'>;

export type Script = NonNullable<Exercise['script']>;

export const MOST_WAVES = 15;

/** Just after the first wave has started. */
export const FIRST_WAVE = 13;

/** Enough single answers to tell a draw from none. */
export const FEW_DRAWS = 56;

export function times<Item>(count: number, make: (place: number) => Item): Item[] {
  return Array.from({ length: count }, (_, place) => make(place));
}

/** The entry of a list that comes up at this turn, going round. */
export function inTurn<Item>(items: readonly Item[], turn: number): Item {
  return items[turn % items.length]!;
}

export function zombies(...types: string[]): { zombies: { type: string }[] } {
  return { zombies: types.map((type) => ({ type })) };
}

export type BattleOptions = Omit<Exercise, 'level'> & { until: number } & Partial<Omit<PlayableLevel, 'waves'>>;

/** The slowest rate of updates keeps a battle cheap for a slow adapter. */
export function battle(waves: readonly PlayableWave[], options: BattleOptions): Exercise {
  const { world = 'egypt', level = 1, flagSpacing = flagSpacingOf(waves.length), ...more } = options;
  const { smokeHoles, pipes, loot, ...rest } = more;
  const marked = waves.map((wave, place) => ({
    ...wave,
    flag: (place + 1) % flagSpacing === 0,
    final: place + 1 === waves.length,
  }));
  const items = { ...(smokeHoles && { smokeHoles }), ...(pipes && { pipes }), ...(loot && { loot }) };
  return {
    level: { world, level, flagSpacing, waves: marked, ...items },
    tickRate: SLOWEST_TICK_RATE,
    ...rest,
  } as Exercise;
}

/** One exercise for each count of waves that a level can have. */
export function everyLength<Made>(make: (waveCount: number) => Made): Made[] {
  return times(MOST_WAVES, (place) => make(place + 1));
}

/** The same entries, timed from the start of each wave. */
export function inEveryWave<Entry extends object>(
  waveCount: number,
  entries: (wave: number) => Entry[],
): (Entry & { wave: number })[] {
  return times(waveCount, (place) => entries(place + 1).map((entry) => ({ wave: place + 1, ...entry }))).flat();
}
