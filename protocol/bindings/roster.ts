import { planWaves } from '../../engine/generation/plan.js';
import { planPlantFood } from '../../engine/generation/plant-food.js';
import { drawLeaderType, fillWave, reserveUnseen } from '../../engine/generation/purchases.js';
import { attemptExtras, fillRosters } from '../../engine/generation/roster.js';
import { selectTypes } from '../../engine/generation/selection.js';
import { drawZombieLevel, requestedLevels } from '../../engine/generation/zombie-level.js';
import type { roster as schemas } from '../schemas/roster.js';
import type { Bindings } from './binding.js';

export const roster: Bindings<typeof schemas> = {
  'plan.waves': ({ level }, { settings }) => planWaves(settings, level),
  'food.plan': ({ level }, { settings }, { designer }) => ({
    quotas: planPlantFood(settings, level, planWaves(settings, level).waves, designer),
  }),
  'roster.select': ({ level, basic, pool }, { settings }, { designer }) => ({
    types: selectTypes(settings, level, basic, pool, designer).map((type) => type.id),
  }),
  'roster.fill': ({ budget, types }, _, { materializer }) => fillWave(budget, types, materializer),
  'roster.reserve': ({ budget, types, bought }) => reserveUnseen(budget, types, bought),
  'roster.extras': ({ level, waveCount }, { settings }, { materializer }) =>
    attemptExtras(settings, level, waveCount, materializer),
  'roster.leader': ({ types }, { settings }, { materializer }) => ({
    type: drawLeaderType(settings, types, materializer),
  }),
  'roster.waves': ({ level, budgets, types }, { settings }, { materializer }) => ({
    waves: fillRosters(settings, level, budgets, types, materializer),
  }),
  'strength.request': ({ level }, { settings }) => requestedLevels(settings, level),
  'strength.roll': ({ level, count }, { settings }, { materializer }) => {
    const requested = requestedLevels(settings, level);
    return { levels: Array.from({ length: count }, () => drawZombieLevel(requested, materializer)) };
  },
};
