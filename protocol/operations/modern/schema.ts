import { Fields, Int, List } from '../../schemas/building-blocks.js';
import {
  Column,
  DisplayedLevel as level,
  Family,
  Row,
  WaveCount,
  WaveNumber as wave,
} from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

export const modern = {
  'modern.families': operation(
    'A subset of the portal families, in the order chosen.',
    { size: Int(0, 10), streams: Streams('designer') },
    { subset: List(Family) },
  ),
  'modern.plan': operation(
    'The whole Modern designer.',
    { level, waveCount: WaveCount, streams: Streams('designer', 'global') },
    {
      subset: List(Family),
      events: List(Fields({ wave, family: Family, portals: List(Fields({ row: Row, column: Column })) })),
    },
  ),
};
