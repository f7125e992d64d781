import { Coordinate, Index, MAX_GRID_ITEMS, zombie, Zombies } from '../../schemas/battle/terms.js';
import { Bool, Fields, Float32, Int, List, Name, Optional } from '../../schemas/building-blocks.js';
import { TypeId } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';

const { marker, row, x, state, flags } = zombie;

export const victory = {
  'victory.checks': operation(
    'Runs registered completion checks that would give these results.',
    { checks: List(Bool(), { maxItems: 100 }) },
    { won: Bool(), ran: Int(0, 100, 'How many of them were run.') },
  ),
  'victory.check': operation(
    "An ordinary level's completion checks, on a board as it stands.",
    {
      clockFinished: Bool(),
      zombies: Zombies(
        {
          type: Name('Any name. One that the catalog lacks has the default fields.'),
          class: Optional(Name("Overrides its type's `ZombieClass`.")),
          marker,
          row,
          x,
          y: Optional(Coordinate('Overrides `row`. By default `222 + 76·row`.')),
          body: Optional(Float32(-1e9, 1e30, "Its body health. By default its type's.")),
          state,
          flags,
          conditions: zombie.conditions,
          removed: zombie.removed,
        },
        "The board's list. An erased zombie is not in it.",
      ),
      portals: Optional(
        List(Fields({ queue: List(TypeId, { maxItems: 200, description: 'What it has yet to emit.' }) }), {
          maxItems: MAX_GRID_ITEMS,
          description: 'Those not yet removed.',
        }),
      ),
    },
    {
      won: Bool(),
      clear: Bool('Whether the board is clear.'),
      blocking: List(Index('Zero-based.'), { description: 'All the zombies that block, as indexes into `zombies`.' }),
    },
  ),
};
