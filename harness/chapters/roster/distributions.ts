import { designerOf } from '../../../engine/data/catalog.js';
import type { Settings } from '../../../engine/data/settings.js';
import { F } from '../../../engine/float32.js';
import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import type { RosterType } from '../../../engine/generation/selection.js';
import type { Range } from '../../../engine/random/draws.js';
import { restingOn } from '../../judge/statistics/distribution.js';
import type { Distribution, Observer, Recorder } from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import type { LevelSample } from '../level-sample.js';
import { landmarks, landmarksOf, observePicks, whyTypesAreHidden } from './pick-chances.js';
import { observePurchases, withModuloBias } from './purchase-chances.js';
import { mayHaveExtras } from './rosters.js';

export function candidatesAmong(types: readonly RosterType[], settings: Settings): RosterType[] {
  return types.filter(({ cost, weight }) => cost > settings.LeaderMinWaveCost && weight > 0);
}

/** The probability itself, or what the inferred test against `U(100)` makes of it (ROSTER-11). */
function chanceOfAttempt(probability: number): Range {
  const inPercent = Math.ceil(F(100 * F(probability))) / 100;
  return { min: Math.min(probability, inPercent), max: Math.max(probability, inPercent) };
}

/** How often the wealth zombie cancels the leader is only inferred (ROSTER-11). ROSTER-09 */
export function chanceOfLeader(settings: Settings): Range {
  const { min, max } = chanceOfAttempt(settings.LeaderProbability);
  return { min: min * (1 - chanceOfAttempt(settings.WealthGodProbability).max), max };
}

function leaders(observe: (sample: LevelSample, index: number, record: Recorder) => string | void): Observer {
  return (sample, record) => {
    if (!mayHaveExtras(sample)) return;
    if (designerOf(sample.world) === 'jam') return 'Jam may have replaced the leader';
    if (!sample.rosters.isPlainPool || sample.rosters.pool.some(({ id }) => id === WEALTH_ZOMBIE))
      return 'the pool is not a plain one';
    const index = sample.rosters.waves.findIndex(({ leaders }) => leaders.length > 0);
    return observe(sample, index, record);
  };
}

/** ROSTER-09 */
function rate(sample: LevelSample, index: number, record: Recorder): string | void {
  const { settings, rosters, selection } = sample;
  const others = rosters.pool.length - candidatesAmong(rosters.pool, settings).length;
  if (others >= settings.ZombieTypeCount) {
    const hidden = whyTypesAreHidden(sample);
    if (hidden || candidatesAmong(selection.known, settings).length === 0) return hidden;
  }
  record('a leader', index >= 0, chanceOfLeader(settings));
}

/** ROSTER-11 */
function wave({ rosters }: LevelSample, index: number, record: Recorder): void {
  const count = rosters.waves.length;
  const half = Math.floor(count / 2);
  if (index < 0) return;
  record('the first half', index < half, half / count);
  record('the first wave', index === 0, 1 / count);
  record('the final wave', index === count - 1, 1 / count);
}

/** ROSTER-10 */
function type(sample: LevelSample, index: number, record: Recorder): string | void {
  const hidden = whyTypesAreHidden(sample);
  const candidates = candidatesAmong(sample.selection.known, sample.settings);
  if (hidden || index < 0 || candidates.length < 2) return hidden;
  const total = sum(candidates.map(({ weight }) => weight));
  for (const [which, candidate] of Object.entries(landmarksOf(candidates))) {
    const chance = withModuloBias(candidate.weight / total, candidates, 1);
    record(`the ${which} candidate`, sample.rosters.waves[index]!.leaders.includes(candidate), chance);
  }
}

const ask = restingOn('data', 'plan', 'roster');
const everyEntry = observePicks(({ rosters }) => rosters.pool.map((entry) => [entry.id, entry]));
const PICKED = 'How often a kind of pool entry is picked';

export const POOL_CHOICE = ask('pool-choice', 'ROSTER-01', PICKED, observePicks(landmarks, false));
export const POOL_ENTRIES = ask('pool-entries', 'ROSTER-01', 'How often each type is picked', everyEntry);
export const LEADER_TYPE = ask('leader-type', 'ROSTER-10', "The leader's type", leaders(type));

export const ROSTER_DISTRIBUTIONS: Distribution<LevelSample>[] = [
  POOL_CHOICE,
  POOL_ENTRIES,
  {
    ...ask(
      'high-cost-choice',
      'ROSTER-02',
      `${PICKED} where a high-cost type is certain`,
      observePicks(landmarks, true),
    ),
    follows: 'ROSTER-01',
  },
  ask('purchases', 'ROSTER-04', 'How often a wave buys a type that it can afford', observePurchases),
  ask('leader-rate', 'ROSTER-09', 'How often a level has a leader', leaders(rate)),
  LEADER_TYPE,
  ask('leader-wave', 'ROSTER-11', "The leader's wave", leaders(wave)),
];
