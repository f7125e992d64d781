import { Fields, Int, List, Name } from '../../schemas/building-blocks.js';
import {
  Count,
  DisplayedLevel as level,
  Instruction,
  Names,
  Rosters,
  TypeId,
  WaveNumber as wave,
} from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const streams = Streams('global');

export const jam = {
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
};
