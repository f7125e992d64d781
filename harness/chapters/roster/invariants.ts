import type { ShownLevel } from '../../../files/game/shown-level.js';
import { NEEDS_WORLD, type Exhibit } from '../../judge/exhibit.js';
import type { Rules } from '../../judge/field.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import type { Outline } from '../plan/invariants.js';
import { checkExtras } from './extras.js';
import { checkReservation } from './reservation.js';
import { readRosters, type Rosters } from './rosters.js';
import { checkSelection, type Selection } from './selection.js';
import { checkSpending } from './spending.js';

/** What the checks worked out about a level on their way. */
export interface Reading {
  outline: Outline;
  rosters: Rosters;
  selection: Selection;
}

const ROSTER_RULES: Rules = ['ROSTER-01', 'ROSTER-02', 'ROSTER-04', 'ROSTER-05', 'ROSTER-06', 'ROSTER-09', 'ROSTER-10'];

export function checkRosters(exhibit: Exhibit, outline: Outline, seen: Inspection): Reading | undefined {
  if (exhibit.shown.world === undefined) return void seen.skip(NEEDS_WORLD, ...ROSTER_RULES);
  const rosters = readRosters(exhibit, seen);
  const reading = { outline, rosters, selection: checkSelection(exhibit, rosters, seen) };
  rosters.waves = checkSpending(exhibit, reading, seen);
  checkReservation(exhibit, reading, seen);
  checkExtras(exhibit, reading, seen);
  return reading;
}

/** Only an inferred rule promises this. ROSTER-15 */
export function checkRandomRows({ waves }: ShownLevel, seen: Inspection): void {
  waves.forEach(({ zombies }, index) => {
    const { type, row } = zombies.find((zombie) => zombie.row !== undefined) ?? {};
    if (row !== undefined)
      seen.refute('ROSTER-15', breach(inWave(index), 'a random row for every zombie', `${type} fixed in row ${row}`));
  });
}
