import type { Settings } from '../../../engine/data/settings.js';
import { HIGH_COST, type RosterType } from '../../../engine/generation/selection.js';
import { NEEDS_LEVEL, type Exhibit } from '../../judge/exhibit.js';
import { breach, type Inspection } from '../../judge/inspection.js';
import { listed } from '../../judge/values.js';
import { idsIn, type Rosters } from './rosters.js';

/** The level's types, in no order that means anything (ROSTER-08). */
export interface Selection {
  /** Certainly selected, the basic type included. */
  known: RosterType[];
  /** Pool entries that may be selected too, although no wave shows them. */
  candidates: RosterType[];
  /** How many of those are, at most. */
  unseen: number;
}

export const isHighCost = ({ cost }: RosterType): boolean => cost >= HIGH_COST;

export function promisesHighCost(settings: Settings, level: number, pool: readonly RosterType[]): boolean {
  return level > settings.BigZombieSureExistLevel && settings.ZombieTypeCount > 0 && pool.some(isHighCost);
}

/** ROSTER-01, ROSTER-02 */
export function checkSelection(exhibit: Exhibit, rosters: Rosters, seen: Inspection): Selection {
  const { shown, settings } = exhibit;
  const { basic, pool, waves } = rosters;
  const ids = shown.types ? new Set(shown.types) : idsIn(waves);
  const picks = pool.filter(
    ({ id }, index) => ids.has(id) && id !== basic.id && pool.findIndex((type) => type.id === id) === index,
  );
  const unseen = shown.types ? 0 : Math.max(0, settings.ZombieTypeCount - picks.length);
  const known = [basic, ...picks];
  const selection = { known, unseen, candidates: unseen > 0 ? pool.filter(({ id }) => !ids.has(id)) : [] };

  const expected = `${basic.id} and ${settings.ZombieTypeCount} different entries of the pool of ${shown.world}`;
  const actual = shown.types ?? known.map(({ id }) => id);
  const isWrong =
    picks.length > settings.ZombieTypeCount || (shown.types && !isYielded(shown.types, rosters, settings));
  if (ids.size > 0 || shown.types)
    seen.insist('ROSTER-01', !isWrong, () => breach("the level's types", expected, listed(actual)));

  if (shown.level === undefined) seen.skip(NEEDS_LEVEL, 'ROSTER-02');
  else if (promisesHighCost(settings, shown.level, pool) && !isWrong) {
    if (known.some(isHighCost)) seen.check('ROSTER-02');
    else if (unseen === 0) reportNoHighCost(exhibit, selection, seen);
    else seen.skip('a high-cost type may have been selected and never shown', 'ROSTER-02');
  }
  return selection;
}

function isYielded(types: readonly string[], { basic, pool, isPlainPool }: Rosters, settings: Settings): boolean {
  const left = [basic, ...pool].map(({ id }) => id);
  const areOffered = types.every((id) => left.includes(id) && left.splice(left.indexOf(id), 1));
  return areOffered && types.includes(basic.id) && (!isPlainPool || types.length === settings.ZombieTypeCount + 1);
}

export function reportNoHighCost({ settings }: Exhibit, { known }: Selection, seen: Inspection): void {
  const expected = `a type that costs ${HIGH_COST} or more, above level ${settings.BigZombieSureExistLevel}`;
  const actual = listed(known.map(({ id, cost }) => `${id} (${cost})`));
  seen.refute('ROSTER-02', breach("the level's types", expected, actual));
}
