import { freshBoard } from '../../../engine/battle/board.js';
import { activateCircle, announceToBoard } from '../../../engine/battle/circle.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play, view } from '../../bindings/board.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const circle: Bindings<typeof schemas.circle> = {
  'circle.capture': (input, game, streams) => {
    const board = freshBoard(game, streams, {});
    activateCircle(board, input.circle === 'costume');
    const zombie = addZombie(board, input.zombie);
    announceToBoard(board, zombie);
    return {
      moved: eventsOf(board, ['moved']).length > 0,
      ...view(zombie, 'x', 'y', 'row'),
      tracked: board.circle!.tracked.includes(zombie),
      stunned: zombie.stunned,
    };
  },
  'circle.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies ?? []) addZombie(board, zombie);
    play(board, input);
    return {
      events: eventsOf(board, kindsReportedBy('circle.run')),
      zombies: board.zombies.map((zombie) => view(zombie, 'id', 'x', 'y', 'row', 'stunned')),
    };
  },
};
