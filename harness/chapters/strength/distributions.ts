import type { Settings } from '../../../engine/data/settings.js';
import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { ShownZombie } from '../../../files/game/shown-level.js';
import { restingOn, type Observer, type Recorder } from '../../judge/statistics/distribution.js';

/** Jam keeps a wave's levels (JAM-10), so its replacements count too. STRENGTH-03 */
export function recordUpperLevels(
  record: Recorder,
  waves: readonly (readonly Partial<ShownZombie>[])[],
  settings: Settings,
  level: number,
): string | void {
  const { lower, upper, threshold } = requestedLevels(settings, level);
  if (lower === upper) return;
  const drawn = waves.map((zombies) => zombies.filter(({ type }) => type !== WEALTH_ZOMBIE));
  if (drawn.flat().some((zombie) => zombie.level === undefined)) return "some zombies' levels are not shown";
  const chance = Math.ceil(threshold) / 100;
  const earlier = new Set(drawn.slice(0, -1).flatMap((zombies) => zombies.map(({ type }) => type)));
  const groups = {
    'at any fraction': drawn.flat(),
    [`at a fraction of 0.${Math.round(threshold / 10)}`]: drawn.flat(),
    // These come into a wave by other ways than the filling.
    'a leader': drawn.flat().filter(({ leader }) => leader),
    'a type that is new in the last wave': drawn.at(-1)?.filter(({ type }) => !earlier.has(type)) ?? [],
  };
  for (const [bin, zombies] of Object.entries(groups))
    for (const zombie of zombies) record(bin, zombie.level === upper, chance);
  for (const zombies of drawn.filter(({ length }) => length > 1)) {
    const isEven = zombies.every((zombie) => zombie.level === zombies[0]!.level);
    record('a wave all of one level', isEven, chance ** zombies.length + (1 - chance) ** zombies.length);
  }
}

const upperLevel: Observer = ({ shown, settings, level }, record) =>
  recordUpperLevels(
    record,
    shown.waves.map(({ zombies }) => zombies),
    settings,
    level,
  );

const ask = restingOn('strength', 'jam');
export const UPPER_LEVEL = ask('upper-level', 'STRENGTH-03', 'How often a zombie has the upper level', upperLevel);
