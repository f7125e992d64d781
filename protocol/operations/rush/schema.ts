import { Events } from '../../schemas/battle/events.js';
import { At, moveZombie, Script } from '../../schemas/battle/script.js';
import { LEFT_ON_BOARD, option, placedZombie, seen, zombie, Zombies } from '../../schemas/battle/terms.js';
import { Fields, List } from '../../schemas/building-blocks.js';
import { operation } from '../../schemas/operation.js';

const { until, tickRate, walking } = option;

export const rush = {
  'rush.run': operation(
    'Creates zombies at time 0, and follows their rush.',
    {
      zombies: Zombies({ ...placedZombie, marker: zombie.marker }),
      rush: option.rush,
      walking,
      script: Script({ at: At, ...moveZombie }),
      until,
      tickRate,
    },
    {
      events: Events('rush.run'),
      zombies: List(Fields({ id: seen.id, x: seen.x, pace: seen.pace }), { description: LEFT_ON_BOARD }),
    },
  ),
};
