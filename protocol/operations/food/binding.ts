import { freshBoard } from '../../../engine/battle/board.js';
import { markCarriers } from '../../../engine/battle/drops.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import { planWaves } from '../../../engine/generation/plan.js';
import { planPlantFood } from '../../../engine/generation/plant-food.js';
import type { Bindings } from '../../bindings/binding.js';
import type * as schemas from './schema.js';

export const food: Bindings<typeof schemas.food & typeof schemas.foodCarriers> = {
  'food.plan': ({ level }, { settings }, { designer }) => ({
    quotas: planPlantFood(settings, level, planWaves(settings, level).waves, designer),
  }),
  'food.carriers': ({ quota, types }, game, streams) => {
    const board = freshBoard(game, streams, {});
    const batch = types.map((type) => addZombie(board, { type }));
    const unused = markCarriers(board, batch, quota);
    return { carriers: batch.flatMap(({ carrier }, index) => (carrier ? [index] : [])), unused };
  },
};
