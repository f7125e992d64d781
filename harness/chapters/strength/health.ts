// The health that a zombie can have been created with.
import { strengthOf } from '../../../engine/battle/strength.js';
import { withDefaults } from '../../../engine/data/zombie-type.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import { exactly } from '../../judge/play/uniform.js';
import { helmetOf, mayBeLeader } from '../../judge/play/zombies.js';

/** Stands for a health that nothing bounds. Unlike Infinity, it can be taken off a sum again. */
export const ANY_HEALTH = 1e12;
const UNIT = withDefaults({ Hitpoints: 1 });

/** The flag zombie's level is assumed, so it may be 1 or the roster's. */
function possibleLevels(play: Play, life: Life): number[] | undefined {
  const level = life.created.level ?? life.asked.level;
  if (level !== undefined) return [level];
  if (play.level === undefined || life.origin === 'summoned') return undefined;
  const { lower, upper } = requestedLevels(play.game.settings, play.level);
  return life.origin === 'flag' ? [lower, upper, 1] : [lower, upper];
}

/** STRENGTH-06 */
function leaderRatesOf(play: Play, life: Life): number[] {
  const rate = play.game.settings.LeaderStrengthenRate;
  if (life.created.leader) return [rate];
  return mayBeLeader(play, life) ? [1, rate] : [1];
}

/** What its level and its mark as a leader can multiply its sheet's health by. STRENGTH-04, STRENGTH-06 */
export function factorsOf(play: Play, life: Life): number[] | undefined {
  const levels = possibleLevels(play, life);
  if (!levels) return undefined;
  const rates = leaderRatesOf(play, life);
  const factors = new Set<number>();
  for (const level of levels) {
    const multiplier = strengthOf(play.game.settings, UNIT, level).body;
    for (const rate of rates) factors.add(multiplier * rate);
  }
  return [...factors];
}

/** Its body and helmet together at its creation: as reported, or else as far as the rules bound them. */
export function healthAtCreation(play: Play, life: Life): Range {
  const [body, helmet] = [life.created.body, helmetOf(life, life.created)];
  if (body !== undefined && helmet !== undefined) return exactly(body + helmet);
  const { Hitpoints, HelmHitpoints = 0 } = life.sheet;
  const factors = factorsOf(play, life);
  if (Hitpoints === undefined || !factors) return { min: 0, max: ANY_HEALTH };
  const base = Hitpoints + HelmHitpoints;
  return { min: base * Math.min(...factors), max: base * Math.max(...factors) };
}
