import { Bool, Fields, Float32, List, Optional, OrNull } from './building-blocks.js';
import {
  Count,
  DisplayedLevel as level,
  MAX_TYPES,
  MAX_WAVES,
  Points,
  RosterType,
  Rosters,
  RosterTypes,
  TypeId,
  WaveCount,
  WaveNumber,
  World,
  ZombieLevel,
} from './game-terms.js';
import { operation } from './operation.js';
import { Streams } from './streams.js';

const streams = Streams('materializer');
const purchase = { zombies: List(TypeId), remaining: Points };

export const roster = {
  'plan.waves': operation(
    "A level's waves and their budgets. A Boss level gets the same formulas.",
    { level, world: Optional(World) },
    {
      boss: Bool(),
      flagSpacing: WaveCount,
      waves: List(Fields({ basePoints: Points, budget: Points, flag: Bool(), final: Bool() })),
    },
  ),
  'food.plan': operation(
    "Each wave's plant-food quota.",
    { level, streams: Streams('designer') },
    { quotas: List(Count) },
  ),
  'roster.select': operation(
    "A level's types: the basic one, then the picks from the pool.",
    { level, basic: RosterType, pool: RosterTypes, streams: Streams('designer') },
    { types: List(TypeId) },
  ),
  'roster.fill': operation(
    "Spends one wave's budget on the types, which are scanned in the order given.",
    { budget: Points, types: RosterTypes, streams },
    purchase,
  ),
  'roster.reserve': operation(
    "The final wave's reservation of the types that are not in `bought`.",
    { budget: Points, types: RosterTypes, bought: List(TypeId, { maxItems: MAX_TYPES }) },
    purchase,
  ),
  'roster.extras': operation(
    'The attempts at a wealth zombie and at a leader, and the wave that gets one if any type can lead.',
    { level, waveCount: WaveCount, streams },
    { wealthWave: OrNull(WaveNumber), leaderWave: OrNull(WaveNumber) },
  ),
  'roster.leader': operation(
    "A leader's type, or null if no type qualifies.",
    { types: RosterTypes, streams },
    { type: OrNull(TypeId) },
  ),
  'roster.waves': operation(
    'All the rosters of a level, from the attempts to the last instruction. The last budget is the final wave.',
    { level, budgets: List(Points, { minItems: 1, maxItems: MAX_WAVES }), types: RosterTypes, streams },
    { waves: Rosters },
  ),
  'strength.request': operation(
    'The zombie levels that a level asks for.',
    { level },
    {
      value: Float32(0, 10),
      lower: ZombieLevel,
      upper: ZombieLevel,
      threshold: Float32(-100, 100, 'The bound of STRENGTH-03, by its formula even when the levels are equal.'),
    },
  ),
  'strength.roll': operation(
    'The zombie levels of `count` instructions.',
    { level, count: Count, streams },
    { levels: List(ZombieLevel) },
  ),
};
