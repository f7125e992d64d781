import { zombie } from '../../schemas/battle/terms.js';
import { Bool, Float32, List, OneOf, Optional } from '../../schemas/building-blocks.js';
import { Cost, Count, WaveCount } from '../../schemas/game-terms.js';
import { LootKind, LootRecords } from '../../schemas/level.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

export const loot = {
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
};

export const lootDrops = {
  'loot.drop': operation(
    'What one zombie drops as it goes through these moments in turn.',
    {
      carrier: Optional(Bool('Whether it carries plant food. Default false.')),
      mayDrop: zombie.mayDrop,
      lootCode: zombie.lootCode,
      moments: List(OneOf(['death', 'removal']), { maxItems: 10 }),
    },
    { drops: List(OneOf(['plantfood', 'coin_silver', 'coin_gold'])) },
  ),
};
