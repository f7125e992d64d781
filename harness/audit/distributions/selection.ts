import { designerOf } from '../../../engine/data/catalog.js';
import type { RosterType } from '../../../engine/generation/selection.js';
import { sum } from '../../forced/inspection.js';
import { isHighCost, promisesHighCost } from '../../forced/selection.js';
import { topBy, type Distribution, type LevelSample } from './distribution.js';

export const ROSTER_CHAPTERS = ['DATA', 'PLAN', 'ROSTER'];

/**
 * Why the level's selection cannot be relied on. Levels that merely happen to show all their types are a biased sample,
 * so without `types` a level counts only if the reservation had to show whichever were picked (ROSTER-06).
 */
export function whyTypesAreHidden({ shown, world, settings, outline, rosters }: LevelSample): string | undefined {
  if (!rosters.isPlainPool) return 'the pool repeats a type or runs out';
  if (shown.types) return undefined;
  const dearest = rosters.pool.map(({ cost }) => cost).sort((a, b) => b - a);
  const mostReserved = rosters.basic.cost + sum(dearest.slice(0, settings.ZombieTypeCount));
  const showsAll = designerOf(world) !== 'jam' && mostReserved < outline.budgets!.at(-1)!;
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

function picks(
  entriesOf: (sample: LevelSample) => [string, RosterType][],
  replacing?: boolean,
): Distribution<LevelSample>['observe'] {
  return (sample, trial) => {
    if (sample.rosters.pool.length === 0 || isReplacing(sample) !== (replacing ?? isReplacing(sample))) return;
    const hidden = whyTypesAreHidden(sample);
    if (hidden) return hidden;
    for (const [bin, entry] of entriesOf(sample))
      trial(bin, sample.selection.known.includes(entry), chanceOfPick(sample, entry));
  };
}

function landmarks({ rosters: { pool } }: LevelSample): [string, RosterType][] {
  return [
    ['the lightest entry', topBy(pool, ({ weight }) => -weight)],
    ['the heaviest entry', topBy(pool, ({ weight }) => weight)],
    ['the dearest entry', topBy(pool, ({ cost }) => cost)],
    ['the first entry', pool[0]!],
    ['the last entry', pool.at(-1)!],
  ];
}

export const SELECTION: Distribution<LevelSample>[] = [
  {
    name: 'pool-choice',
    rule: 'ROSTER-01',
    grade: 'documented',
    title: 'How often a kind of pool entry is picked',
    restsOn: ROSTER_CHAPTERS,
    observe: picks(landmarks, false),
  },
  {
    name: 'pool-entries',
    rule: 'ROSTER-01',
    grade: 'documented',
    title: 'How often each type is picked',
    restsOn: ROSTER_CHAPTERS,
    observe: picks(({ rosters }) => rosters.pool.map((entry) => [entry.id, entry])),
  },
  {
    name: 'high-cost-choice',
    rule: 'ROSTER-02',
    grade: 'documented',
    title: 'How often a kind of pool entry is picked where a high-cost type is certain',
    restsOn: ROSTER_CHAPTERS,
    follows: 'ROSTER-01',
    observe: picks(landmarks, true),
  },
];
