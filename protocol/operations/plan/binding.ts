import { generateLevel } from '../../../engine/generation/generate.js';
import { planWaves } from '../../../engine/generation/plan.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const plan: Bindings<typeof schemas.plan & typeof schemas.wholeLevel> = {
  'plan.waves': ({ level }, { settings }) => planWaves(settings, level),
  'level.generate': (request, game, streams) => generateLevel(game, request, streams),
};
