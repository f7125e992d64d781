import { interpolate } from '../../../engine/generation/interpolation.js';
import { demand } from '../../../engine/refusal.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const interpolation: Bindings<typeof schemas.interpolation> = {
  'interp.value': ({ level, levels, low, high }, _, { global }) => {
    demand(levels.min < levels.max, 'levels.min must be below levels.max');
    demand(low.min <= low.max && high.min <= high.max, 'low or high has its min above its max');
    return { value: interpolate({ rule: 'INTERP-01', name: 'endpoint', levels, low, high }, level, global) };
  },
};
