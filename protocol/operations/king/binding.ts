import { freshBoard } from '../../../engine/battle/board.js';
import { placeItself } from '../../../engine/battle/king.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, view } from '../../bindings/board.js';
import type * as schemas from './schema.js';

export const king: Bindings<typeof schemas.king> = {
  'king.place': ({ type, row, x, others = [] }, game, streams) => {
    const board = freshBoard(game, streams, {});
    const older = others.map((other) => addZombie(board, other));
    const newcomer = addZombie(board, { type, row, x });
    placeItself(board, newcomer);
    return {
      rejected: eventsOf(board, ['rejected']).length > 0,
      ...view(newcomer, 'x', 'y', 'row', 'state', 'removed'),
      others: older.map((zombie) => view(zombie, 'row', 'state', 'removed')),
    };
  },
};
