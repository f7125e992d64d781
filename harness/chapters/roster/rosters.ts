import { worldOf } from '../../../engine/data/catalog.js';
import { rosterTypeOf } from '../../../engine/generation/generate.js';
import { FIRST_LEVEL_WITH_EXTRAS, WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import type { RosterType } from '../../../engine/generation/selection.js';
import type { Exhibit } from '../../judge/exhibit.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { checkReplacements, mayBeJams } from '../jam/invariants.js';

/** What is certain of a wave as it was before Jam. */
export interface Roster {
  bought: RosterType[];
  leaders: RosterType[];
  wealth: string[];
  /** How many instructions Jam can have replaced, from fewest to most. `bought` leaves out the most. */
  replaced: number[];
  /** Something hides what the wave cost, or has been reported already. */
  obscure: boolean;
}

/** A level's waves, beside the types that its world offers. */
export interface Rosters {
  basic: RosterType;
  pool: RosterType[];
  /** No type is offered twice, and the pool does not run out. The rules do not say what happens otherwise. */
  isPlainPool: boolean;
  waves: Roster[];
}

/** The types that these waves show to have been selected. */
export function idsIn(waves: readonly Roster[]): Set<string> {
  return new Set(waves.flatMap(({ bought, leaders }) => [...bought, ...leaders].map(({ id }) => id)));
}

export function mayHaveExtras({ shown: { level } }: Exhibit): boolean {
  return level === undefined || level >= FIRST_LEVEL_WITH_EXTRAS;
}

/** Sorts each wave's instructions by where they came from, and reports those that the world cannot yield. ROSTER-01 */
export function readRosters(exhibit: Exhibit, seen: Inspection): Rosters {
  const { shown, settings, catalog } = exhibit;
  const world = worldOf(catalog, shown.world!);
  const basic = rosterTypeOf(catalog, world.basic);
  const pool = world.pool.map((id) => rosterTypeOf(catalog, id));
  const offered = new Map([basic, ...pool].map((type) => [type.id, type]));
  const mayBeWealthy = settings.WealthGodProbability > 0 && mayHaveExtras(exhibit);

  const waves = shown.waves.map(({ zombies, jam, isPartial = false }, index): Roster => {
    const replaced = isPartial ? [0] : checkReplacements(shown, index, seen);
    const roster: Roster = {
      bought: [],
      leaders: [],
      wealth: [],
      replaced,
      obscure: isPartial || replaced.length === 0,
    };
    const kept = zombies
      .slice(0, zombies.length - (replaced.at(-1) ?? zombies.length))
      .filter(({ type }) => !(isPartial && mayBeJams(shown, index, type)));
    const strangers = new Set<string>();
    for (const { type: id, leader } of kept) {
      const type = offered.get(id);
      if (mayBeWealthy && type && id === WEALTH_ZOMBIE) roster.obscure = true;
      else if (type && (shown.types?.includes(id) ?? true)) (leader ? roster.leaders : roster.bought).push(type);
      else if (!type && id === WEALTH_ZOMBIE) roster.wealth.push(id);
      else strangers.add(id);
    }

    for (const id of strangers) {
      roster.obscure = true;
      const rule = kept.every(({ type, leader }) => type !== id || leader) ? 'ROSTER-10' : 'ROSTER-01';
      if (id === world.flag && !offered.has(id))
        seen.refute('PLAN-11', breach(inWave(index), 'the flag zombie in an action of its own', `${id} in the roster`));
      else if (offered.has(id)) seen.refute(rule, breach(inWave(index), `one of ${shown.types!.join(', ')}`, id));
      // A stranger among the selected types is reported there, once.
      else if (!shown.types?.includes(id)) {
        const source = `the basic type or the pool of ${shown.world}${jam ? ', or a replacement' : ''}`;
        seen.refute('ROSTER-01', breach(inWave(index), `a type from ${source}`, id));
      }
    }
    return roster;
  });
  const isPlainPool = offered.size === pool.length + 1 && pool.length >= settings.ZombieTypeCount;
  return { basic, pool, isPlainPool, waves };
}
