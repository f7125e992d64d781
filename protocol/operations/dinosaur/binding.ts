import { planDinosaurs } from '../../../engine/generation/dinosaur.js';
import { drawEventRows } from '../../../engine/generation/schedule.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const dinosaur: Bindings<typeof schemas.dinosaur> = {
  'dino.rows': ({ counts }, _, { global }) => {
    const rowsLeft: number[] = [];
    return { rows: counts.map((count) => drawEventRows(rowsLeft, count, global, 'DINO-04')) };
  },
  'dino.plan': ({ level, waveCount }, _, { global }) => planDinosaurs(level, waveCount, global),
};
