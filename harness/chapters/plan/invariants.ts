import { worldOf } from '../../../engine/data/catalog.js';
import { gameWith } from '../../../engine/data/game.js';
import { PROFILE_NAMES, profileOverrides, settingsWith, type Settings } from '../../../engine/data/settings.js';
import { flagSpacingOf, isBossLevel, LAST_LEVEL, planWaves, waveCountOf } from '../../../engine/generation/plan.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
import type { Input, Output } from '../../../protocol/operations.js';
import { NEEDS_LEVEL, NEEDS_WORLD, type Exhibit } from '../../judge/exhibit.js';
import { also, type Rules } from '../../judge/field.js';
import { breach, inWave, Inspection } from '../../judge/inspection.js';

interface Misread {
  rule: RuleId;
  budgets: number[];
}

/** The plan as the level itself lays it out, so that a wrong wave count or spacing is reported once and no more. */
export interface Outline {
  flags: boolean[];
  /** Missing if the level number is. */
  budgets?: number[];
  /** What well-known wrong readings would make the budgets. */
  misread: Misread[];
  /** The same of other multipliers. They are so many that one wave could fit some one by chance. */
  otherBoosts?: () => Misread[];
}

const BUDGET_RULES: Rules = ['PLAN-04', 'PLAN-05', 'PLAN-07', 'PLAN-08', 'PLAN-09', 'PLAN-10'];
const OTHER_MULTIPLIERS = [1, 1.5, 2, 3, 3.5, 4, 5];
export const boost = (points: number, multiplier = 2.5): number => Math.floor(multiplier * points);

/** Says whether the level is one of the ordinary ones. PLAN-01, PLAN-02 */
export function checkOrdinary({ shown: { level }, settings }: Exhibit, seen: Inspection): boolean {
  if (level === undefined) {
    seen.skip(NEEDS_LEVEL, 'PLAN-02');
    return true;
  }
  if (!Number.isInteger(level) || level < 1 || level > LAST_LEVEL) {
    seen.refute('PLAN-01', breach('the level', `a level from 1 to ${LAST_LEVEL}`, `level ${level}`));
    return false;
  }
  if (isBossLevel(settings, level))
    seen.refute('PLAN-02', breach('the level', `a Boss file at level ${level}`, 'generated waves'));
  return seen.findings.length === 0;
}

export function checkPlan(exhibit: Exhibit, seen: Inspection): Outline {
  checkWaveCount(exhibit, seen);
  const flags = checkFlags(exhibit, seen);
  checkFlagZombies(exhibit, flags, seen);
  const { level } = exhibit.shown;
  if (level !== undefined) return checkBudgets(exhibit, level, flags, seen);
  seen.skip(NEEDS_LEVEL, ...BUDGET_RULES);
  return { flags, misread: [] };
}

/** An answer to `plan.waves`. It shows its base points, so its boosts are also held to those. */
export function inspectPlan(input: Input<'plan.waves'>, { flagSpacing, waves }: Output<'plan.waves'>): Inspection {
  const { world, level } = input;
  const shown = { world, level, flagSpacing, waves: waves.map((wave) => ({ ...wave, zombies: [] })) };
  const exhibit = { ...gameWith(input), shown };
  const seen = new Inspection();
  const { flags } = checkPlan(exhibit, seen);
  checkBudgets(
    exhibit,
    level,
    flags,
    seen,
    waves.map(({ basePoints }) => basePoints),
  );
  return seen;
}

/** Whether the last wave has the square of the game's multiplier, or of the one that the level's first flag wave has. */
export function isBoostedTwice(
  waves: readonly { flag?: boolean; budget?: number }[],
  points: readonly number[],
): boolean {
  const multiplierOf = (index: number): number => (waves[index]?.budget ?? NaN) / (points[index] ?? NaN);
  const first = waves.slice(0, -1).findIndex(({ flag }) => flag);
  const last = multiplierOf(waves.length - 1);
  return [2.5, multiplierOf(first)].some((once) => once > 1 && Math.abs(last / once ** 2 - 1) < 0.01);
}

/** PLAN-03 */
function checkWaveCount({ shown: { level, waves }, settings }: Exhibit, seen: Inspection): void {
  if (waves.at(-1)?.isPartial) return;
  if (level === undefined) {
    seen.skip(NEEDS_LEVEL, 'PLAN-03');
    const [fewest, most] = [waveCountOf(settings, 1), waveCountOf(settings, LAST_LEVEL)];
    if (waves.length < fewest || waves.length > most)
      seen.refute('PLAN-03', breach('the level', `${fewest} to ${most} waves`, waves.length));
    return;
  }
  const count = waveCountOf(settings, level);
  seen.insist('PLAN-03', waves.length === count, () => {
    const profile = PROFILE_NAMES.find(
      (name) => waveCountOf(settingsWith(profileOverrides(name)), level) === waves.length,
    );
    const hint = profile ? `, as under the ${profile} profile` : '';
    return breach('the level', `${count} waves at level ${level}`, `${waves.length}${hint}`);
  });
}

/** PLAN-06, PLAN-07, PLAN-08 */
function checkFlags({ shown: { waves, flagSpacing } }: Exhibit, seen: Inspection): boolean[] {
  const right = flagSpacingOf(waves.length);
  const spacing = flagSpacing ?? right;
  const wanted = `a flag spacing of ${right} for ${waves.length} waves`;
  if (flagSpacing === undefined) seen.skip('the flag spacing is not shown', 'PLAN-06');
  else seen.insist('PLAN-06', spacing === right || waves.length === 0, () => breach('the level', wanted, spacing));

  const kind = (is: boolean, what: string): string => `${is ? '' : 'not '}${what}`;
  return waves.map(({ flag, final }, index) => {
    const isFlag = (index + 1) % spacing === 0;
    if (flag === !isFlag && flag !== ((index + 1) % right === 0)) {
      const expected = `${kind(isFlag, 'a flag wave')}, at a spacing of ${spacing}`;
      const rule = flag && index === waves.length - 1 ? 'PLAN-08' : 'PLAN-07';
      seen.refute(rule, breach(inWave(index), expected, kind(flag, 'a flag wave')));
    }
    if (final === (index !== waves.length - 1))
      seen.refute('PLAN-08', breach(inWave(index), kind(!final, 'the final wave'), kind(final, 'the final wave')));
    return flag ?? isFlag;
  });
}

/** That every such wave gets one is only inferred (PLAN-12), so a missing flag zombie is no finding. PLAN-11 */
function checkFlagZombies({ shown: { world, waves }, catalog }: Exhibit, flags: boolean[], seen: Inspection): void {
  if (waves.every(({ flagZombie }) => flagZombie === undefined))
    return seen.skip('flag zombies are not shown', 'PLAN-11');
  if (world === undefined) return seen.skip(NEEDS_WORLD, 'PLAN-11');
  const { flag } = worldOf(catalog, world);
  waves.forEach(({ flagZombie }, index) => {
    if (flagZombie === undefined || flagZombie === null) return;
    const isDue = flags[index] || index === waves.length - 1;
    const expected = isDue
      ? `the flag zombie ${flag}`
      : 'no flag zombie, as it is neither a flag wave nor the final one';
    seen.insist('PLAN-11', isDue && flagZombie === flag, () => breach(inWave(index), expected, flagZombie));
  });
}

export function basePointsOf(settings: Settings, level: number, count: number): number[] {
  const { waves } = planWaves({ ...settings, MinWaveCount: count, MaxWaveCount: count }, level);
  return waves.map((wave) => wave.basePoints);
}

/** PLAN-04, PLAN-05, PLAN-07, PLAN-08, PLAN-09, PLAN-10 */
function checkBudgets(
  exhibit: Exhibit,
  level: number,
  flags: boolean[],
  seen: Inspection,
  basePoints?: number[],
): Outline {
  const { shown, settings, catalog } = exhibit;
  const last = flags.length - 1;
  const isBoosted = (index: number): boolean => flags[index] === true || index === last;
  const boosted = (points: number[], multiplier?: number): number[] =>
    points.map((base, index) => (isBoosted(index) ? boost(base, multiplier) : base));
  const points = basePoints ?? basePointsOf(settings, level, flags.length);
  const budgets = boosted(points);

  const misread: Outline['misread'] = [];
  const local = shown.world && worldOf(catalog, shown.world).localWaveIncrement;
  if (local !== undefined && local !== settings.BasePointIncrementPerWave) {
    const localPoints = basePointsOf({ ...settings, BasePointIncrementPerWave: local }, level, flags.length);
    misread.push({ rule: 'PLAN-05', budgets: boosted(localPoints) });
  }
  if (flags[last]) misread.push({ rule: 'PLAN-09', budgets: budgets.with(last, boost(budgets[last]!)) });
  else if (last >= 0) misread.push({ rule: 'PLAN-08', budgets: budgets.with(last, points[last]!) });

  const wrong = [...budgets.keys()].filter(
    (index) => (shown.waves[index]!.budget ?? budgets[index]) !== budgets[index],
  );
  const known = misread.find((reading) =>
    wrong.every((index) => shown.waves[index]!.budget === reading.budgets[index]),
  );
  // Once the base points have gone astray, the boosted waves that are built on them are not to blame.
  const astray = wrong.find((index) => !isBoosted(index));
  const ruleOf = (index: number): RuleId => {
    if (known) return known.rule;
    if (astray !== undefined && index >= astray) return isBoosted(astray - 1) ? 'PLAN-10' : 'PLAN-04';
    if (!flags[index]) return 'PLAN-08';
    return index === last && isBoostedTwice(shown.waves, points) ? 'PLAN-09' : 'PLAN-07';
  };
  for (const index of wrong) {
    const origin = isBoosted(index) ? ` (2.5 × ${points[index]}, rounded down)` : '';
    const expected = `a budget of ${budgets[index]}${origin}`;
    seen.refute(ruleOf(index), breach(inWave(index), expected, shown.waves[index]!.budget!));
  }

  const otherBoosts = (): Misread[] =>
    OTHER_MULTIPLIERS.map((multiplier) => ({ rule: 'PLAN-07', budgets: boosted(points, multiplier) }));
  const outline = { flags, budgets, misread, otherBoosts };
  if (shown.waves.every(({ budget }) => budget !== undefined)) seen.check(...budgetRulesOf(outline));
  return outline;
}

/** The rules that decide one wave's budget. */
export function rulesOfBudget({ flags }: Outline, index: number): RuleId[] {
  const [isFlag, isFinal] = [flags[index], index === flags.length - 1];
  const boosts = [...also(isFlag, 'PLAN-07'), ...also(isFinal, 'PLAN-08'), ...also(isFlag && isFinal, 'PLAN-09')];
  return [...boosts, 'PLAN-04', 'PLAN-05', ...also(flags.slice(0, index).includes(true), 'PLAN-10')];
}

/** The rules that the budgets of these waves put to the test. */
export function budgetRulesOf({ flags, budgets, misread }: Outline, waves = [...flags.keys()]): Rules {
  const tested = misread.filter((reading) => waves.some((index) => reading.budgets[index] !== budgets![index]));
  const [hasFlag, followsFlag] = [0, 1].map((back) => waves.some((index) => flags[index - back]));
  return ['PLAN-04', ...also(hasFlag!, 'PLAN-07'), ...also(followsFlag!, 'PLAN-10'), ...tested.map(({ rule }) => rule)];
}

/** Only an inferred rule promises this. PLAN-12 */
export function checkFlagZombiesCome({ waves }: ShownLevel, seen: Inspection): void {
  waves.forEach(({ flag, final, flagZombie }, index) => {
    if ((flag || final) && flagZombie !== undefined)
      seen.insist('PLAN-12', flagZombie !== null, () => breach(inWave(index), 'a flag zombie', 'none'));
  });
}
