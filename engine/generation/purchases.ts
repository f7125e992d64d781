import type { Settings } from '../data/settings.js';
import { below } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import { limit } from '../refusal.js';
import type { RuleId } from '../rule-id.js';
import type { Purpose } from '../random/purpose.js';
import type { RosterType } from './selection.js';

export interface Purchase {
  zombies: string[];
  remaining: number;
}

export const MAX_ZOMBIES_IN_A_WAVE = 10_000;

/** The first candidate whose running weight exceeds the draw. ROSTER-04 */
function drawByWeight(
  candidates: readonly RosterType[],
  materializer: Stream,
  rule: RuleId,
  purpose: Purpose,
): RosterType {
  let total = 0;
  for (const type of candidates) total += type.weight;
  const draw = below(materializer, total, rule, purpose);
  let index = 0;
  for (let running = candidates[0]!.weight; running <= draw; running += candidates[index]!.weight) index += 1;
  return candidates[index]!;
}

/** ROSTER-03, ROSTER-04, ROSTER-05 */
export function fillWave(budget: number, types: readonly RosterType[], materializer: Stream): Purchase {
  const zombies: string[] = [];
  let remaining = budget;
  const isAffordable = (type: RosterType): boolean => type.weight > 0 && type.cost <= remaining;
  let affordable = types.filter(isAffordable);
  while (affordable.length > 0) {
    const bought = drawByWeight(affordable, materializer, 'ROSTER-04', 'purchase');
    limit(zombies.push(bought.id), MAX_ZOMBIES_IN_A_WAVE, 'zombies in one wave');
    remaining -= bought.cost;
    if (!affordable.every(isAffordable)) affordable = affordable.filter(isAffordable);
  }
  return { zombies, remaining };
}

/** QUIRK: a type that costs exactly the points left is not reserved, although it could be bought. ROSTER-06 */
export function reserveUnseen(budget: number, types: readonly RosterType[], bought: readonly string[]): Purchase {
  const zombies: string[] = [];
  let remaining = budget;
  for (const type of types) {
    if (!bought.includes(type.id) && type.cost < remaining) {
      zombies.push(type.id);
      remaining -= type.cost;
    }
  }
  return { zombies, remaining };
}

/** ROSTER-10, ROSTER-12 */
export function drawLeaderType(settings: Settings, types: readonly RosterType[], materializer: Stream): string | null {
  const candidates = types.filter((type) => type.weight > 0 && type.cost > settings.LeaderMinWaveCost);
  return candidates.length > 0 ? drawByWeight(candidates, materializer, 'ROSTER-10', 'leader type').id : null;
}
