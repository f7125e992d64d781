import { drawLeaderType, fillWave, reserveUnseen } from '../../../engine/generation/purchases.js';
import { attemptExtras, fillRosters } from '../../../engine/generation/roster.js';
import { selectTypes } from '../../../engine/generation/selection.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const roster: Bindings<typeof schemas.roster> = {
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
};
