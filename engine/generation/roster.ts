import type { Settings } from '../data/settings.js';
import { F } from '../float32.js';
import { below } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import { limit } from '../refusal.js';
import type { Instruction } from './level.js';
import { drawLeaderType, fillWave, reserveUnseen } from './purchases.js';
import type { RosterType } from './selection.js';
import { drawZombieLevel, requestedLevels } from './zombie-level.js';

/** The one-based waves that get an extra zombie. At most one of the two is set. */
export interface Extras {
  wealthWave: number | null;
  leaderWave: number | null;
}

export const WEALTH_ZOMBIE = 'endlesswealth';
export const FIRST_LEVEL_WITH_EXTRAS = 4;
export const MAX_ZOMBIES_IN_A_LEVEL = 100_000;

function attempt(
  probability: number,
  waveCount: number,
  materializer: Stream,
  who: 'wealth' | 'leader',
): number | null {
  const succeeds = below(materializer, 100, 'ROSTER-09', `${who} attempt`) < F(100 * F(probability));
  return succeeds ? below(materializer, waveCount, 'ROSTER-11', `${who} wave`) + 1 : null;
}

/** ROSTER-09, ROSTER-11 */
export function attemptExtras(settings: Settings, level: number, waveCount: number, materializer: Stream): Extras {
  if (level < FIRST_LEVEL_WITH_EXTRAS) return { wealthWave: null, leaderWave: null };
  const wealthWave = attempt(settings.WealthGodProbability, waveCount, materializer, 'wealth');
  const leaderWave = attempt(settings.LeaderProbability, waveCount, materializer, 'leader');
  if (wealthWave === null || leaderWave === null) return { wealthWave, leaderWave };
  const cancelsLeader = below(materializer, 100, 'ROSTER-11', 'wealth or leader') < 50;
  return cancelsLeader ? { wealthWave, leaderWave: null } : { wealthWave: null, leaderWave };
}

/** Turns budgets into instructions, wave by wave. ROSTER-07, ROSTER-10, ROSTER-12, ROSTER-13, ROSTER-15 */
export function fillRosters(
  settings: Settings,
  level: number,
  budgets: readonly number[],
  types: readonly RosterType[],
  materializer: Stream,
): Instruction[][] {
  const { wealthWave, leaderWave } = attemptExtras(settings, level, budgets.length, materializer);
  const levels = requestedLevels(settings, level);
  const instruct = (type: string, leader = false): Instruction => ({
    type,
    level: drawZombieLevel(levels, materializer),
    leader,
  });

  const bought: string[] = [];
  let total = 0;
  return budgets.map((budget, index) => {
    const wave = index + 1;
    materializer.wave = wave;
    const reserved =
      wave === budgets.length ? reserveUnseen(budget, types, bought) : { zombies: [], remaining: budget };
    const filled = fillWave(reserved.remaining, types, materializer);
    for (const id of filled.zombies) if (!bought.includes(id)) bought.push(id);

    const roster = [...reserved.zombies, ...filled.zombies].map((type) => instruct(type));
    if (wave === wealthWave) roster.push(instruct(WEALTH_ZOMBIE));
    const leaderType = wave === leaderWave ? drawLeaderType(settings, types, materializer) : null;
    if (leaderType !== null) roster.push(instruct(leaderType, true));
    total += roster.length;
    limit(total, MAX_ZOMBIES_IN_A_LEVEL, 'zombies in one level');
    return roster;
  });
}
