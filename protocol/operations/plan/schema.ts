import { Bool, Fields, List, Optional } from '../../schemas/building-blocks.js';
import {
  DisplayedLevel,
  DisplayedLevel as level,
  MAX_TYPES,
  Points,
  TypeId,
  WaveCount,
  World,
} from '../../schemas/game-terms.js';
import { Level, LootRecords } from '../../schemas/level.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

export const plan = {
  'plan.waves': operation(
    "A level's waves and their budgets. A Boss level gets the same formulas.",
    { level, world: Optional(World) },
    {
      boss: Bool(),
      flagSpacing: WaveCount,
      waves: List(Fields({ basePoints: Points, budget: Points, flag: Bool(), final: Bool() })),
    },
  ),
};

export const wholeLevel = {
  'level.generate': operation(
    'A whole ordinary level. A Boss level is refused. Loot is planned only if `lootRecords` is given, and the answer must then hold both `loot` and `lootRecords`.',
    {
      world: World,
      level: DisplayedLevel,
      streams: Streams('designer', 'materializer', 'global'),
      typeOrder: Optional(
        List(TypeId, {
          maxItems: MAX_TYPES,
          description: 'Selected types named here come first, in this order (ROSTER-08).',
        }),
      ),
      lootRecords: Optional(LootRecords),
    },
    Level.properties,
  ),
};
