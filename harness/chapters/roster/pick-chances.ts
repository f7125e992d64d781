import { designerOf } from '../../../engine/data/catalog.js';
import type { RosterType } from '../../../engine/generation/selection.js';
import { topBy, type Observer } from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import type { LevelSample } from '../level-sample.js';
import { isHighCost, promisesHighCost } from './selection.js';

/**
 * Why the level's selection cannot be relied on. Levels that merely happen to show all their types are a biased sample,
 * so without `types` a level counts only if the reservation had to show whichever were picked (ROSTER-06).
 */
export function whyTypesAreHidden({ shown, world, settings, outline, rosters }: LevelSample): string | undefined {
  if (!rosters.isPlainPool) return 'the pool repeats a type or runs out';
  if (shown.types) return undefined;
  const dearest = rosters.pool.map(({ cost }) => cost).sort((a, b) => b - a);
  const mostReserved = rosters.basic.cost + sum(dearest.slice(0, settings.ZombieTypeCount));
  const showsAll =
    designerOf(world) !== 'jam' && mostReserved < (shown.waves.at(-1)?.budget ?? outline.budgets!.at(-1)!);
  return showsAll ? undefined : 'the selected types are not listed, and the waves need not show them all';
}

/** The ways to choose `k` of `n`. */
export function choose(n: number, k: number): number {
  return k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

function isReplacing({ settings, level, rosters }: LevelSample): boolean {
  return promisesHighCost(settings, level, rosters.pool) && !isHighCost(rosters.basic);
}

/** ROSTER-01, ROSTER-02 */
function chanceOfPick(sample: LevelSample, entry: RosterType): number {
  const { pool } = sample.rosters;
  const picks = sample.settings.ZombieTypeCount;
  if (!isReplacing(sample)) return picks / pool.length;
  const cheap = pool.filter((type) => !isHighCost(type)).length;
  const replaces = choose(cheap, picks) / choose(pool.length, picks);
  return picks / pool.length + (isHighCost(entry) ? replaces / (pool.length - cheap) : -replaces / cheap);
}

export function observePicks(
  entriesOf: (sample: LevelSample) => [string, RosterType][],
  replacing?: boolean,
): Observer {
  return (sample, record) => {
    if (sample.rosters.pool.length === 0 || isReplacing(sample) !== (replacing ?? isReplacing(sample))) return;
    const hidden = whyTypesAreHidden(sample);
    if (hidden) return hidden;
    for (const [bin, entry] of entriesOf(sample))
      record(bin, sample.selection.known.includes(entry), chanceOfPick(sample, entry));
  };
}

/** The types that a wrong weighting would most likely favour or neglect. */
export function extremesOf(types: readonly RosterType[]): Record<'lightest' | 'heaviest' | 'dearest', RosterType> {
  return {
    lightest: topBy(types, ({ weight }) => -weight),
    heaviest: topBy(types, ({ weight }) => weight),
    dearest: topBy(types, ({ cost }) => cost),
  };
}

/** Those, and the ends of the list. */
export function landmarksOf(types: readonly RosterType[]): Record<string, RosterType> {
  return { ...extremesOf(types), first: types[0]!, last: types.at(-1)! };
}

export function landmarks({ rosters: { pool } }: LevelSample): [string, RosterType][] {
  return Object.entries(landmarksOf(pool)).map(([which, entry]) => [`the ${which} entry`, entry]);
}
