import { thresholdOf, waveHealth } from '../../../engine/battle/health.js';
import { COUNTED, WALKING } from '../../../engine/battle/zombie.js';
import { F } from '../../../engine/float32.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const health: Bindings<typeof schemas.health> = {
  'health.snapshot': (input) => {
    const zombies = input.zombies.map(({ marker, body, helmet = 0, state = WALKING, flags = COUNTED }) => {
      return { marker, body: F(body), helmet: F(helmet), state, flags, removed: false };
    });
    const total = waveHealth(zombies, input.marker);
    return { total, threshold: thresholdOf(total, input.fraction) };
  },
};
