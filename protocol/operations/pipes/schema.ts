import { Events } from '../../schemas/battle/events.js';
import { At, intervention, killOrRemove, moveZombie, Script } from '../../schemas/battle/script.js';
import {
  Cell,
  Coordinate,
  Health,
  Hitpoints,
  Index,
  LEFT_ON_BOARD,
  MAX_GRID_ITEMS,
  option,
  PipeEnd,
  placedZombie,
  seen,
  zombie,
  Zombies,
} from '../../schemas/battle/terms.js';
import { Bool, Fields, List, Optional } from '../../schemas/building-blocks.js';
import { TypeId } from '../../schemas/game-terms.js';
import { Pipe } from '../../schemas/level.js';
import { operation } from '../../schemas/operation.js';

const { until, tickRate, animations } = option;
const entrant = { size: zombie.size, launchable: zombie.launchable, state: zombie.state };
const { id, level, marker, x, row } = seen;
const pipeList = { maxItems: MAX_GRID_ITEMS, description: "A pipe's two columns must differ." };
export const Pipes = List(Pipe, pipeList);
const EndX = Optional(Coordinate("Where that end lies in its cell. By default at its column's centre."));

export const pipes = {
  'pipe.admits': operation(
    'Whether a zombie enters the pipe that has its entrance in this cell.',
    {
      entrance: Fields({ ...Cell.properties, x: EndX }),
      zombie: Fields({ type: TypeId, row: zombie.row, x: zombie.x, ...entrant }),
    },
    { enters: Bool() },
  ),
  'pipe.run': operation(
    'Zombies and pipes. In an update each pipe drops references, carries its zombies, admits new ones and damages its blockers, in that order.',
    {
      pipes: List(Fields({ ...Pipe.properties, entryX: EndX, exitX: EndX }), pipeList),
      zombies: Zombies({ ...placedZombie, level: zombie.level, marker: zombie.marker, ...entrant }),
      walking: option.walking,
      script: Script({
        at: At,
        block: intervention.block,
        unblock: intervention.unblock,
        ...moveZombie,
        ...killOrRemove,
      }),
      until,
      tickRate,
      animations,
    },
    {
      events: Events('pipe.run'),
      zombies: List(Fields({ id, level, marker, x, row, state: seen.state }), { description: LEFT_ON_BOARD }),
      blockers: List(
        Fields({ pipe: Index('Zero-based.'), end: PipeEnd, damage: Hitpoints('All that it has taken.') }),
        {
          description: 'Those standing at the end, by pipe and then in order of planting.',
        },
      ),
      health: Health('The remaining health of the wave with marker 0, at the end.'),
    },
  ),
};
