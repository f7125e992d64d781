import { Events } from '../../schemas/battle/events.js';
import { At, intervention, Script } from '../../schemas/battle/script.js';
import { Cell, Index, MAX_GRID_ITEMS, option, Seconds } from '../../schemas/battle/terms.js';
import { Float32, List } from '../../schemas/building-blocks.js';
import { Count } from '../../schemas/game-terms.js';
import { SmokeHole } from '../../schemas/level.js';
import { operation } from '../../schemas/operation.js';

const { until, tickRate, animations } = option;
export const SmokeHoles = List(SmokeHole, { maxItems: MAX_GRID_ITEMS });

export const smoke = {
  'smoke.passes': operation(
    'Feeds these lengths of time, one an update, to smoke that has just become active.',
    { steps: List(Seconds()) },
    {
      passes: List(Count, { description: 'How many passes each step dealt.' }),
      accumulated: Float32(0, 1e9, 'The time left over.'),
    },
  ),
  'smoke.targets': operation(
    'The plants that one pass hits. Of several in a cell, the oracle takes the first listed.',
    { hole: Cell, plants: List(Cell, { maxItems: 100 }) },
    { plants: List(Index('A zero-based index into `plants`, in ascending order.')) },
  ),
  'smoke.run': operation(
    'Smoke holes, all started at time 0.',
    {
      holes: SmokeHoles,
      plants: option.plants,
      script: Script({ at: At, clearSmoke: intervention.clearSmoke }),
      until,
      tickRate,
      animations,
    },
    { events: Events('smoke.run') },
  ),
};
