import { DEFAULT_UNTIL } from '../../../engine/battle/battle.js';
import { Bool, Fields, Int, List, Name, OneOf, Optional, OrNull } from '../building-blocks.js';
import { Count, MAX_TYPES, MAX_WAVES, Points, TypeId, World } from '../game-terms.js';
import { Dino, LootRecords, LootTag, Portal } from '../level.js';
import { operation } from '../operation.js';
import { Draws, Streams } from '../streams.js';
import { Trace } from './events.js';
import { Pipes, SmokeHoles } from './grid-items.js';
import { After, At, deed, OfWave, Script, zombieDeeds } from './script.js';
import {
  LEFT_ON_BOARD,
  MAX_GRID_ITEMS,
  option,
  rowState,
  Seconds,
  seen,
  SpawnInstruction,
  stage,
  ZombieId,
} from './terms.js';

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

export const battle = {
  'battle.run': operation(
    "Plays a level from its countdown to victory or loss. A wave runs its roster, its dinosaurs, its portals and its flag zombie, in that order. Wave 3's second instruction creates the zombie `3.2`, its flag zombie is `3.flag`, and the first child of the level's second portal is `p2.1`.",
    {
      level: PlayableLevel,
      script: Script({ at: Optional(At), wave: Optional(OfWave), after: Optional(After), ...deed, ...zombieDeeds }),
      ...battleOptions,
      conveyor: option.conveyor,
      countdown: option.countdown,
      shiftedBoundary: option.shiftedBoundary,
      plants: option.plants,
      ...stage,
      ...rowState,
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
