import { freshBoard } from '../../../engine/battle/board.js';
import { startClock } from '../../../engine/battle/clock.js';
import { thresholdOf, waveHealth } from '../../../engine/battle/health.js';
import { createZombie } from '../../../engine/battle/spawn.js';
import { COUNTED, WALKING } from '../../../engine/battle/zombie.js';
import { F } from '../../../engine/float32.js';
import { kindsReportedBy } from '../../events.js';
import type { waves as schemas } from '../../schemas/battle/waves.js';
import type { Bindings } from '../binding.js';
import { eventsOf, play, view } from './scene.js';

export const waves: Bindings<typeof schemas> = {
  'health.snapshot': (input) => {
    const zombies = input.zombies.map(({ marker, body, helmet = 0, state = WALKING, flags = COUNTED }) => {
      return { marker, body: F(body), helmet: F(helmet), state, flags, removed: false };
    });
    const total = waveHealth(zombies, input.marker);
    return { total, threshold: thresholdOf(total, input.fraction) };
  },
  'clock.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    startClock(board, input, { start: () => input.initialHealth, remainingHealth: (clock) => clock.health });
    play(board, input, () => board.clockFinished);
    return {
      events: eventsOf(board, kindsReportedBy('clock.run')).map(({ time, event, wave }) => ({ time, event, wave })),
    };
  },
  'rush.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies) createZombie(board, zombie);
    play(board, input);
    return {
      events: eventsOf(board, kindsReportedBy('rush.run')),
      zombies: board.zombies.map((zombie) => view(zombie, 'id', 'x', 'pace')),
    };
  },
  'leader.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies) createZombie(board, zombie);
    play(board, input);
    return { events: eventsOf(board, kindsReportedBy('leader.run')) };
  },
  'zombies.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    board.clockFinished = input.clockFinished ?? false;
    for (const zombie of input.zombies) createZombie(board, zombie);
    play(board, input);
    return {
      events: eventsOf(board, kindsReportedBy('zombies.run')),
      zombies: board.zombies.map((zombie) => view(zombie, 'id', 'x', 'row', 'state')),
      health: waveHealth(board.zombies, 0),
    };
  },
};
