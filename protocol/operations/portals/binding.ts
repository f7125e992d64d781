import { freshBoard } from '../../../engine/battle/board.js';
import { createPortal, drawChildLevel, drawQueue } from '../../../engine/battle/portal.js';
import { timeOfUpdate } from '../../../engine/battle/updates.js';
import { isClear } from '../../../engine/battle/victory.js';
import { F } from '../../../engine/float32.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play, view } from '../../bindings/board.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const portals: Bindings<typeof schemas.portals> = {
  'portal.queue': ({ family }, game, streams) => ({ queue: drawQueue(freshBoard(game, streams, {}), family) }),
  'portal.child': ({ level }, game, streams) => ({ level: drawChildLevel(freshBoard(game, streams, {}), level) }),
  'portal.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    board.update = Math.round((input.createdAt ?? 0) * board.tickRate);
    board.time = timeOfUpdate(board, board.update);
    if (board.time <= F(input.until)) createPortal(board, input, input.level);
    play(board, input, () => board.portals.length === 0);
    return {
      events: eventsOf(board, kindsReportedBy('portal.run')),
      children: board.zombies.map((child) => view(child, 'id', 'type', 'level', 'marker', 'x', 'row', 'pace')),
      blocking: !isClear({ ...board, zombies: [] }),
    };
  },
};
