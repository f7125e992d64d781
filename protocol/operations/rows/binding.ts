import { freshBoard } from '../../../engine/battle/board.js';
import { adjustedWeights, baseWeights, pickRow, rowAssigner } from '../../../engine/battle/rows.js';
import { typeOf } from '../../../engine/data/catalog.js';
import { F } from '../../../engine/float32.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const rows: Bindings<typeof schemas.rows> = {
  'rows.pick': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    return { rows: input.types.map((type) => pickRow(board, type)) };
  },
  'rows.weights': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    board.time = F(input.time ?? 0);
    const base = baseWeights(board, input.type);
    return { base, adjusted: adjustedWeights(board.rows.history, base) };
  },
  'rows.choose': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    board.time = F(input.time ?? 0);
    for (const { type } of input.zombies) typeOf(game.catalog, type);
    return { rows: input.zombies.map(rowAssigner(board)), history: board.rows.history };
  },
};
