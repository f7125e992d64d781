import { runBattle } from '../../../engine/battle/battle.js';
import { freshBoard } from '../../../engine/battle/board.js';
import { waveHealth } from '../../../engine/battle/health.js';
import { createZombie } from '../../../engine/battle/spawn.js';
import { blocksVictory } from '../../../engine/battle/victory.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play, view } from '../../bindings/board.js';
import { checkBattle } from '../../bindings/checks.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const battle: Bindings<typeof schemas.zombieLives & typeof schemas.battle> = {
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
  'battle.run': (input, game, streams) => {
    const script = checkBattle(game.catalog, input.level, input.script);
    const { outcome, board } = runBattle(game, input.level, { ...input, script }, streams);
    return {
      events: board.events,
      outcome,
      time: board.time,
      blockers: {
        clock: !board.clockFinished,
        zombies: board.zombies.filter(blocksVictory).map(({ id }) => id),
        portals: board.portals.map(({ id }) => id),
      },
      zombies: board.zombies.map((zombie) => view(zombie, 'id', 'x', 'row', 'state')),
    };
  },
};
