import { worldOf } from '../../engine/data/catalog.js';
import { PROFILE_NAMES, profileOverrides, settingsWith, type Settings } from '../../engine/data/settings.js';
import { flagSpacingOf, isBossLevel, LAST_LEVEL, planWaves, waveCountOf } from '../../engine/generation/plan.js';
import { inWave, NEEDS_LEVEL, NEEDS_WORLD, type Exhibit, type Inspection } from './inspection.js';

/** The plan as the level itself lays it out, so that a wrong wave count or spacing is reported once and no more. */
export interface Outline {
  flags: boolean[];
  /** Missing if the level number is. */
  budgets?: number[];
  /** What well-known wrong readings would make the budgets. */
  misread: { rule: string; budgets: number[] }[];
}

const BUDGET_RULES = ['PLAN-04', 'PLAN-05', 'PLAN-07', 'PLAN-08', 'PLAN-09', 'PLAN-10'];
const boost = (points: number): number => Math.floor(2.5 * points);

/** Says whether the level is one of the ordinary ones. PLAN-01, PLAN-02 */
export function checkOrdinary({ shown: { level }, settings }: Exhibit, seen: Inspection): boolean {
  if (level === undefined) {
    seen.skip(NEEDS_LEVEL, 'PLAN-02');
    return true;
  }
  if (!Number.isInteger(level) || level < 1 || level > LAST_LEVEL) {
    seen.report('PLAN-01', 'the level', `a level from 1 to ${LAST_LEVEL}`, `level ${level}`);
    return false;
  }
  if (isBossLevel(settings, level))
    seen.report('PLAN-02', 'the level', `a Boss file at level ${level}`, 'generated waves');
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

/** PLAN-03 */
function checkWaveCount({ shown: { level, waves }, settings }: Exhibit, seen: Inspection): void {
  if (level === undefined) {
    seen.skip(NEEDS_LEVEL, 'PLAN-03');
    const [fewest, most] = [waveCountOf(settings, 1), waveCountOf(settings, LAST_LEVEL)];
    if (waves.length < fewest || waves.length > most)
      seen.report('PLAN-03', 'the level', `${fewest} to ${most} waves`, `${waves.length}`);
    return;
  }
  seen.check('PLAN-03');
  const count = waveCountOf(settings, level);
  if (waves.length === count) return;
  const profile = PROFILE_NAMES.find(
    (name) => waveCountOf(settingsWith(profileOverrides(name)), level) === waves.length,
  );
  const hint = profile ? `, as under the ${profile} profile` : '';
  seen.report('PLAN-03', 'the level', `${count} waves at level ${level}`, `${waves.length}${hint}`);
}

/** PLAN-06, PLAN-07, PLAN-08 */
function checkFlags({ shown: { waves, flagSpacing } }: Exhibit, seen: Inspection): boolean[] {
  const right = flagSpacingOf(waves.length);
  if (flagSpacing === undefined) seen.skip('the flag spacing is not shown', 'PLAN-06');
  else seen.check('PLAN-06');
  const spacing = flagSpacing ?? right;
  if (spacing !== right && waves.length > 0)
    seen.report('PLAN-06', 'the level', `a flag spacing of ${right} for ${waves.length} waves`, `${spacing}`);

  const kind = (is: boolean, what: string): string => `${is ? '' : 'not '}${what}`;
  return waves.map(({ flag, final }, index) => {
    const isFlag = (index + 1) % spacing === 0;
    if (flag === !isFlag && flag !== ((index + 1) % right === 0)) {
      const expected = `${kind(isFlag, 'a flag wave')}, at a spacing of ${spacing}`;
      seen.report(
        flag && index === waves.length - 1 ? 'PLAN-08' : 'PLAN-07',
        inWave(index),
        expected,
        kind(flag, 'a flag wave'),
      );
    }
    if (final === (index !== waves.length - 1))
      seen.report('PLAN-08', inWave(index), kind(!final, 'the final wave'), kind(final, 'the final wave'));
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
    seen.check('PLAN-11');
    if (!flags[index] && index !== waves.length - 1)
      seen.report(
        'PLAN-11',
        inWave(index),
        'no flag zombie, as it is neither a flag wave nor the final one',
        flagZombie,
      );
    else if (flagZombie !== flag) seen.report('PLAN-11', inWave(index), `the flag zombie ${flag}`, flagZombie);
  });
}

function basePointsOf(settings: Settings, level: number, count: number): number[] {
  return planWaves({ ...settings, MinWaveCount: count, MaxWaveCount: count }, level).waves.map(
    (wave) => wave.basePoints,
  );
}

/** PLAN-04, PLAN-05, PLAN-07, PLAN-08, PLAN-09, PLAN-10 */
function checkBudgets(
  { shown, settings, catalog }: Exhibit,
  level: number,
  flags: boolean[],
  seen: Inspection,
): Outline {
  const last = flags.length - 1;
  const isBoosted = (index: number): boolean => flags[index] === true || index === last;
  const boosted = (points: number[]): number[] => points.map((base, index) => (isBoosted(index) ? boost(base) : base));
  const points = basePointsOf(settings, level, flags.length);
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
  const ruleOf = (index: number): string => {
    const budget = shown.waves[index]!.budget!;
    if (known) return known.rule;
    if (astray !== undefined && index >= astray) return isBoosted(astray - 1) ? 'PLAN-10' : 'PLAN-04';
    if (!flags[index]) return 'PLAN-08';
    return index === last && Math.abs(budget - 6.25 * points[index]!) < 3 ? 'PLAN-09' : 'PLAN-07';
  };
  for (const index of wrong) {
    const origin = isBoosted(index) ? ` (2.5 × ${points[index]}, rounded down)` : '';
    seen.report(
      ruleOf(index),
      inWave(index),
      `a budget of ${budgets[index]}${origin}`,
      `${shown.waves[index]!.budget}`,
    );
  }

  const outline = { flags, budgets, misread };
  if (shown.waves.every(({ budget }) => budget !== undefined)) seen.check(...budgetRulesOf(outline));
  return outline;
}

/** The rules that these budgets put to the test. */
export function budgetRulesOf({ flags, misread }: Outline): string[] {
  const hasEarlyFlag = flags.slice(0, -1).includes(true);
  return ['PLAN-04', 'PLAN-07', ...(hasEarlyFlag ? ['PLAN-10'] : []), ...misread.map(({ rule }) => rule)];
}
