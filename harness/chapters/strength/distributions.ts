import type { Settings } from '../../../engine/data/settings.js';
import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import { restingOn, type Observer, type Recorder } from '../../audit/distribution.js';

/** Jam keeps a wave's levels (JAM-10), so its replacements count too. STRENGTH-03 */
export function recordUpperLevels(
  record: Recorder,
  instructions: readonly { type?: string; level?: number }[],
  settings: Settings,
  level: number,
): string | void {
  const { lower, upper, threshold } = requestedLevels(settings, level);
  if (lower === upper) return;
  const zombies = instructions.filter(({ type }) => type !== WEALTH_ZOMBIE);
  if (zombies.some((zombie) => zombie.level === undefined)) return "some zombies' levels are not shown";
  const chance = Math.ceil(threshold) / 100;
  const bin = `at a fraction of 0.${Math.round(threshold / 10)}`;
  for (const zombie of zombies) {
    record('at any fraction', zombie.level === upper, chance);
    record(bin, zombie.level === upper, chance);
  }
}

const upperLevel: Observer = ({ shown, settings, level }, record) =>
  recordUpperLevels(
    record,
    shown.waves.flatMap(({ zombies }) => zombies),
    settings,
    level,
  );

const ask = restingOn('strength', 'jam');
export const UPPER_LEVEL = ask('upper-level', 'STRENGTH-03', 'How often a zombie has the upper level', upperLevel);
