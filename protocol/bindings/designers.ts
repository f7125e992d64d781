import { planDinosaurs } from '../../engine/generation/dinosaur.js';
import { interpolate } from '../../engine/generation/interpolation.js';
import { applyJam, JAM_SCHEDULE, musicCandidates, replaceInstructions } from '../../engine/generation/jam.js';
import { drawFamilies, planPortals } from '../../engine/generation/modern.js';
import { drawEventRows, drawSubset } from '../../engine/generation/schedule.js';
import { setUpSteam } from '../../engine/generation/steam.js';
import { demand } from '../../engine/refusal.js';
import type { designers as schemas } from '../schemas/designers.js';
import type { Bindings } from './binding.js';

export const designers: Bindings<typeof schemas> = {
  'interp.value': ({ level, levels, low, high }, _, { global }) => {
    demand(levels.min < levels.max, 'levels.min must be below levels.max');
    demand(low.min <= low.max && high.min <= high.max, 'low or high has its min above its max');
    return { value: interpolate({ rule: 'INTERP-01', name: 'endpoint', levels, low, high }, level, global) };
  },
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
  'dino.rows': ({ counts }, _, { global }) => {
    const rowsLeft: number[] = [];
    return { rows: counts.map((count) => drawEventRows(rowsLeft, count, global, 'DINO-04')) };
  },
  'dino.plan': ({ level, waveCount }, _, { global }) => planDinosaurs(level, waveCount, global),
  'modern.families': ({ size }, _, { designer }) => ({ subset: drawFamilies(size, designer) }),
  'modern.plan': ({ level, waveCount }, _, streams) => planPortals(level, waveCount, streams),
  'steam.setup': ({ level }, _, { global }) => setUpSteam(level, global),
};
