import { occupant, position, seen, zombie, Zombies } from '../../schemas/battle/terms.js';
import { Bool, Fields, List, Optional } from '../../schemas/building-blocks.js';
import { Row, TypeId } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

export const king = {
  'king.place': operation(
    "A newcomer's own placement, from the row that it arrived in. Only Kings and Fishermen have one: any other stays put.",
    {
      type: TypeId,
      row: Row,
      x: zombie.x,
      others: Optional(Zombies(occupant, "The rest of the board's list.")),
      streams: Streams('library'),
    },
    {
      rejected: Bool(),
      ...position,
      state: seen.state,
      removed: seen.removed,
      others: List(Fields({ row: seen.row, state: seen.state, removed: seen.removed }), { description: 'Afterwards.' }),
    },
  ),
};
