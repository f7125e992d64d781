import { PROFILE_NAMES } from '../../../engine/data/settings.js';
import { Bool, Fields, Float32, Int, List, OneOf, OrNull } from '../../schemas/building-blocks.js';
import { Family, TypeId, World } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Settings, ZombieType } from '../../schemas/overrides.js';

const Coordinate = Float32(-100_000, 100_000);
const Index = Int(-10_000, 10_000, 'Zero-based. Off the lawn it is outside 0..8 or 0..4.');

export const data = {
  'data.worlds': operation('The standard worlds, in any order.', {}, { worlds: List(World) }),
  'data.world': operation(
    "A world's basic type, flag type, ordered pool and added designer.",
    { world: World },
    {
      basic: TypeId,
      flag: TypeId,
      pool: List(TypeId),
      designer: OrNull(OneOf(['jam', 'dinosaur', 'modern', 'steam'])),
    },
  ),
  'data.family': operation("A portal family's slots, before any shuffle.", { family: Family }, { types: List(TypeId) }),
  'data.zombie': operation(
    'A zombie type, with the defaults for the fields that it omits.',
    { type: TypeId },
    { ...ZombieType.properties, gargantuar: Bool() },
  ),
  'data.profile': operation(
    'Every shared setting under a profile, with any overrides on top.',
    { profile: OneOf(PROFILE_NAMES) },
    { settings: Settings },
  ),
  'lawn.cells': operation(
    "The cell that holds each point, and the X of that cell's centre.",
    { points: List(Fields({ x: Coordinate, y: Coordinate })) },
    { cells: List(Fields({ row: Index, column: Index, centreX: Coordinate })) },
  ),
};
