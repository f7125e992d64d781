import { freshBoard } from '../../../engine/battle/board.js';
import { findIntruder } from '../../../engine/battle/loss.js';
import { afterVictory, playLevels } from '../../../engine/battle/progress.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import { displayedLevel } from '../../../engine/generation/plan.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const loss: Bindings<typeof schemas.loss> = {
  'loss.check': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies) addZombie(board, zombie);
    return { lost: findIntruder(board) !== undefined };
  },
  'progress.next': ({ progress, reply }) => ({ level: displayedLevel(progress), ...afterVictory(progress, reply) }),
  'progress.run': (input, game, streams) => playLevels(game, input, streams),
};
