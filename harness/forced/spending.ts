import type { RosterType } from '../../engine/generation/selection.js';
import { inWave, NEEDS_LEVEL, sum, type Exhibit, type Inspection } from './inspection.js';
import { budgetRulesOf, type Outline } from './plan.js';
import { mayHaveExtras, type Roster } from './rosters.js';
import type { Selection } from './selection.js';

/** The bounds on what one purchase costs. */
interface Prices {
  /** Filling would not have stopped with this much left. */
  cheapest: RosterType | undefined;
  /** For an instruction that Jam took away. */
  least: number;
  most: number;
  /** Jam may have taken away a leader or a wealth zombie, which cost nothing. */
  mayHideExtra: boolean;
}

const costOf = (types: readonly RosterType[]): number => sum(types.map(({ cost }) => cost));

function pricesOf(exhibit: Exhibit, rosters: readonly Roster[], { known, candidates }: Selection): Prices {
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
function spendingOf({ bought, replaced }: Roster, { least, most, mayHideExtra }: Prices): [number, number] {
  const taken = replaced.at(-1)!;
  const kept = costOf(bought);
  return [kept + Math.max(0, taken - Number(mayHideExtra)) * least, kept + taken * most];
}

function fits(roster: Roster, budget: number, prices: Prices): boolean {
  const [least, most] = spendingOf(roster, prices);
  // Nothing documented says whether a wealth zombie is paid for.
  return least <= budget && (roster.wealth.length > 0 || budget - most < (prices.cheapest?.cost ?? Infinity));
}

/** The same wave, if one of its instructions is a leader that the file does not mark. ROSTER-10 */
function withUnmarkedLeader(exhibit: Exhibit, roster: Roster, index: number): Roster | undefined {
  const { LeaderMinWaveCost, LeaderProbability } = exhibit.settings;
  if (!mayHaveExtras(exhibit) || LeaderProbability === 0) return undefined;
  if (exhibit.shown.waves[index]!.zombies.every(({ leader }) => leader !== undefined)) return undefined;
  // It was appended, but Jam's removals move the last instruction.
  const suspects = roster.replaced.at(-1)! > 0 ? roster.bought : roster.bought.slice(-1);
  const leader = suspects.toSorted((a, b) => b.cost - a.cost)[0];
  if (!leader || leader.cost <= LeaderMinWaveCost) return undefined;
  return { ...roster, bought: roster.bought.toSpliced(roster.bought.lastIndexOf(leader), 1), leaders: [leader] };
}

/** The roster that this budget can have bought, if there is one. */
function explain(exhibit: Exhibit, roster: Roster, index: number, budget: number, prices: Prices): Roster | undefined {
  if (roster.obscure || fits(roster, budget, prices)) return roster;
  const led = withUnmarkedLeader(exhibit, roster, index);
  if (!led) return undefined;
  // Under Jam the dearest suspect stands for them all, so only the overspending is excused.
  const isExcused = roster.replaced.at(-1)! > 0 && spendingOf(roster, prices)[0] > budget;
  return (isExcused ? spendingOf(led, prices)[0] <= budget : fits(led, budget, prices)) ? led : undefined;
}

/** Returns the rosters with unmarked leaders told apart, and the waves that do not add up made obscure. ROSTER-04, ROSTER-05 */
export function checkSpending(
  exhibit: Exhibit,
  outline: Outline,
  rosters: Roster[],
  selection: Selection,
  seen: Inspection,
): Roster[] {
  const { budgets } = outline;
  if (!budgets) {
    seen.skip(NEEDS_LEVEL, 'ROSTER-04', 'ROSTER-05');
    return rosters;
  }
  const prices = pricesOf(exhibit, rosters, selection);
  const explainBy = (plan: readonly number[]): (Roster | undefined)[] =>
    rosters.map((roster, index) => explain(exhibit, roster, index, plan[index]!, prices));
  // A budget that is shown and wrong has been reported, and the wave may have been filled from either.
  const shownBudgets = exhibit.shown.waves.map(({ budget }, index) => budget ?? budgets[index]!);
  const explained = explainBy(shownBudgets).map(
    (roster, index) => roster ?? explain(exhibit, rosters[index]!, index, budgets[index]!, prices),
  );

  const areHidden = exhibit.shown.waves.some(({ budget }) => budget === undefined);
  if (rosters.some(({ obscure }) => obscure))
    seen.skip('what some wave was filled with cannot be told', 'ROSTER-04', 'ROSTER-05');
  if (rosters.some(({ obscure }) => !obscure)) seen.check('ROSTER-04', 'ROSTER-05');
  if (areHidden) seen.skip('budgets are not shown, so only the spending was held to them', ...budgetRulesOf(outline));

  const misfits = [...rosters.keys()].filter((index) => !explained[index]);
  const misread =
    areHidden && misfits.length > 0 && outline.misread.find((plan) => explainBy(plan.budgets).every(Boolean));
  for (const index of misfits) {
    const budget = shownBudgets[index]!;
    if (misread) {
      const actual = `spending that fits a budget of ${misread.budgets[index]}`;
      seen.report(misread.rule, inWave(index), `a budget of ${budget}`, actual);
    } else reportMisfit(exhibit, rosters[index]!, index, budget, prices, misfits.length, seen);
  }
  checkWeights(rosters, explained, seen);
  return rosters.map((roster, index) => explained[index] ?? { ...roster, obscure: true });
}

function reportMisfit(
  { shown, catalog }: Exhibit,
  roster: Roster,
  index: number,
  budget: number,
  prices: Prices,
  misfitCount: number,
  seen: Inspection,
): void {
  const report = (rule: string, expected: string, actual: string): void =>
    seen.report(rule, inWave(index), expected, actual);
  const [least, most] = spendingOf(roster, prices);
  const wasJammed = roster.replaced.at(-1)! > 0;
  if (least > budget) {
    const spent = wasJammed ? `at least ${least} before Jam` : `${least}`;
    const wasAddedTo = wasJammed && costOf(roster.bought) <= budget;
    if (wasAddedTo)
      return report('JAM-10', `as many instructions as ${budget} points bought`, `a wave that cost ${spent}`);
    return report('ROSTER-04', `at most ${budget} points spent`, spent);
  }

  const left = `${wasJammed ? 'at least ' : ''}${budget - most} of ${budget} points left`;
  const wouldFit = (cost = 0): boolean => cost > 0 && !wasJammed && fits(roster, budget - cost, prices);
  const { flagZombie } = shown.waves[index]!;
  const flagWaveCount = shown.waves.filter((wave) => wave.flagZombie).length;
  if (misfitCount === 1 && wouldFit(costOf(roster.leaders)))
    return report('ROSTER-10', 'a leader that is not paid for', `${left}, as if ${roster.leaders[0]!.id} had been`);
  if (
    flagZombie &&
    misfitCount > 1 &&
    misfitCount <= flagWaveCount &&
    wouldFit(catalog.zombies.get(flagZombie)?.WavePointCost)
  )
    return report('PLAN-11', 'a flag zombie that costs nothing', `${left}, as if ${flagZombie} had been paid for`);
  report('ROSTER-05', `fewer than ${prices.cheapest!.cost} points left, as ${prices.cheapest!.id} costs that`, left);
}

/** Only the final wave's reservation can take a type without weight. ROSTER-04 */
function checkWeights(rosters: readonly Roster[], explained: readonly (Roster | undefined)[], seen: Inspection): void {
  for (let index = 0; index < rosters.length - 1; index++) {
    const weightless = explained[index]?.bought.find(({ weight }) => weight === 0);
    if (weightless)
      seen.report('ROSTER-04', inWave(index), 'only types with a positive Weight', `${weightless.id}, with 0`);
  }
}
