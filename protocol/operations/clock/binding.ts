import { freshBoard } from '../../../engine/battle/board.js';
import { startClock } from '../../../engine/battle/clock.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play } from '../../bindings/board.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const clock: Bindings<typeof schemas.clock> = {
  'clock.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    startClock(board, input, { start: () => input.initialHealth, remainingHealth: (clock) => clock.health });
    play(board, input, () => board.clockFinished);
    return {
      events: eventsOf(board, kindsReportedBy('clock.run')).map(({ time, event, wave }) => ({ time, event, wave })),
    };
  },
};
