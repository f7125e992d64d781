import { option, zombie, Zombies } from '../../schemas/battle/terms.js';
import { Bool, Fields, Int, List, OneOf, Optional, OrNull } from '../../schemas/building-blocks.js';
import { Count, DisplayedLevel, Row, TypeId, World } from '../../schemas/game-terms.js';
import { LootRecords } from '../../schemas/level.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';
import { battleOptions, Outcome } from '../battle/schema.js';

const StoredProgress = Int(0, 148, 'The stored progress: the displayed level less one.');
const Reply = Int(0, 10_000, 'The progress that the server returns.');
const { marker, x, state, flags } = zombie;

export const loss = {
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
