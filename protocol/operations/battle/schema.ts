import { DEFAULT_UNTIL } from '../../../engine/battle/battle.js';
import { Events, Trace } from '../../schemas/battle/events.js';
import { actOnZombie, After, At, intervention, OfWave, Script } from '../../schemas/battle/script.js';
import {
  Health,
  LEFT_ON_BOARD,
  MAX_GRID_ITEMS,
  option,
  placedZombie,
  rowState,
  Seconds,
  seen,
  SpawnInstruction,
  stage,
  zombie,
  ZombieId,
  Zombies,
} from '../../schemas/battle/terms.js';
import { Bool, Fields, Int, List, Name, OneOf, Optional, OrNull } from '../../schemas/building-blocks.js';
import { Count, MAX_TYPES, MAX_WAVES, Points, Row, TypeId, World } from '../../schemas/game-terms.js';
import { Dino, LootRecords, LootTag, Portal } from '../../schemas/level.js';
import { operation } from '../../schemas/operation.js';
import { Draws, Streams } from '../../schemas/streams.js';
import { Pipes } from '../pipes/schema.js';
import { SmokeHoles } from '../smoke/schema.js';

const { until, tickRate, walking, rush, lifetime, animations } = option;
const PlayableWave = Fields({
  zombies: Optional(List(SpawnInstruction)),
  plantFood: Optional(Count),
  flagZombie: Optional(OrNull(TypeId, 'By default there is none, even in a flag wave.')),
  jam: Optional(OrNull(Name(), 'The music.')),
  dinos: Optional(List(Dino, { maxItems: MAX_GRID_ITEMS })),
  portals: Optional(List(Portal, { maxItems: MAX_GRID_ITEMS })),
  flag: Optional(Bool('If given, it must agree with `flagSpacing`.')),
  final: Optional(Bool('If given, it must be true of the last wave alone.')),
  budget: Optional(Points),
});
const PlayableLevel = Fields(
  {
    world: World,
    level: Optional(Int(1, 149, "The displayed level, which decides the levels of portals' children. Default 1.")),
    flagSpacing: Optional(Int(1, 10_000, 'By default as PLAN-06 gives it for this many waves.')),
    waves: List(PlayableWave, { minItems: 1, maxItems: MAX_WAVES }),
    smokeHoles: Optional(SmokeHoles),
    pipes: Optional(Pipes),
    loot: Optional(List(LootTag)),
    types: Optional(List(TypeId, { maxItems: MAX_TYPES })),
    lootRecords: Optional(LootRecords),
    draws: Optional(Draws),
  },
  'As `level.generate` returns it, or written by hand. `types`, `budget`, `lootRecords` and `draws` are not read.',
);
export const Outcome = OneOf(['victory', 'loss', 'stopped'], '`stopped` means that the time limit came first.');
export const battleOptions = {
  until: Optional(Seconds(`The time limit: no update runs whose time is above it. Default ${DEFAULT_UNTIL}.`)),
  tickRate: option.tickRate,
  lifetime: option.lifetime,
  walking: option.walking,
  rush: option.rush,
  autoNext: option.autoNext,
  animations: option.animations,
};

export const zombieLives = {
  'zombies.run': operation(
    'Creates zombies at time 0, with no placement hook, and follows them through harm, death, removal and erasure. There is no clock, loss or victory.',
    {
      zombies: Zombies({
        ...placedZombie,
        level: zombie.level,
        leader: zombie.leader,
        marker: zombie.marker,
        state: zombie.state,
        flags: zombie.flags,
        conditions: zombie.conditions,
        carrier: Optional(Bool('Whether it carries plant food. Default false.')),
        lootCode: zombie.lootCode,
      }),
      clockFinished: Optional(Bool('Whether the wave clock has finished (KING-09). Default false.')),
      lifetime,
      walking,
      rush,
      script: Script({ at: At, ...actOnZombie }),
      until,
      tickRate,
      animations,
    },
    {
      events: Events('zombies.run'),
      zombies: List(Fields({ id: seen.id, x: seen.x, row: seen.row, state: seen.state }), {
        description: LEFT_ON_BOARD,
      }),
      health: Health('The remaining health of the wave with marker 0, at the end.'),
    },
  ),
};

export const battle = {
  'battle.run': operation(
    "Plays a level from its countdown to victory or loss. A wave runs its roster, its dinosaurs, its portals and its flag zombie, in that order. Wave 3's second instruction creates the zombie `3.2`, its flag zombie is `3.flag`, and the first child of the level's second portal is `p2.1`.",
    {
      level: PlayableLevel,
      script: Script({
        at: Optional(At),
        wave: Optional(OfWave),
        after: Optional(After),
        ...intervention,
        ...actOnZombie,
      }),
      ...battleOptions,
      conveyor: option.conveyor,
      countdown: option.countdown,
      shiftedBoundary: option.shiftedBoundary,
      plants: option.plants,
      ...stage,
      ...rowState,
      planks: Optional(
        List(Row, { maxItems: 5, description: "Pirate's planks as a level sets them. Default rows 1 and 3." }),
      ),
      streams: Streams('wave', 'global', 'library'),
    },
    {
      events: Trace,
      outcome: Outcome,
      time: Seconds('That of the last update.'),
      blockers: Fields(
        {
          clock: Bool('Whether the wave clock has yet to finish.'),
          zombies: List(ZombieId),
          portals: List(Name("A portal's ID.")),
        },
        'What stands in the way of victory at the end.',
      ),
      zombies: List(Fields({ id: seen.id, x: seen.x, row: seen.row, state: seen.state }), {
        description: LEFT_ON_BOARD,
      }),
    },
  ),
};
