import { catalogWith, WORLD_NAMES, worldOf } from '../../../engine/data/catalog.js';
import { settingsWith } from '../../../engine/data/settings.js';
import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import type { RosterType } from '../../../engine/generation/selection.js';
import { times } from '../../drills/exercises.js';
import { chancesOf, recordChoice, recordDraw } from '../../judge/statistics/chances.js';
import { restingOn, type Observer, type Recorder } from '../../judge/statistics/distribution.js';
import { levelPoll, levels, often, poll, type Poll, type Question } from '../../polls/poll.js';
import { LATE_DINO } from '../dinosaur/polls.js';
import { MIDDLE_JAM } from '../jam/polls.js';
import type { LevelSample } from '../level-sample.js';
import { LATE_MODERN } from '../modern/polls.js';
import { recordUpperLevels, UPPER_LEVEL } from '../strength/distributions.js';
import {
  candidatesAmong,
  chanceOfLeader,
  LEADER_TYPE,
  POOL_CHOICE,
  POOL_ENTRIES,
  ROSTER_DISTRIBUTIONS,
} from './distributions.js';
import { EARLY_AND_DEAR, observePurchases } from './purchase-chances.js';
import { isHighCost } from './selection.js';

const typeOf = (id: string, cost: number, weight: number): RosterType => ({ id, cost, weight });
const idsOf = (types: readonly RosterType[]): string[] => types.map(({ id }) => id);

const basic = typeOf('basic', 100, 1000);
/** The weights differ widely, and must play no part. */
const POOL = times(6, (place) => typeOf(`entry_${place + 1}`, 200, place % 2 === 0 ? 100 : 4000));
/** With so many cheap entries, most selections need a replacement. */
const MOSTLY_CHEAP = times(180, (place) => typeOf(`entry_${place + 1}`, place % 60 === 30 ? 1500 : 200, 1000));
/** All cost the same, so every purchase has the same chances. */
const ON_SALE = [basic, typeOf('heavy', 100, 4000), typeOf('light', 100, 500), typeOf('middling', 100, 2500)];
const LEADERS = [basic, typeOf('light', 300, 1000), typeOf('heavy', 200, 4000)];

/** Neither a pick nor the replacement favours one high-cost entry over another. */
function recordHighCost(record: Recorder, selected: readonly string[], pool: readonly RosterType[]): void {
  const costly = idsOf(pool.filter(isHighCost));
  recordChoice(
    record,
    costly.filter((id) => selected.includes(id)),
    costly,
  );
}

function recordByWeight(record: Recorder, drawn: readonly unknown[], types: readonly RosterType[]): void {
  const chances = chancesOf(
    idsOf(types),
    types.map(({ weight }) => weight),
  );
  for (const id of drawn) recordDraw(record, id, chances);
}

/** Only in the last levels can a third wave afford a Gargantuar. */
const earlyGargantuars: Observer = (sample, record) => {
  const waves = sample.rosters.waves.map((wave, index) => (index === 2 ? wave : { ...wave, obscure: true }));
  return observePurchases({ ...sample, rosters: { ...sample.rosters, waves } }, (bin, ...trial) => {
    if (bin === EARLY_AND_DEAR) record('its dearest type', ...trial);
  });
};

/** With as many picks as its pool has entries, a world must select them all. */
const WHOLE_POOLS = WORLD_NAMES.map((world) => ({
  world,
  level: 1,
  settings: { ZombieTypeCount: worldOf(catalogWith(), world).pool.length },
}));

/** Always a leader, out of two types of which one is far heavier. At level 6 the two zombie levels are equally likely. */
const ALWAYS_LED = {
  world: 'egypt',
  level: 6,
  settings: { LeaderProbability: 1, ZombieTypeCount: 2 },
  gameData: { worlds: { egypt: { pool: ['explorer', 'pharaoh'] } }, zombies: { explorer: { Weight: 100 } } },
} satisfies Question<'level.generate'>;

const BOTH_CERTAIN = { level: 6, settings: { LeaderProbability: 1, WealthGodProbability: 1 } };
/** A draw decides which of the two stays. That it is an even one is only inferred (ROSTER-11). */
const EITHER = { min: 0.125, max: 0.875 };
const CANCELLED = ['cancelled', 'ROSTER-09', 'Which of a leader and a wealth zombie stays'] as const;

const HIGH_COST_TYPE = 'Which high-cost type is selected';
const PURCHASES = 'How often each type is bought';
const LEADER_RATE = 'How often a level has a leader';

export const polls: Poll[] = [
  // The designers' polls ask for these levels anyway.
  levelPoll(
    'rosters',
    { questions: [...LATE_MODERN, ...LATE_DINO, ...MIDDLE_JAM], fewest: 32, inAnyWorld: true },
    ...ROSTER_DISTRIBUTIONS,
  ),
  levelPoll('whole-pools', { questions: WHOLE_POOLS, fewest: WHOLE_POOLS.length, inAnyWorld: true }, POOL_CHOICE),
  levelPoll(
    'largest-pool',
    { questions: levels('kongfu', 51), sharper: { settings: { ZombieTypeCount: 9 }, fewest: 2 } },
    POOL_ENTRIES,
  ),
  levelPoll('leaders', { questions: [ALWAYS_LED], fewest: 7 }, LEADER_TYPE, UPPER_LEVEL),
  levelPoll(
    'high-cost',
    { questions: levels('kongfu', 51), fewest: 20, sharper: { settings: { ZombieTypeCount: 1 }, fewest: 2 } },
    restingOn<LevelSample>('data', 'roster')('type', 'ROSTER-02', HIGH_COST_TYPE, ({ selection, rosters }, record) =>
      recordHighCost(record, idsOf(selection.known), rosters.pool),
    ),
  ),
  levelPoll(
    'third-wave',
    { questions: levels('egypt', 149), inAnyWorld: true },
    restingOn('data', 'plan', 'roster')('purchases', 'ROSTER-03', 'What the third wave buys', earlyGargantuars),
  ),
  levelPoll(
    'both-extras',
    { questions: [{ world: 'egypt', ...BOTH_CERTAIN }] },
    restingOn('data', 'roster')(...CANCELLED, ({ rosters }, record) =>
      record(
        'the wealth zombie',
        rosters.waves.some(({ wealth }) => wealth.length > 0),
        EITHER,
      ),
    ),
  ),
  poll(
    'roster.extras',
    'both',
    { questions: [{ waveCount: 7, ...BOTH_CERTAIN }] },
    often(...CANCELLED, ({ output }, record) => record('the wealth zombie', output.wealthWave !== null, EITHER)),
  ),
  poll(
    'roster.select',
    'picks',
    { questions: [{ level: 1, basic, pool: POOL }] },
    often('entries', 'ROSTER-01', 'How often each entry is picked', ({ output }, record) =>
      recordChoice(
        record,
        output.types.filter((id) => id !== basic.id),
        idsOf(POOL),
      ),
    ),
  ),
  poll(
    'roster.select',
    'high-cost',
    { questions: [{ level: 149, basic, pool: MOSTLY_CHEAP }], fewest: 4 },
    often('type', 'ROSTER-02', HIGH_COST_TYPE, ({ output }, record) =>
      recordHighCost(record, output.types, MOSTLY_CHEAP),
    ),
  ),
  poll(
    'roster.fill',
    'weights',
    { questions: [{ budget: 40_000, types: ON_SALE }], fewest: 1 },
    often('purchases', 'ROSTER-04', PURCHASES, ({ output }, record) => recordByWeight(record, output.zombies, ON_SALE)),
  ),
  poll(
    'roster.extras',
    'attempts',
    { questions: [{ level: 6, waveCount: 7 }], fewest: 4 },
    often('leader-rate', 'ROSTER-09', LEADER_RATE, ({ input, output }, record) =>
      record('a leader', output.leaderWave !== null, chanceOfLeader(settingsWith(input.settings))),
    ),
  ),
  poll(
    'roster.leader',
    'weights',
    { questions: [{ types: LEADERS }], fewest: 12 },
    often('type', 'ROSTER-10', "The leader's type", ({ input, output }, record) => {
      const candidates = candidatesAmong(LEADERS, settingsWith(input.settings));
      if (candidates.length > 0) recordByWeight(record, [output.type], candidates);
    }),
  ),
  poll(
    'roster.waves',
    'rosters',
    { questions: [{ level: 6, budgets: [10_000, 200], types: [...ON_SALE, typeOf('dear', 20_000, 1000)] }] },
    often('purchases', 'ROSTER-04', PURCHASES, ({ output }, record) => {
      const bought = (output.waves[0] ?? []).filter(({ type, leader }) => !leader && type !== WEALTH_ZOMBIE);
      recordByWeight(
        record,
        bought.map(({ type }) => type),
        ON_SALE,
      );
    }),
    often('leader-rate', 'ROSTER-09', LEADER_RATE, ({ input, output }, record) =>
      record(
        'a leader',
        output.waves.flat().some(({ leader }) => leader),
        chanceOfLeader(settingsWith(input.settings)),
      ),
    ),
    often('upper-level', 'STRENGTH-03', 'How often a zombie has the upper level', ({ input, output }, record) =>
      recordUpperLevels(record, output.waves, settingsWith(input.settings), input.level),
    ),
  ),
];
