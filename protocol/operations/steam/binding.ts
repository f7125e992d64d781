import { setUpSteam } from '../../../engine/generation/steam.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const steam: Bindings<typeof schemas.steam> = {
  'steam.setup': ({ level }, _, { global }) => setUpSteam(level, global),
};
