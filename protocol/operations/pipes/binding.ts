import { freshBoard } from '../../../engine/battle/board.js';
import { waveHealth } from '../../../engine/battle/health.js';
import { canEnter, endX, layPipes } from '../../../engine/battle/pipe.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play, view } from '../../bindings/board.js';
import { checkPipes } from '../../bindings/checks.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const pipes: Bindings<typeof schemas.pipes> = {
  'pipe.admits': ({ entrance, zombie }, game, streams) => {
    const pipe = { row: entrance.row, entryColumn: entrance.column, entryX: endX(entrance.column, entrance.x) };
    return { enters: canEnter(pipe, addZombie(freshBoard(game, streams, {}), zombie)) };
  },
  'pipe.run': (input, game, streams) => {
    checkPipes(input.pipes);
    const board = freshBoard(game, streams, input);
    layPipes(board, input.pipes);
    for (const zombie of input.zombies) addZombie(board, zombie);
    play(board, input);
    return {
      events: eventsOf(board, kindsReportedBy('pipe.run')),
      zombies: board.zombies.map((zombie) => view(zombie, 'id', 'level', 'marker', 'x', 'row', 'state')),
      blockers: board.pipes.flatMap(({ index, blockers }) => blockers.map((blocker) => ({ pipe: index, ...blocker }))),
      health: waveHealth(board.zombies, 0),
    };
  },
};
