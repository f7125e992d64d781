import { Fields, Int, List, Name } from '../../schemas/building-blocks.js';
import {
  DisplayedLevel as level,
  MAX_WAVES,
  Names,
  Row,
  WaveCount,
  WaveNumber as wave,
} from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const streams = Streams('global');

export const dinosaur = {
  'dino.rows': operation(
    'The rows of successive events, each of which needs `counts[i]` of them.',
    { counts: List(Int(0, 5), { maxItems: MAX_WAVES }), streams },
    { rows: List(List(Row)) },
  ),
  'dino.plan': operation(
    'The whole Dinosaur designer. An event has one row for each dinosaur.',
    { level, waveCount: WaveCount, streams },
    { subset: Names, events: List(Fields({ wave, type: Name(), rows: List(Row) })) },
  ),
};
