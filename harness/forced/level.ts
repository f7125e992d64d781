import { checkDesigners } from './designers.js';
import { checkExtras } from './extras.js';
import { Inspection, NEEDS_WORLD, type Exhibit } from './inspection.js';
import { checkLoot } from './loot.js';
import { checkOrdinary, checkPlan, type Outline } from './plan.js';
import { checkPlantFood } from './plant-food.js';
import { checkReservation } from './reservation.js';
import { readRosters, type Rosters } from './rosters.js';
import { checkSelection, type Selection } from './selection.js';
import { checkSpending } from './spending.js';
import { checkZombieLevels } from './zombie-levels.js';

/** What the checks worked out about a level on their way. */
export interface Reading {
  outline: Outline;
  rosters: Rosters;
  selection: Selection;
}

const ROSTER_RULES = ['ROSTER-01', 'ROSTER-02', 'ROSTER-04', 'ROSTER-05', 'ROSTER-06', 'ROSTER-09', 'ROSTER-10'];

/** Holds a level to all that the documented rules force, whatever the draws and however the weaker rules are read. */
export function inspectLevel(exhibit: Exhibit): { seen: Inspection; reading?: Reading } {
  const seen = new Inspection();
  if (!checkOrdinary(exhibit, seen)) return { seen };
  const outline = checkPlan(exhibit, seen);
  checkPlantFood(exhibit, outline, seen);
  const reading = checkRosters(exhibit, outline, seen);
  checkZombieLevels(exhibit, reading?.rosters.waves, seen);
  checkDesigners(exhibit, seen);
  checkLoot(exhibit, seen);
  return { seen, reading };
}

function checkRosters(exhibit: Exhibit, outline: Outline, seen: Inspection): Reading | undefined {
  if (exhibit.shown.world === undefined) return void seen.skip(NEEDS_WORLD, ...ROSTER_RULES);
  const listed = readRosters(exhibit, seen);
  const selection = checkSelection(exhibit, listed, seen);
  const rosters = { ...listed, waves: checkSpending(exhibit, outline, listed.waves, selection, seen) };
  checkReservation(exhibit, outline, rosters, selection, seen);
  checkExtras(exhibit, rosters.waves, selection, seen);
  return { outline, rosters, selection };
}
