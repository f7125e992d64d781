import { runBattle } from '../../../engine/battle/battle.js';
import { blocksVictory } from '../../../engine/battle/victory.js';
import type { BattleOperations } from '../../schemas/battle/index.js';
import type { Bindings } from '../binding.js';
import { checkBattle } from './checks.js';
import { endings } from './endings.js';
import { gridItems } from './grid-items.js';
import { placement } from './placement.js';
import { view } from './scene.js';
import { waves } from './waves.js';

export const battle: Bindings<BattleOperations> = {
  ...placement,
  ...waves,
  ...gridItems,
  ...endings,
  'battle.run': (input, game, streams) => {
    checkBattle(game.catalog, input.level, input.script);
    const { outcome, board } = runBattle(game, input.level, input, streams);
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
