import { List, OrNull } from '../../schemas/building-blocks.js';
import {
  DisplayedLevel as level,
  MAX_TYPES,
  MAX_WAVES,
  Points,
  Rosters,
  RosterType,
  RosterTypes,
  TypeId,
  WaveCount,
  WaveNumber,
} from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const streams = Streams('materializer');
const purchase = { zombies: List(TypeId), remaining: Points };

export const roster = {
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
};
