import { Float32, List, Optional } from './building-blocks.js';
import { Cost, Count, DisplayedLevel, MAX_TYPES, TypeId, WaveCount, World } from './game-terms.js';
import { Level, LootKind, LootRecords } from './level.js';
import { operation } from './operation.js';
import { Streams } from './streams.js';

export const generation = {
  'loot.plan': operation(
    "One level's pass over the loot table: what it emits, and all seven records afterwards, in table order.",
    { waveCount: WaveCount, records: LootRecords, streams: Streams('global') },
    {
      length: Float32(0, 100, 'The planning units that the level counts for.'),
      emitted: List(LootKind),
      records: LootRecords,
    },
  ),
  'loot.assign': operation(
    'Gives `count` loot to instructions with these costs. `holders` are zero-based indexes into `costs`, in the order assigned.',
    { count: Count, costs: List(Cost, { maxItems: 2000 }), streams: Streams('global') },
    { holders: List(Count) },
  ),
  'level.generate': operation(
    'A whole ordinary level. A Boss level is refused. Loot is planned only if `lootRecords` is given.',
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
