import { History, RowRequest, rowState, Seconds } from '../../schemas/battle/terms.js';
import { Fields, Float32, List, Optional } from '../../schemas/building-blocks.js';
import { Row, TypeId, World } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const time = Optional(Seconds('The game time. Default 0.'));
const Weights = (description: string): ReturnType<typeof List<ReturnType<typeof Float32>>> =>
  List(Float32(0, 100), { description });

export const rows = {
  'rows.pick': operation(
    'A random row for each type in turn, starting on a fresh board.',
    { world: World, types: List(TypeId), streams: Streams('wave') },
    { rows: List(Row) },
  ),
  'rows.weights': operation(
    "The five rows' weights for the next random choice.",
    { world: World, type: TypeId, time, ...rowState },
    { base: Weights('By row (ROW-07).'), adjusted: Weights('By row (ROW-09).') },
  ),
  'rows.choose': operation(
    "The rows of one action's instructions, which may be fixed or repeated, on a board with a history.",
    {
      world: World,
      zombies: List(Fields({ type: TypeId, row: RowRequest })),
      time,
      ...rowState,
      streams: Streams('wave'),
    },
    { rows: List(Row), history: History },
  ),
};
