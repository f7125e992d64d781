import { freshBoard } from '../../../engine/battle/board.js';
import { findIntruder } from '../../../engine/battle/loss.js';
import { afterVictory, playLevels } from '../../../engine/battle/progress.js';
import { allChecksPass, blocksVictory, isClear, isWon } from '../../../engine/battle/victory.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import { withDefaults } from '../../../engine/data/zombie-type.js';
import { displayedLevel } from '../../../engine/generation/plan.js';
import type { endings as schemas } from '../../schemas/battle/endings.js';
import type { Bindings } from '../binding.js';

export const endings: Bindings<typeof schemas> = {
  'victory.checks': ({ checks }) => {
    let ran = 0;
    const won = allChecksPass(
      checks.map((result) => () => {
        ran++;
        return result;
      }),
    );
    return { won, ran };
  },
  'victory.check': (input, game, streams) => {
    const board = freshBoard(game, streams, {});
    const zombies = input.zombies.map((zombie) => {
      const sheet = withDefaults(game.catalog.zombies.get(zombie.type) ?? {});
      return addZombie(board, zombie, { ...sheet, ZombieClass: zombie.class ?? sheet.ZombieClass });
    });
    const field = { clockFinished: input.clockFinished, zombies, portals: input.portals ?? [] };
    const blocking = zombies.flatMap((zombie, index) => (blocksVictory(zombie) ? [index] : []));
    return { won: isWon(field), clear: isClear(field), blocking };
  },
  'loss.check': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies) addZombie(board, zombie);
    return { lost: findIntruder(board) !== undefined };
  },
  'progress.next': ({ progress, reply }) => ({ level: displayedLevel(progress), ...afterVictory(progress, reply) }),
  'progress.run': (input, game, streams) => playLevels(game, input, streams),
};
