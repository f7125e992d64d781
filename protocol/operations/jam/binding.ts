import { interpolate } from '../../../engine/generation/interpolation.js';
import { applyJam, JAM_SCHEDULE, musicCandidates, replaceInstructions } from '../../../engine/generation/jam.js';
import { drawSubset } from '../../../engine/generation/schedule.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const jam: Bindings<typeof schemas.jam> = {
  'subset.pick': ({ candidates, size }, _, { global }) => ({ subset: drawSubset(candidates, size, global, 'JAM-04') }),
  'jam.music': ({ level }, _, { global }) => {
    const candidates = musicCandidates(level);
    return {
      candidates,
      subset: drawSubset(candidates, interpolate(JAM_SCHEDULE.subsetSize, level, global), global, 'JAM-04'),
    };
  },
  'jam.replace': ({ zombies, type, count }, _, { global }) => ({
    zombies: replaceInstructions(zombies, type, count, global),
  }),
  'jam.apply': (input, _, { global }) => {
    const { waves, events } = applyJam(input.level, input.waves, global);
    return { waves, events };
  },
};
