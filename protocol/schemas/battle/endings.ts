import { Bool, Fields, Float32, Int, List, Name, OneOf, Optional, OrNull } from '../building-blocks.js';
import { Count, DisplayedLevel, Row, TypeId, World } from '../game-terms.js';
import { LootRecords } from '../level.js';
import { operation } from '../operation.js';
import { Streams } from '../streams.js';
import { battleOptions, Outcome } from './battle.js';
import { Coordinate, Index, MAX_GRID_ITEMS, option, zombie, Zombies } from './terms.js';

const StoredProgress = Int(0, 148, 'The stored progress: the displayed level less one.');
const Reply = Int(0, 10_000, 'The progress that the server returns.');
const { marker, row, x, state, flags } = zombie;

export const endings = {
  'victory.checks': operation(
    'Runs registered completion checks that would give these results.',
    { checks: List(Bool(), { maxItems: 100 }) },
    { won: Bool(), ran: Int(0, 100, 'How many of them were run.') },
  ),
  'victory.check': operation(
    "An ordinary level's completion checks, on a board as it stands.",
    {
      clockFinished: Bool(),
      zombies: Zombies(
        {
          type: Name('Any name. One that the catalog lacks has the default fields.'),
          class: Optional(Name("Overrides its type's `ZombieClass`.")),
          marker,
          row,
          x,
          y: Optional(Coordinate('Overrides `row`. By default `222 + 76·row`.')),
          body: Optional(Float32(-1e9, 1e30, "Its body health. By default its type's.")),
          state,
          flags,
          conditions: zombie.conditions,
          removed: zombie.removed,
        },
        "The board's list. An erased zombie is not in it.",
      ),
      portals: Optional(
        List(Fields({ queue: List(TypeId, { maxItems: 200, description: 'What it has yet to emit.' }) }), {
          maxItems: MAX_GRID_ITEMS,
          description: 'Those not yet removed.',
        }),
      ),
    },
    {
      won: Bool(),
      clear: Bool('Whether the board is clear.'),
      blocking: List(Index('Zero-based.'), { description: 'All the zombies that block, as indexes into `zombies`.' }),
    },
  ),
  'loss.check': operation(
    'Whether a board, as it stands, is lost.',
    {
      zombies: Zombies(
        { type: TypeId, marker, x, state, flags, canTriggerWin: zombie.canTriggerWin },
        "The board's list.",
      ),
      shiftedBoundary: option.shiftedBoundary,
    },
    { lost: Bool() },
  ),
  'progress.next': operation(
    'What follows a victory.',
    { progress: StoredProgress, reply: OrNull(Reply, 'Null if no reply comes.') },
    {
      level: Int(1, 149, 'The displayed level that was won.'),
      progress: Count,
      nextLevel: OrNull(DisplayedLevel, 'Null if play does not go on.'),
    },
  ),
  'progress.run': operation(
    'Generates and plays one level after another, as `level.generate` and `battle.run` do. The streams run on from level to level.',
    {
      world: World,
      progress: StoredProgress,
      replies: List(Reply, { maxItems: 10, description: "The server's reply to each victory. After them none comes." }),
      lootRecords: Optional(LootRecords),
      ...battleOptions,
      streams: Streams('designer', 'materializer', 'wave', 'global', 'library'),
    },
    {
      levels: List(
        Fields({
          level: DisplayedLevel,
          outcome: Outcome,
          rows: List(Row, { description: 'The row assigned to each zombie of its waves, in order of creation.' }),
          lootRecords: Optional(LootRecords),
        }),
        { description: 'Those played, each with the loot records that it saved if any were given.' },
      ),
      progress: Count,
      end: OneOf(
        ['no-reply', 'last-level', 'boss', 'loss', 'stopped'],
        'Why the run ended: no reply came, the reply was above 148, a Boss level was next, or a battle was not won.',
      ),
    },
  ),
};
