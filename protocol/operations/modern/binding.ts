import { drawFamilies, planPortals } from '../../../engine/generation/modern.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const modern: Bindings<typeof schemas.modern> = {
  'modern.families': ({ size }, _, { designer }) => ({ subset: drawFamilies(size, designer) }),
  'modern.plan': ({ level, waveCount }, _, streams) => planPortals(level, waveCount, streams),
};
