import { freshBoard } from '../../../engine/battle/board.js';
import { die, dispatchRemoval } from '../../../engine/battle/death.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import { assignLoot, planLoot } from '../../../engine/generation/loot.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf } from '../../bindings/board.js';
import type * as schemas from './schema.js';

export const loot: Bindings<typeof schemas.loot & typeof schemas.lootDrops> = {
  'loot.plan': ({ waveCount, records }, _, { global }) => planLoot(waveCount, records, global),
  'loot.assign': ({ count, costs }, _, { global }) => ({ holders: assignLoot(count, costs, global) }),
  'loot.drop': ({ carrier, mayDrop, lootCode, moments }, game, streams) => {
    const board = freshBoard(game, streams, {});
    const zombie = addZombie(board, { type: 'mummy', carrier, mayDrop, lootCode });
    for (const moment of moments) {
      if (moment === 'death') die(board, zombie, 'script');
      else dispatchRemoval(board, zombie);
    }
    return { drops: eventsOf(board, ['dropped']).map(({ item }) => item) };
  },
};
