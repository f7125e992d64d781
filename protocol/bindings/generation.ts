import { generateLevel } from '../../engine/generation/generate.js';
import { assignLoot, planLoot } from '../../engine/generation/loot.js';
import type { generation as schemas } from '../schemas/generation.js';
import type { Bindings } from './binding.js';

export const generation: Bindings<typeof schemas> = {
  'loot.plan': ({ waveCount, records }, _, { global }) => planLoot(waveCount, records, global),
  'loot.assign': ({ count, costs }, _, { global }) => ({ holders: assignLoot(count, costs, global) }),
  'level.generate': (request, game, streams) => generateLevel(game, request, streams),
};
