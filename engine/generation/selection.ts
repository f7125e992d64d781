import type { Settings } from '../data/settings.js';
import { pick, takeOut } from '../random/draws.js';
import type { Stream } from '../random/stream.js';

/** All that a roster reads of a zombie type: not its `FirstWave`, nor its `Cost` (ROSTER-03). */
export interface RosterType {
  id: string;
  cost: number;
  weight: number;
}

export const HIGH_COST = 1500;

/** ROSTER-01, ROSTER-02, ROSTER-14 */
export function selectTypes(
  settings: Settings,
  level: number,
  basic: RosterType,
  pool: readonly RosterType[],
  designer: Stream,
): RosterType[] {
  const left = [...pool];
  const picks: RosterType[] = [];
  while (picks.length < settings.ZombieTypeCount && left.length > 0) {
    picks.push(takeOut(designer, left, 'ROSTER-01', 'pool pick'));
  }

  const isHighCost = (type: RosterType): boolean => type.cost >= HIGH_COST;
  if (level > settings.BigZombieSureExistLevel && picks.length > 0 && ![basic, ...picks].some(isHighCost)) {
    const candidates = left.filter(isHighCost);
    if (candidates.length > 0) picks[picks.length - 1] = pick(designer, candidates, 'ROSTER-02', 'high-cost type');
  }
  return [basic, ...picks];
}

/** The types that `typeOrder` names come first, in that order. The rest stay as they were selected. ROSTER-08 */
export function orderTypes(selected: RosterType[], typeOrder: readonly string[] = []): RosterType[] {
  const place = ({ id }: RosterType): number => (typeOrder.includes(id) ? typeOrder.indexOf(id) : typeOrder.length);
  return selected.toSorted((a, b) => place(a) - place(b));
}
