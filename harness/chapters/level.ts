// A whole level shows the work of many chapters, in this order.
import type { WorldName } from '../../engine/data/catalog.js';
import { drawCount, field, FIXED, type Cited, type InLevel, type Table } from '../judge/field.js';
import { DINO_ORDER, LEVEL_DINOSAURS } from './dinosaur/fields.js';
import { LEVEL_PLANT_FOOD } from './food/fields.js';
import { isJammed, JAM_ORDER, LEVEL_JAM } from './jam/fields.js';
import { globalRests, LEVEL_LOOT } from './loot/fields.js';
import { AFTER_ROSTER, LEVEL_PORTALS, MODERN_ORDER } from './modern/fields.js';
import { FLAG_ZOMBIE, WAVE_PLAN } from './plan/fields.js';
import { LEVEL_TYPES, levelRosters, rosterRests } from './roster/level-fields.js';
import { STEAM_LAYOUT } from './steam/fields.js';

function globalDrawRules(at: InLevel): Cited {
  if (at.input.lootRecords) return ['LOOT-04', ...rosterRests(at), ...globalRests(at)];
  const designers: Partial<Record<WorldName, Cited>> = {
    eighties: [...JAM_ORDER, ...rosterRests(at)],
    dino: DINO_ORDER,
    modern: ['MODERN-06', ...MODERN_ORDER],
    steam: 'STEAM-06',
  };
  return designers[at.input.world] ?? 'RNG-06';
}

export const LEVEL_TABLE: Table<InLevel> = [
  field('world', 'plan', 'the world', 'DATA-01', FIXED),
  field('level', 'plan', 'the level', 'PLAN-01', FIXED),
  ...WAVE_PLAN,
  LEVEL_PLANT_FOOD,
  ...LEVEL_TYPES,
  [...levelRosters((at) => !isJammed(at)), FLAG_ZOMBIE],
  [...LEVEL_JAM, ...LEVEL_DINOSAURS, ...LEVEL_PORTALS],
  ...STEAM_LAYOUT,
  ...LEVEL_LOOT,
  drawCount('designer', ({ input }) =>
    input.world === 'modern' ? ['RNG-07', ...MODERN_ORDER, ...AFTER_ROSTER] : 'ROSTER-14',
  ),
  drawCount('materializer', (at) => ['ROSTER-12', ...rosterRests(at)]),
  drawCount('global', globalDrawRules),
];
