import { Index } from '../../schemas/battle/terms.js';
import { List } from '../../schemas/building-blocks.js';
import { Count, DisplayedLevel as level, TypeId } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

export const food = {
  'food.plan': operation(
    "Each wave's plant-food quota.",
    { level, streams: Streams('designer') },
    { quotas: List(Count) },
  ),
};

export const foodCarriers = {
  'food.carriers': operation(
    "Hands an action's plant food to its zombies.",
    { quota: Count, types: List(TypeId) },
    { carriers: List(Index('A zero-based index into `types`.')), unused: Count },
  ),
};
