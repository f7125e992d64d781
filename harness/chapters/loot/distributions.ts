import type { LootKind, LootRecord } from '../../../engine/generation/level.js';
import { LOOT_TABLE } from '../../../engine/generation/loot.js';
import { chancesOfSum } from '../../judge/statistics/chances.js';
import { restingOn, type Observer, type Recorder } from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import type { LevelSample } from '../level-sample.js';

/** One level's pass over the table, from records of which none is missing. */
export interface Pass {
  before: readonly LootRecord[];
  after: readonly LootRecord[];
  emitted: readonly LootKind[];
}

/** Each entry, with how many drops it scheduled and how many fell due. */
function turnsOf({ before, after }: Pass) {
  return LOOT_TABLE.flatMap((entry) => {
    const [from, to] = [before, after].map((records) => records.find(({ id }) => id === entry.id));
    if (!from || !to) return [];
    const scheduled = Math.round((to.nextScheduling - from.nextScheduling) / entry.period);
    const drops = scheduled + Number(from.nextDrop !== null) - Number(to.nextDrop !== null);
    return { ...entry, from, to, scheduled, drops };
  });
}

const MOST_DROPS = 20;

/** Only a kind's total shows, so this asks on which side of its mean that lies. LOOT-02, LOOT-03 */
const counts: Observer<Pass> = (pass, record) => {
  for (const kind of new Set(LOOT_TABLE.map(({ loot }) => loot))) {
    const turns = turnsOf(pass).filter(({ loot }) => loot === kind);
    if (turns.some(({ drops }) => drops < 0 || drops > MOST_DROPS)) continue;
    const chances = [...chancesOfSum(turns.flatMap(({ count, drops }) => Array(drops).fill(count)))];
    if (chances.length < 2) continue;
    const mean = (chances[0]![0] + chances.at(-1)![0]) / 2;
    const total = pass.emitted.filter((loot) => loot === kind).length;
    const oneSide = sum(chances.map(([units, chance]) => (units < mean ? chance : 0)));
    record(`less ${kind} than the mean`, total < mean, oneSide);
    record(`more ${kind} than the mean`, total > mean, oneSide);
  }
};

const THIRDS = ['first', 'middle', 'last'];
/** A phase may be a whole number, as its form is only inferred (LOOT-04). */
const A_THIRD = { min: 0.28, max: 0.39 };

/** A drop that fell due at once has been cleared, and lay before the length played. LOOT-03 */
const phases: Observer<Pass> = (pass, record) => {
  for (const { period, from, to, scheduled } of turnsOf(pass)) {
    if (scheduled !== 1 || to.played - from.nextScheduling > period / 3) continue;
    const third = Math.min(2, Math.floor((3 * ((to.nextDrop ?? from.nextScheduling) - from.nextScheduling)) / period));
    THIRDS.forEach((name, place) => record(`the ${name} third of the period`, third === place, A_THIRD));
  }
};

/** Each holder leaves the draw, so a chance lies between what it is if all the others were dear and if none was. LOOT-05 */
export function recordHolders(record: Recorder, holders: readonly number[], costs: readonly number[]): void {
  const mean = sum(costs) / costs.length;
  const least = Math.min(...costs);
  const groups: Record<string, (place: number) => boolean> = {
    'a zombie dearer than the mean': (place) => costs[place]! > mean,
    'one of the cheapest zombies': (place) => costs[place] === least,
    'a zombie in the first half': (place) => place < costs.length / 2,
  };
  for (const [label, belongs] of Object.entries(groups)) {
    const [inside, outside] = [true, false].map((wanted) => costs.filter((_, place) => belongs(place) === wanted));
    const rest = (own: number[]): number => sum(own.toSorted((a, b) => b - a).slice(holders.length - 1));
    const [own, others] = [sum(inside!), sum(outside!)];
    if (own === 0 || others === 0) continue;
    const chance = { min: rest(inside!) / (rest(inside!) + others), max: own / (own + rest(outside!)) };
    for (const holder of holders) record(label, belongs(holder), chance);
  }
}

function holdersInLevel({ shown: { waves, loot = [] }, catalog }: LevelSample, record: Recorder): void {
  const instructions = waves.flatMap(({ zombies, flagZombie }, index) => [
    ...zombies.map(({ type }, zombie) => ({ wave: index + 1, zombie, type })),
    ...(flagZombie ? [{ wave: index + 1, zombie: null, type: flagZombie }] : []),
  ]);
  const costs = instructions.map(({ type }) => catalog.zombies.get(type)?.WavePointCost ?? 0);
  const placeOf = (tag: (typeof loot)[number]): number =>
    instructions.findIndex(({ wave, zombie }) => wave === tag.wave && zombie === tag.zombie);
  recordHolders(record, loot.map(placeOf), costs);
  const share = sum(costs.filter((_, place) => instructions[place]!.zombie === null)) / sum(costs);
  const atLeast = { min: 1 - (1 - share) ** loot.length, max: 1 };
  record(
    'some loot on a flag zombie',
    loot.some(({ zombie }) => zombie === null),
    atLeast,
  );
}

const ask = restingOn<Pass>('loot');
export const PASS_DISTRIBUTIONS = [
  ask('counts', 'LOOT-03', 'How much loot a drop brings', counts),
  ask('phases', 'LOOT-03', 'Where in its period a drop falls', phases),
];
export const HOLDERS = restingOn('plan', 'roster', 'loot')(
  'holders',
  'LOOT-05',
  'Which zombies get loot',
  holdersInLevel,
);
