import { flagSpacingOf, waveCountOf } from '../../../engine/generation/plan.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { otherBudgets } from '../roster/signs.js';
import { basePointsOf, boost } from './invariants.js';

type Level = NonNullable<Clue['level']>;

const isBoosted = ({ outline: { flags } }: Level, index: number): boolean =>
  flags[index]! || index === flags.length - 1;
const boosted = (level: Level, points: number[]): number[] =>
  points.map((base, index) => (isBoosted(level, index) ? boost(base) : base));
const misread =
  (rule: RuleId) =>
  ({ outline }: Level) =>
    outline.misread.find((reading) => reading.rule === rule)?.budgets;

/** The base points of one wave more than the level has. */
function pointsOf({ exhibit: { settings, shown }, outline }: Level, levelsBack = 0): number[] {
  return basePointsOf(settings, shown.level! - levelsBack, outline.flags.length + 1);
}

function carriedOver(level: Level): number[] {
  const [first, second] = pointsOf(level) as [number, number];
  let last = 2 * first - second;
  return level.outline.flags.map(
    (_, index) => (last = (isBoosted(level, index) ? boost : Number)(last + second - first)),
  );
}

function lessTheFlag({ exhibit: { shown, catalog }, outline }: Level): number[] {
  return outline.budgets!.map(
    (budget, index) => budget - (catalog.zombies.get(shown.waves[index]!.flagZombie ?? '')?.WavePointCost ?? 0),
  );
}

export const signs: Sign[] = [
  otherBudgets('points-from-progress', 3, (level) => boosted(level, pointsOf(level, 1).slice(0, -1))),
  sign('wave-count-uncapped', ['PLAN-03'], ({ play: { game, level, starts, plan, all } }) => {
    const uncapped = waveCountOf({ ...game.settings, MaxWaveCount: Infinity }, level ?? 0);
    const last = starts.at(-1)?.wave ?? 0;
    return last > plan!.waveCount && (all('won').length > 0 ? last === uncapped : last <= uncapped && undefined);
  }),
  otherBudgets('one-based-wave-points', 2, (level) => boosted(level, pointsOf(level).slice(1))),
  otherBudgets('local-increment', 2, misread('PLAN-05')),
  sign(
    'spacing-rounded-down',
    ['PLAN-06'],
    ({ play: { plan } }) => plan!.flagSpacing === flagSpacingOf(plan!.waveCount) - 1,
  ),
  otherBudgets('final-not-boosted', 1, misread('PLAN-08')),
  otherBudgets('multiplier-applied-twice', 1, misread('PLAN-09')),
  otherBudgets('boost-carried-over', 1, carriedOver),
  otherBudgets('flag-zombie-paid-for', 2, lessTheFlag),
];
