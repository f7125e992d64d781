import { F } from '../../../engine/float32.js';
import { below, between, shuffled, upTo, within } from '../../../engine/random/draws.js';
import { demand } from '../../../engine/refusal.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

const times = (count: number, draw: () => number): number[] => Array.from({ length: count }, draw);

export const random: Bindings<typeof schemas.random> = {
  'rng.raw': ({ count }, _, { global }) => ({
    values: times(count, () => below(global, 2 ** 31, 'RNG-01', 'raw value')),
  }),
  'rng.below': ({ bounds }, _, { global }) => ({ values: bounds.map((n) => below(global, n, 'RNG-03', 'value')) }),
  'rng.range': ({ min, max, count }, _, { global }) => {
    demand(min <= max, 'min is above max');
    return { values: times(count, () => within(global, { min, max }, 'RNG-04', 'value')) };
  },
  'rng.float': ({ min, max, count }, _, { global }) => {
    demand((min ?? 0) <= max, 'max is below min, which is 0 unless it is given');
    const draw = (): number =>
      min === undefined ? upTo(global, F(max), 'RNG-05', 'value') : between(global, F(min), F(max), 'RNG-05', 'value');
    return { values: times(count, draw) };
  },
  'rng.shuffle': ({ items }, _, { library }) => ({ items: shuffled(library, items, 'RNG-08', 'shuffle') }),
};
