import { Fields, Int } from '../../schemas/building-blocks.js';
import { DisplayedLevel as level } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const streams = Streams('global');
const Whole = Int(-1_000_000, 1_000_000);
const Range = Fields({ min: Whole, max: Whole });

export const interpolation = {
  'interp.value': operation(
    "One interpolation of a designer's parameter, from the range `low` to the range `high` over the level bounds `levels`. No `min` may be above its `max`, and those of `levels` must differ.",
    { level, levels: Range, low: Range, high: Range, streams },
    { value: Whole },
  ),
};
