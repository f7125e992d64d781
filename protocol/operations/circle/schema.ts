import { Events } from '../../schemas/battle/events.js';
import { At, intervention, moveZombie, Script } from '../../schemas/battle/script.js';
import {
  CircleKind,
  circleTraits,
  LEFT_ON_BOARD,
  option,
  placedZombie,
  position,
  seen,
  zombie,
  Zombies,
} from '../../schemas/battle/terms.js';
import { Bool, Fields, List, Optional } from '../../schemas/building-blocks.js';
import { TypeId } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';

const newcomer = {
  type: TypeId,
  row: zombie.row,
  x: zombie.x,
  leader: zombie.leader,
  state: zombie.state,
  ...circleTraits,
};

export const circle = {
  'circle.capture': operation(
    'Announces one zombie to a board with an active circle. Its own placement does not run.',
    { circle: CircleKind, zombie: Fields(newcomer) },
    { moved: Bool(), ...position, tracked: Bool(), stunned: seen.stunned },
  ),
  'circle.run': operation(
    'The life of the circle, on a board that starts without one. Nobody walks.',
    {
      zombies: Optional(Zombies(placedZombie)),
      script: Script({
        at: At,
        circle: intervention.circle,
        arrive: Optional(
          Fields({ id: zombie.id, ...newcomer }, 'Adds a zombie and announces it. Its own placement does not run.'),
        ),
        ...moveZombie,
      }),
      until: option.until,
      tickRate: option.tickRate,
      animations: option.animations,
    },
    {
      events: Events('circle.run'),
      zombies: List(Fields({ id: seen.id, ...position, stunned: seen.stunned }), { description: LEFT_ON_BOARD }),
    },
  ),
};
