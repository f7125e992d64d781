import { freshBoard } from '../../../engine/battle/board.js';
import { allChecksPass, blocksVictory, isClear, isWon } from '../../../engine/battle/victory.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import { withDefaults } from '../../../engine/data/zombie-type.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const victory: Bindings<typeof schemas.victory> = {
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
};
