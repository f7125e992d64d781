import { freshBoard } from '../../../engine/battle/board.js';
import { activateCircle } from '../../../engine/battle/circle.js';
import { thresholdOf, waveHealth } from '../../../engine/battle/health.js';
import { named, runAction } from '../../../engine/battle/spawn.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import type { Bindings } from '../../bindings/binding.js';
import { distinctIds, eventsOf, view } from '../../bindings/board.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const spawning: Bindings<typeof schemas.spawning> = {
  'spawn.wave': (input, game, streams) => {
    const { marker = 0, zombies = [], circle, fraction } = input;
    const board = freshBoard(game, streams, input);
    for (const zombie of zombies) addZombie(board, zombie);
    if (circle) activateCircle(board, circle === 'costume');
    input.actions.forEach((action, index) => {
      runAction(board, { ...action, zombies: named(index + 1, action.zombies) }, marker);
    });
    distinctIds(board.zombies);
    const total = waveHealth(board.zombies, marker);
    return {
      zombies: board.zombies.map((zombie) =>
        view(zombie, 'id', 'type', 'x', 'y', 'row', 'state', 'removed', 'stunned'),
      ),
      total,
      ...(fraction !== undefined && { threshold: thresholdOf(total, fraction) }),
      history: board.rows.history,
      events: eventsOf(board, kindsReportedBy('spawn.wave')),
    };
  },
};
