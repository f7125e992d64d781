import type { LootRecord } from '../../../engine/generation/level.js';
import { LOOT_TABLE } from '../../../engine/generation/loot.js';
import { times } from '../../drills/exercises.js';
import { levelPoll, often, poll, readFrom, type Answered, type Poll } from '../../polls/poll.js';
import type { LevelSample } from '../level-sample.js';
import { HOLDERS, PASS_DISTRIBUTIONS, recordHolders, type Pass } from './distributions.js';

/** Just before every period ends at once, with a drop still due for each entry whose gold varies. */
const RECORDS = LOOT_TABLE.map(({ id, loot, count }): LootRecord => {
  const isDue = loot === 'gold' && count.max > count.min;
  return { id, played: 119.5, nextDrop: isDue ? 119.75 : null, nextScheduling: 120 };
});
const COSTS = times(400, (place) => (place % 4 === 3 ? 900 : 100));

function passOfLevel({ savedLoot = [], shown }: LevelSample): Pass {
  const emitted = shown.loot?.map(({ loot }) => loot as Pass['emitted'][number]) ?? [];
  // Loot that finds no instruction is lost, so a small level may not show all that was emitted.
  const showsAll = emitted.length < shown.waves.flatMap(({ zombies }) => zombies).length;
  return { before: savedLoot, after: (showsAll && shown.lootRecords) || [], emitted };
}

function passOfPlan({ input, output }: Answered<'loot.plan'>): Pass {
  return { before: input.records, after: output.records, emitted: output.emitted };
}

export const polls: Poll[] = [
  levelPoll(
    'loot',
    { questions: [{ world: 'dino', level: 49, lootRecords: RECORDS }], fewest: 6, inAnyWorld: true },
    ...PASS_DISTRIBUTIONS.map((each) => readFrom(passOfLevel, each)),
    HOLDERS,
  ),
  poll(
    'loot.plan',
    'drops',
    { questions: [{ waveCount: 6, records: RECORDS }] },
    ...PASS_DISTRIBUTIONS.map((each) => readFrom(passOfPlan, each)),
  ),
  poll(
    'loot.assign',
    'costs',
    { questions: [{ count: 20, costs: COSTS }] },
    often(HOLDERS.name, HOLDERS.rule, HOLDERS.title, ({ output }, record) =>
      recordHolders(record, output.holders, COSTS),
    ),
  ),
];
