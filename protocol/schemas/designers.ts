import { Fields, Int, List, Name } from './building-blocks.js';
import {
  Column,
  Count,
  DisplayedLevel as level,
  Family,
  Instruction,
  MAX_WAVES,
  Rosters,
  Row,
  TypeId,
  WaveCount,
  WaveNumber as wave,
} from './game-terms.js';
import { Pipe, SmokeHole } from './level.js';
import { operation } from './operation.js';
import { Streams } from './streams.js';

const streams = Streams('global');
const Whole = Int(-1_000_000, 1_000_000);
const Range = Fields({ min: Whole, max: Whole });
const Names = List(Name(), { maxItems: 100, uniqueItems: true });

export const designers = {
  'interp.value': operation(
    "One interpolation of a designer's parameter, from the range `low` to the range `high` over the level bounds `levels`. No `min` may be above its `max`, and those of `levels` must differ.",
    { level, levels: Range, low: Range, high: Range, streams },
    { value: Whole },
  ),
  'subset.pick': operation(
    'A subset as Jam and Dinosaur build theirs, in the order chosen. `size` is capped at the number of candidates.',
    { candidates: Names, size: Count, streams },
    { subset: Names },
  ),
  'jam.music': operation(
    "A level's candidate music, and its subset: the size is interpolated, then the subset is picked.",
    { level, streams },
    { candidates: Names, subset: Names },
  ),
  'jam.replace': operation(
    "One event's replacements in one wave. `count` is capped at the number of instructions.",
    { zombies: List(Instruction), type: TypeId, count: Count, streams },
    { zombies: List(Instruction) },
  ),
  'jam.apply': operation(
    'The whole Jam designer, over filled rosters.',
    { level, waves: Rosters, streams },
    { waves: Rosters, events: List(Fields({ wave, music: Name(), type: TypeId, count: Int(0, 7, 'After the cap.') })) },
  ),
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
  'steam.setup': operation(
    "Steam's smoke holes and pipes.",
    { level, streams },
    { smokeHoles: List(SmokeHole), pipes: List(Pipe) },
  ),
};
