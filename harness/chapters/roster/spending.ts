import type { RuleId } from '../../../engine/rule-id.js';
import { NEEDS_LEVEL, type Exhibit } from '../../judge/exhibit.js';
import { also, type Rules } from '../../judge/field.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { budgetRulesOf, rulesOfBudget } from '../plan/invariants.js';
import type { Reading } from './invariants.js';
import { costOf, explain, fits, pricesOf, spendingOf, type Prices } from './prices.js';
import type { Roster } from './rosters.js';

/** Returns the rosters with unmarked leaders told apart, and the waves that do not add up made obscure. ROSTER-04, ROSTER-05 */
export function checkSpending(exhibit: Exhibit, reading: Reading, seen: Inspection): Roster[] {
  const { outline, selection } = reading;
  const rosters = reading.rosters.waves;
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
  const plain = [...rosters.keys()].filter((index) => !rosters[index]!.obscure);
  if (plain.length > 0) seen.check('ROSTER-04', 'ROSTER-05', ...also(areHidden, ...budgetRulesOf(outline, plain)));
  if (areHidden) seen.skip('budgets are not shown, so only the spending was held to them', ...budgetRulesOf(outline));

  const misfits = rosters.flatMap((roster, index) =>
    explained[index]
      ? []
      : [
          {
            roster,
            index,
            budget: shownBudgets[index]!,
            restsOn: areHidden ? rulesOfBudget(outline, index) : undefined,
          },
        ],
  );
  const plans = [...outline.misread, ...(misfits.length > 1 ? (outline.otherBoosts?.() ?? []) : [])];
  const misread =
    areHidden && misfits.length > 0 && plain.length > 1 && plans.find((plan) => explainBy(plan.budgets).every(Boolean));
  if (misread) {
    for (const { index, budget } of misfits) {
      const actual = `spending that fits a budget of ${misread.budgets[index]}`;
      seen.refute(misread.rule, breach(inWave(index), `a budget of ${budget}`, actual));
    }
  } else reportMisfits(exhibit, misfits, prices, seen);
  checkWeights(rosters, explained, seen);
  return rosters.map((roster, index) => explained[index] ?? { ...roster, obscure: true });
}

/** A wave that its budget cannot have bought. */
interface Misfit {
  roster: Roster;
  index: number;
  budget: number;
  /** The rules that give the budget, if the level does not show it. */
  restsOn?: RuleId[];
}

/** The rule to blame for points left over: ROSTER-05, unless one known mistake accounts for every such wave. */
function causeOfLeftovers({ shown, catalog }: Exhibit, misfits: readonly Misfit[], prices: Prices): [RuleId, string] {
  const allFitAfterPaying = (extra: (misfit: Misfit) => number | undefined): boolean =>
    misfits.every((misfit) => fits(misfit.roster, misfit.budget - (extra(misfit) ?? 0), prices));
  if (allFitAfterPaying(({ roster }) => costOf(roster.leaders)))
    return ['ROSTER-10', ', as if the leader had been paid for'];
  if (
    misfits.length > 1 &&
    allFitAfterPaying(({ index }) => catalog.zombies.get(shown.waves[index]!.flagZombie ?? '')?.WavePointCost)
  )
    return ['PLAN-11', ', as if the flag zombie had been paid for'];
  if (misfits.length > 1 && allFitAfterPaying(() => 1))
    return ['ROSTER-04', ', as if an exact cost were not affordable'];
  return ['ROSTER-05', ''];
}

/** The rules a change to which would also keep this wave from adding up. */
function otherCauses({ shown }: Exhibit, { roster, index }: Misfit, isOverspent: boolean): Rules {
  const { flagZombie, jam } = shown.waves[index]!;
  return [
    ...also(isOverspent && index > 0, 'ROSTER-05'),
    ...also(!isOverspent && flagZombie, 'PLAN-11'),
    ...also(roster.leaders.length > 0, 'ROSTER-10'),
    ...also(jam, 'JAM-07', 'JAM-08', 'JAM-09'),
  ];
}

/** What to add where a wave would add up in another order. ROSTER-10 */
function misplacedLeader(exhibit: Exhibit, { roster, index, budget }: Misfit, prices: Prices): string {
  const unordered = { ...exhibit, shown: { ...exhibit.shown, isUnordered: true } };
  const [leader] = explain(unordered, roster, index, budget, prices)?.leaders ?? [];
  return leader ? `; if ${leader.id} is a leader, it must come last in its wave` : '';
}

function reportMisfits(exhibit: Exhibit, misfits: readonly Misfit[], prices: Prices, seen: Inspection): void {
  const [rule, cause] = causeOfLeftovers(exhibit, misfits, prices);
  for (const misfit of misfits) {
    const { roster, index, budget, restsOn = [] } = misfit;
    const [least, most] = spendingOf(roster, prices);
    const where = { ...inWave(index), restsOn: [...restsOn, ...otherCauses(exhibit, misfit, least > budget)] };
    const bound = (points: number): string => (roster.replaced.at(-1)! > 0 ? `at least ${points}` : `${points}`);
    if (least <= budget) {
      const { id, cost } = prices.cheapest!;
      const left = `${bound(budget - most)} of ${budget} points left${cause}`;
      seen.refute(rule, breach(where, `fewer than ${cost} points left, as ${id} costs that`, left));
    } else if (costOf(roster.bought) <= budget) {
      const expected = `as many instructions as ${budget} points can buy`;
      seen.refute('JAM-10', breach(where, expected, `a wave that cost ${bound(least)} before Jam`));
    } else {
      const hint = misfits.length === 1 ? misplacedLeader(exhibit, misfit, prices) : '';
      seen.refute('ROSTER-04', breach(where, `at most ${budget} points spent`, bound(least) + hint));
    }
  }
}

/** Only the final wave's reservation can take a type without weight. ROSTER-04 */
function checkWeights(rosters: readonly Roster[], explained: readonly (Roster | undefined)[], seen: Inspection): void {
  for (let index = 0; index < rosters.length - 1; index++) {
    const weightless = explained[index]?.bought.find(({ weight }) => weight === 0);
    if (weightless)
      seen.refute('ROSTER-04', breach(inWave(index), 'only types with a positive Weight', `${weightless.id}, with 0`));
  }
}
