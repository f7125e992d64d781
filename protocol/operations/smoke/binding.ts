import { freshBoard } from '../../../engine/battle/board.js';
import { accumulate, plantsHit, startHoles } from '../../../engine/battle/smoke.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play } from '../../bindings/board.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const smoke: Bindings<typeof schemas.smoke> = {
  'smoke.passes': ({ steps }) => {
    const smoke = { accumulated: 0 };
    return { passes: steps.map((step) => Number(accumulate(smoke, step))), accumulated: smoke.accumulated };
  },
  'smoke.targets': ({ hole, plants }) => ({ plants: plantsHit(hole, plants) }),
  'smoke.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    startHoles(board, input.holes);
    play(board, input);
    return { events: eventsOf(board, kindsReportedBy('smoke.run')) };
  },
};
