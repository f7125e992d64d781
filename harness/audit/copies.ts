import { groups } from 'd3-array';
import { generateLevel } from '../../engine/generation/generate.js';
import { WEALTH_ZOMBIE } from '../../engine/generation/roster.js';
import { openStream } from '../../engine/random/stream.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import type { LevelSample } from '../chapters/level-sample.js';
import { choose } from '../chapters/roster/pick-chances.js';
import { sum } from '../judge/values.js';

/** Beyond as many as the group has, so that a small group's rate of repeats is known too. */
const MORE_PEERS = 150;
/** Leaving out this share of a sample skews it by less than a test of so few levels can see. */
const HARMLESS_REPEATS = 0.05;

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return groups(items, keyOf).map(([, members]) => members);
}

export type Agreement = { pairs: number; alike: number };

export const pairsIn = (groups: readonly unknown[][]): number => sum(groups.map(({ length }) => choose(length, 2)));

/** Five standard deviations, and half as many again: a wrong engine may favour some outcomes, but alike in all pairs. */
export function isExcessive({ pairs, alike }: Agreement, chance: number): boolean {
  return alike > 1.5 * pairs * chance + 5 * Math.sqrt(pairs * chance);
}

/** Loot is left out of it: the same level carries other loot after other records. */
function contentOf({ waves }: ShownLevel): string {
  return JSON.stringify(waves.map(({ zombies }) => zombies.map(({ type, level }) => [type, level])));
}

/** Without extras, zombie levels and order, so that a fault in those does not make levels look like copies. */
function purchasesOf({ waves }: ShownLevel): string {
  const bought = waves.map(({ zombies }) => zombies.filter(({ type, leader }) => !leader && type !== WEALTH_ZOMBIE));
  return JSON.stringify(bought.map((zombies) => zombies.map(({ type }) => type).sort()));
}

/** The levels of each world and level number, without copies, so that each group is an independent sample. */
export function independentGroups(samples: readonly LevelSample[]): LevelSample[][] {
  return groupBy(samples, ({ world, level }) => `${world} ${level}`).map((group) => {
    if (hasStuckStream(group)) return group.slice(0, 1);
    const distinct = groupBy(group, ({ shown }) => contentOf(shown)).map(([first]) => first!);
    if (distinct.length === group.length || distinct.length === 1) return distinct;
    const peers = peersOf(group[0]!, group.length + MORE_PEERS);
    // Dropping repeats favours the rare levels, so only as many are kept as chance seldom repeats.
    return repeatsByChance(group, peers) ? group : distinct.slice(0, seldomRepeating(peers));
  });
}

/** The oracle's levels from independent seeds, which show how often a small level comes out alike by chance. */
function peersOf(sample: LevelSample, length: number): ShownLevel[] {
  return Array.from({ length }, (_, index) =>
    generateLevel(sample, sample, {
      designer: openStream('designer', { seed: 3 * index + 1 }),
      materializer: openStream('materializer', { seed: 3 * index + 2 }),
      global: openStream('global', { seed: 3 * index + 3 }),
    }),
  );
}

/** Many copies of a few levels make too many pairs alike, and a few copies of every level make too few kinds. */
function repeatsByChance(group: readonly LevelSample[], peers: readonly ShownLevel[]): boolean {
  const kinds = groupBy(group, ({ shown }) => purchasesOf(shown));
  const chance = pairsIn(groupBy(peers, purchasesOf)) / choose(peers.length, 2);
  const usual = groupBy(peers.slice(0, group.length), purchasesOf).length;
  const hasTooFewKinds = kinds.length < 0.85 * usual - Math.sqrt(usual);
  return !hasTooFewKinds && !isExcessive({ pairs: choose(group.length, 2), alike: pairsIn(kinds) }, chance);
}

/** How many of these levels can be taken before more than a harmless share are repeats. */
function seldomRepeating(peers: readonly ShownLevel[]): number {
  const seen = new Set<string>();
  return 1 + peers.map((peer, index) => seen.add(contentOf(peer)).size / (index + 1)).findLastIndex(isHarmless);
}

const isHarmless = (distinctShare: number): boolean => distinctShare >= 1 - HARMLESS_REPEATS;

/** All have the same picks, or the same events, as when one stream starts from the same seed for every level. */
function hasStuckStream(group: readonly LevelSample[]): boolean {
  const { rosters, settings } = group[0]!;
  const picksOf = (sample: LevelSample): string => sample.selection.known.map(({ id }) => id).join();
  const eventsOf = (sample: LevelSample): string => JSON.stringify(sample.events);
  const havePicks = rosters.pool.length > settings.ZombieTypeCount && settings.ZombieTypeCount > 0;
  const areAlike = (keyOf: (sample: LevelSample) => string): boolean => groupBy(group, keyOf).length === 1;
  return (havePicks && areAlike(picksOf)) || (eventsOf(group[0]!) !== '[]' && areAlike(eventsOf));
}
