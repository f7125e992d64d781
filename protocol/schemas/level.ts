import { LOOT_TABLE } from '../../engine/generation/loot.js';
import { Bool, Double, Fields, Float32, List, Name, OneOf, Optional, OrNull } from './building-blocks.js';
import {
  Column,
  Count,
  DisplayedLevel,
  Family,
  Instruction,
  MAX_TYPES,
  MAX_WAVES,
  Points,
  Row,
  TypeId,
  WaveCount,
  WaveNumber,
  World,
} from './game-terms.js';

const Damage = Float32(0, 1e6);
const Length = Double(0, 1e9);

export const SmokeHole = Fields({ row: Row, column: Column, startTime: Float32(0, 3600), damage: Damage });
export const Pipe = Fields({ row: Row, entryColumn: Column, exitColumn: Column, damage: Damage });
export const Dino = Fields({ type: Name(), row: Row });
export const Portal = Fields({ family: Family, row: Row, column: Column });

export const LootKind = OneOf(['silver', 'gold', 'diamond']);
export const LootTag = Fields({
  wave: WaveNumber,
  zombie: OrNull(Count, "A zero-based index into the wave's `zombies`, or null for its flag zombie."),
  loot: LootKind,
});
export const LootRecords = List(
  Fields({
    id: OneOf(LOOT_TABLE.map((entry) => entry.id)),
    played: Length,
    nextDrop: OrNull(Length),
    nextScheduling: Length,
  }),
  {
    maxItems: LOOT_TABLE.length,
    description:
      'The saved `C`, `D` and `S` of LOOT-02, as doubles. An entry that is left out starts afresh, and of two with one `id` the first counts.',
  },
);

export const Wave = Fields({
  budget: Points,
  flag: Bool(),
  final: Bool(),
  plantFood: Count,
  zombies: List(Instruction),
  flagZombie: OrNull(TypeId),
  jam: OrNull(Name(), 'The music.'),
  dinos: List(Dino),
  portals: List(Portal),
});

export const Level = Fields({
  world: World,
  level: DisplayedLevel,
  types: List(TypeId, { maxItems: MAX_TYPES, description: 'In the order that the rosters scan them.' }),
  flagSpacing: WaveCount,
  waves: List(Wave, { minItems: 1, maxItems: MAX_WAVES }),
  smokeHoles: List(SmokeHole),
  pipes: List(Pipe),
  loot: Optional(List(LootTag, { description: 'In the order assigned. Only when loot was planned.' })),
  lootRecords: Optional(LootRecords),
});
