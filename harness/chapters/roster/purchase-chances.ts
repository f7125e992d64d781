import type { RosterType } from '../../../engine/generation/selection.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Recorder } from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import type { LevelSample } from '../level-sample.js';
import { extremesOf, whyTypesAreHidden } from './pick-chances.js';

/** In multiples of the costs' common divisor. A richer wave holds nearly every type, and so says little. */
const RICHEST_BUDGET = 60;

export const EARLY_AND_DEAR = 'its dearest type, in waves 1 to 3';

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** `u mod n` leans to low values (RNG-03) and a remake's draw need not, so a chance is known only this closely. */
export function withModuloBias(chance: number, types: readonly RosterType[], draws: number): Range {
  const bias = (draws * sum(types.map(({ weight }) => weight))) / 2 ** 33;
  return { min: Math.max(0, chance - bias), max: Math.min(1, chance + bias) };
}

/** For each budget, in units, the chance that filling it buys `wanted` at least once. ROSTER-04 */
function chancesOfBuying(wanted: RosterType, types: readonly RosterType[], unit: number): number[] {
  const chances: number[] = [];
  for (let left = 0; left <= RICHEST_BUDGET; left++) {
    let total = 0;
    let buying = 0;
    for (const type of types) {
      if (type.cost > left * unit) continue;
      total += type.weight;
      buying += type.weight * (type === wanted ? 1 : chances[left - type.cost / unit]!);
    }
    chances.push(total > 0 ? buying / total : 0);
  }
  return chances;
}

/** Asks only which types a wave holds: no documented rule fixes the order of its instructions. */
export function observePurchases(sample: LevelSample, record: Recorder): string | void {
  const hidden = whyTypesAreHidden(sample);
  if (hidden) return hidden;
  const types = sample.selection.known.filter(({ weight }) => weight > 0);
  const unit = types.reduce((divisor, { cost }) => gcd(divisor, cost), 0);
  const tables = new Map<RosterType, number[]>();

  // The final wave is left out, as its reservation depends on the order of types (ROSTER-08).
  sample.rosters.waves.slice(0, -1).forEach(({ bought, replaced, obscure, wealth }, index) => {
    const budget = sample.shown.waves[index]!.budget ?? sample.outline.budgets![index]!;
    const units = Math.floor(budget / unit);
    const affordable = types.filter(({ cost }) => cost <= budget);
    if (obscure || replaced.at(-1)! > 0 || wealth.length > 0 || units > RICHEST_BUDGET || affordable.length < 2) return;
    const ask = (bin: string, type: RosterType): void => {
      if (!tables.has(type)) tables.set(type, chancesOfBuying(type, types, unit));
      record(bin, bought.includes(type), withModuloBias(tables.get(type)![units]!, types, units));
    };
    const extremes = extremesOf(affordable);
    for (const [which, type] of Object.entries(extremes)) ask(`its ${which} type`, type);
    if (index < 3) ask(EARLY_AND_DEAR, extremes.dearest);
    const before = sample.rosters.waves[index - 1];
    // A wave that drew the same raw values as the last would hold the same types. Pairs keep the trials independent.
    if (index % 2 === 1 && !before!.obscure)
      ask(
        `its lightest type, after a wave ${before!.bought.includes(extremes.lightest) ? 'with' : 'without'} it`,
        extremes.lightest,
      );
  });
}
