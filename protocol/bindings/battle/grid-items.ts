import { freshBoard } from '../../../engine/battle/board.js';
import { waveHealth } from '../../../engine/battle/health.js';
import { canEnter, endX, layPipes } from '../../../engine/battle/pipe.js';
import { createPortal, drawChildLevel, drawQueue } from '../../../engine/battle/portal.js';
import { accumulate, plantsHit, startHoles } from '../../../engine/battle/smoke.js';
import { timeOfUpdate } from '../../../engine/battle/updates.js';
import { isClear } from '../../../engine/battle/victory.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import { F } from '../../../engine/float32.js';
import type { gridItems as schemas } from '../../schemas/battle/grid-items.js';
import { kindsReportedBy } from '../../events.js';
import type { Bindings } from '../binding.js';
import { checkPipes } from './checks.js';
import { eventsOf, play, view } from './scene.js';

export const gridItems: Bindings<typeof schemas> = {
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
  'pipe.admits': ({ entrance, zombie }, game, streams) => {
    const pipe = { row: entrance.row, entryX: endX(entrance.column, entrance.x) };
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
