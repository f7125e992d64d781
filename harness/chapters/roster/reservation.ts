import type { RosterType } from '../../../engine/generation/selection.js';
import { NEEDS_LEVEL, NOT_WHOLE, type Exhibit } from '../../judge/exhibit.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { listed, sum } from '../../judge/values.js';
import type { Reading } from './invariants.js';
import { costOf } from './prices.js';
import { idsIn, type Roster } from './rosters.js';
import { isHighCost, promisesHighCost, reportNoHighCost } from './selection.js';

/** The fewest points that the reservation can have had left when it passed a type over, in any order of types (ROSTER-08). */
function fewestPointsLeft(budget: number, waves: readonly Roster[]): number {
  const earlier = new Set(waves.slice(0, -1).flatMap(({ bought }) => bought.map(({ id }) => id)));
  const newcomers = [...new Set(waves.at(-1)!.bought)].filter(({ id }) => !earlier.has(id)).map(({ cost }) => cost);
  const left = budget - sum(newcomers);
  // The comparison is strict, so if they use up the budget, one of them was bought by the filling (ROSTER-07).
  return left > 0 || newcomers.length === 0 ? left : Math.min(...newcomers);
}

/** A selected type that no wave shows must have been too dear to reserve. ROSTER-06 */
export function checkReservation(exhibit: Exhibit, { outline, rosters, selection }: Reading, seen: Inspection): void {
  const { shown, settings } = exhibit;
  const { budgets } = outline;
  const { waves, pool, isPlainPool } = rosters;
  if (!budgets) return seen.skip(NEEDS_LEVEL, 'ROSTER-06');
  if (seen.findings.some(({ rule }) => rule === 'ROSTER-01'))
    return seen.skip("the level's types are wrong", 'ROSTER-06');
  if (shown.waves.at(-1)?.isPartial) return seen.skip(NOT_WHOLE, 'ROSTER-06');
  if (!isPlainPool) return seen.skip('the pool repeats a type or runs out', 'ROSTER-06');
  // That a leader does not count as bought is only inferred (ROSTER-13).
  const shownIds = idsIn(waves);
  const absent = selection.known.filter(({ id }) => !shownIds.has(id));
  if (absent.length + selection.unseen === 0) return seen.check('ROSTER-06');
  if (waves.length === 0 || waves.some(({ obscure }) => obscure) || waves.at(-1)!.wealth.length > 0)
    return seen.skip('what some wave was filled with cannot be told', 'ROSTER-06');
  if (waves.some(({ replaced }) => replaced.at(-1)! > 0))
    return seen.skip('Jam may have replaced a type that no wave shows', 'ROSTER-06');
  const last = waves.length - 1;
  const budget = shown.waves[last]!.budget ?? budgets[last]!;
  // A budget that is shown and wrong has been reported, and the wave may have been filled from the right one all the same.
  const leftOfRight = budgets[last]! - costOf(waves[last]!.bought);
  if (budget !== budgets[last] && leftOfRight >= 0 && leftOfRight < rosters.basic.cost)
    return seen.skip("the final wave's budget is wrong", 'ROSTER-06');

  seen.check('ROSTER-06');
  const left = fewestPointsLeft(budget, waves);
  const isTooDear = ({ cost }: RosterType): boolean => cost >= left;
  for (const { id, cost } of absent.filter((type) => !isTooDear(type))) {
    const expected = `${id}, reserved: no earlier wave bought it, and ${cost} is below the ${left} points left`;
    seen.refute('ROSTER-06', breach(inWave(last), expected, `no ${id}`));
  }
  if (selection.unseen === 0) return;

  const hidden = selection.candidates.filter(isTooDear);
  const lacksHighCost =
    promisesHighCost(settings, shown.level!, pool) && ![...selection.known, ...hidden].some(isHighCost);
  if (lacksHighCost) reportNoHighCost(exhibit, selection, seen);
  if (hidden.length < selection.unseen - Number(lacksHighCost)) {
    const expected = `all ${settings.ZombieTypeCount + 1} selected types by now, but for any that cost ${left} or more`;
    seen.refute('ROSTER-06', breach(inWave(last), expected, `only ${listed([...shownIds])}`));
  }
}
