import type { RosterType } from '../../../engine/generation/selection.js';
import type { Exhibit } from '../../judge/exhibit.js';
import { sum } from '../../judge/values.js';
import { mayHaveExtras, type Roster } from './rosters.js';
import type { Selection } from './selection.js';

/** The bounds on what one purchase costs. */
export interface Prices {
  /** Filling would not have stopped with this much left. */
  cheapest: RosterType | undefined;
  /** For an instruction that Jam took away. */
  least: number;
  most: number;
  /** Jam may have taken away a leader or a wealth zombie, which cost nothing. */
  mayHideExtra: boolean;
}

export const costOf = (types: readonly RosterType[]): number => sum(types.map(({ cost }) => cost));

export function pricesOf(exhibit: Exhibit, rosters: readonly Roster[], { known, candidates }: Selection): Prices {
  const { LeaderProbability, WealthGodProbability } = exhibit.settings;
  const costs = [...known, ...candidates].map(({ cost }) => cost);
  const showsExtra = rosters.some(({ leaders, wealth }) => leaders.length + wealth.length > 0);
  return {
    cheapest: known.filter(({ weight }) => weight > 0).sort((a, b) => a.cost - b.cost)[0],
    least: Math.min(...costs),
    most: Math.max(...costs),
    mayHideExtra: mayHaveExtras(exhibit) && LeaderProbability + WealthGodProbability > 0 && !showsExtra,
  };
}

/** The least and the most that a wave can have spent. */
export function spendingOf({ bought, replaced }: Roster, { least, most, mayHideExtra }: Prices): [number, number] {
  const taken = replaced.at(-1)!;
  const kept = costOf(bought);
  return [kept + Math.max(0, taken - Number(mayHideExtra)) * least, kept + taken * most];
}

export function fits(roster: Roster, budget: number, prices: Prices): boolean {
  const [least, most] = spendingOf(roster, prices);
  // Nothing documented says whether a wealth zombie is paid for.
  return least <= budget && (roster.wealth.length > 0 || budget - most < (prices.cheapest?.cost ?? Infinity));
}

/** The same wave, for each of its types that may be a leader that the file does not mark, the dearest first. ROSTER-10 */
function withUnmarkedLeader(exhibit: Exhibit, roster: Roster, index: number): Roster[] {
  const { LeaderMinWaveCost, LeaderProbability } = exhibit.settings;
  const { zombies, isPartial } = exhibit.shown.waves[index]!;
  if (!mayHaveExtras(exhibit) || LeaderProbability === 0 || zombies.every(({ leader }) => leader !== undefined))
    return [];
  // It was appended, but Jam's removals move the last instruction.
  const isAnywhere = roster.replaced.at(-1)! > 0 || isPartial || exhibit.shown.isUnordered;
  return [...new Set(isAnywhere ? roster.bought : roster.bought.slice(-1))]
    .filter(({ cost }) => cost > LeaderMinWaveCost)
    .sort((a, b) => b.cost - a.cost)
    .map((leader) => ({
      ...roster,
      bought: roster.bought.toSpliced(roster.bought.lastIndexOf(leader), 1),
      leaders: [leader],
    }));
}

/** The roster that this budget can have bought, if there is one. */
export function explain(
  exhibit: Exhibit,
  roster: Roster,
  index: number,
  budget: number,
  prices: Prices,
): Roster | undefined {
  const { isPartial } = exhibit.shown.waves[index]!;
  const isAffordable = (wave: Roster): boolean => spendingOf(wave, prices)[0] <= budget;
  if (isPartial ? isAffordable(roster) : roster.obscure || fits(roster, budget, prices)) return roster;
  // Where some of the wave is hidden, the dearest suspect stands for them all, so only the overspending is excused.
  const isExcused = (isPartial || roster.replaced.at(-1)! > 0) && !isAffordable(roster);
  return withUnmarkedLeader(exhibit, roster, index).find((led) =>
    isExcused ? isAffordable(led) : fits(led, budget, prices),
  );
}
