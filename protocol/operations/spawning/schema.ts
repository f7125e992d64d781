import { Events } from '../../schemas/battle/events.js';
import {
  CircleKind,
  Fraction,
  Health,
  History,
  occupant,
  option,
  position,
  rowState,
  seen,
  SpawnInstruction,
  stage,
  zombie,
  Zombies,
} from '../../schemas/battle/terms.js';
import { Fields, Int, List, Name, Optional } from '../../schemas/building-blocks.js';
import { World } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

export const spawning = {
  'spawn.wave': operation(
    "Runs one wave's actions at time 0, with their hooks, and records its health. Nothing is erased. The second zombie of the first action has the ID `1.2`.",
    {
      world: World,
      actions: List(
        Fields({
          zombies: List(SpawnInstruction, { maxItems: 1000 }),
          plantFood: Optional(Int(0, 10_000, 'Its quota. Default 0.')),
          music: Optional(Name('A Jam to announce.')),
        }),
        { maxItems: 10 },
      ),
      marker: Optional(Int(0, 10_000, "The wave's marker. Default 0.")),
      zombies: Optional(Zombies({ id: zombie.id, ...occupant, x: zombie.x, marker: zombie.marker })),
      circle: Optional(CircleKind),
      fraction: Optional(Fraction),
      rush: option.rush,
      ...stage,
      ...rowState,
      streams: Streams('wave', 'library'),
    },
    {
      zombies: List(
        Fields({
          id: seen.id,
          type: seen.type,
          ...position,
          state: seen.state,
          removed: seen.removed,
          stunned: seen.stunned,
        }),
        { description: "The board's list afterwards: those that were there, then the new ones." },
      ),
      total: Health('`H₀`, over all the zombies with this marker.'),
      threshold: Optional(Health('`T`, if `fraction` was given.')),
      history: History,
      events: Events('spawn.wave'),
    },
  ),
};
