import { freshBoard } from '../../../engine/battle/board.js';
import { createZombie } from '../../../engine/battle/spawn.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play, view } from '../../bindings/board.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const rush: Bindings<typeof schemas.rush> = {
  'rush.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies) createZombie(board, zombie);
    play(board, input);
    return {
      events: eventsOf(board, kindsReportedBy('rush.run')),
      zombies: board.zombies.map((zombie) => view(zombie, 'id', 'x', 'pace')),
    };
  },
};
