import type { RuleId } from '../../../engine/rule-id.js';
import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { Inspection } from '../../judge/inspection.js';
import { costOf, explain, pricesOf } from './prices.js';
import { readRosters, type Roster } from './rosters.js';

type Level = NonNullable<Clue['level']>;

/** What a wave that was filled from another budget can be charged to. */
const SPENDING: RuleId[] = [
  'ROSTER-04',
  'ROSTER-05',
  'ROSTER-06',
  'ROSTER-09',
  'ROSTER-10',
  'PLAN-05',
  'PLAN-08',
  'PLAN-09',
  'PLAN-11',
  'JAM-10',
];

/** The sign of a misreading that gives the waves other budgets: they explain what every wave of the level bought. */
export function otherBudgets(
  misreading: string,
  fewest: number,
  budgetsOf: (level: Level, rosters: Roster[]) => number[] | undefined,
): Sign {
  const fits = ({ level }: Clue): boolean | undefined => {
    if (!level?.outline.budgets) return false;
    const { waves } = readRosters(level.exhibit, new Inspection());
    const [budgets, prices] = [budgetsOf(level, waves), pricesOf(level.exhibit, waves, level.selection)];
    const explains = (plan: readonly number[]): boolean =>
      waves.every(
        (roster, index) => Number.isNaN(plan[index]) || explain(level.exhibit, roster, index, plan[index]!, prices),
      );
    // A wave that overspends may also pass for one with a leader, so the right budgets need not be at fault.
    return budgets !== undefined && explains(budgets) && (!explains(level.outline.budgets) || undefined);
  };
  return sign(misreading, SPENDING, fits, fewest);
}

function withRemainders({ outline }: Level, rosters: Roster[]): number[] {
  let left = 0;
  return rosters.map(({ bought, obscure, replaced }, index) => {
    const budget = outline.budgets![index]! + left;
    // What a wave left cannot be told once Jam has changed it.
    left = obscure || replaced.at(-1)! > 0 ? NaN : Math.max(0, budget - costOf(bought));
    return budget;
  });
}

const leadersOf = (level: Clue['level']): number[] => level?.rosters.waves.map(({ leaders }) => leaders.length) ?? [];
/** With this many purchases, a selected type would have been bought by chance. */
const MANY_PURCHASES = 60;

export const signs: Sign[] = [
  sign(
    'pool-with-replacement',
    ['ROSTER-06', 'ROSTER-02'],
    ({ level }) => {
      const purchases = level!.rosters.waves.flatMap(({ bought }) => bought).length;
      return level!.selection.unseen > 0 && (purchases >= MANY_PURCHASES || undefined);
    },
    2,
  ),
  sign('high-cost-above-1500', ['ROSTER-02'], ({ level }) => level!.rosters.pool.every(({ cost }) => cost <= 1500), 2),
  otherBudgets('exact-cost-unaffordable', 2, ({ outline }) => outline.budgets!.map((budget) => budget - 1)),
  otherBudgets('remainder-carried-over', 2, withRemainders),
  shares('types-unlock-by-wave', 'purchases', { 'its dearest type, in waves 1 to 3': 0 }),
  sign(
    'leader-attempt-each-wave',
    ['ROSTER-09'],
    ({ level }) => Math.max(...leadersOf(level)) === 1 && leadersOf(level).filter(Boolean).length > 1,
    2,
  ),
  sign('leader-at-least-cost', ['ROSTER-10'], ({ level, finding: { wave = 0 }, play }) =>
    Boolean(level!.rosters.waves[wave - 1]?.leaders.some(({ cost }) => cost === play.game.settings.LeaderMinWaveCost)),
  ),
  // A wave that is short by just its leader's cost may as well have paid for it.
  sign(
    'leader-takes-a-place',
    ['ROSTER-05', 'ROSTER-10', 'ROSTER-06', 'PLAN-08', 'PLAN-05'],
    ({ level, finding: { rule, wave = 0 } }) => leadersOf(level)[wave - 1] === 1 && (rule === 'ROSTER-05' || undefined),
    2,
  ),
];
