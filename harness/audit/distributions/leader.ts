import { designerOf } from '../../../engine/data/catalog.js';
import { F } from '../../../engine/float32.js';
import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import type { RosterType } from '../../../engine/generation/selection.js';
import type { Range } from '../../../engine/random/draws.js';
import { sum } from '../../forced/inspection.js';
import { mayHaveExtras } from '../../forced/rosters.js';
import { topBy, type Distribution, type LevelSample, type Trial } from './distribution.js';
import { withModuloBias } from './purchases.js';
import { ROSTER_CHAPTERS, whyTypesAreHidden } from './selection.js';

function candidatesAmong(types: readonly RosterType[], { settings }: LevelSample): RosterType[] {
  return types.filter(({ cost, weight }) => cost > settings.LeaderMinWaveCost && weight > 0);
}

/** The probability itself, or what the inferred test against `U(100)` makes of it (ROSTER-11). */
function chanceOfAttempt(probability: number): Range {
  const inPercent = Math.ceil(F(100 * F(probability))) / 100;
  return { min: Math.min(probability, inPercent), max: Math.max(probability, inPercent) };
}

function leaders(
  observe: (sample: LevelSample, index: number, trial: Trial) => string | void,
): Distribution<LevelSample>['observe'] {
  return (sample, trial) => {
    if (!mayHaveExtras(sample)) return;
    if (designerOf(sample.world) === 'jam') return 'Jam may have replaced the leader';
    if (!sample.rosters.isPlainPool || sample.rosters.pool.some(({ id }) => id === WEALTH_ZOMBIE))
      return 'the pool is not a plain one';
    return observe(
      sample,
      sample.rosters.waves.findIndex(({ leaders }) => leaders.length > 0),
      trial,
    );
  };
}

/** ROSTER-09 */
function rate(sample: LevelSample, index: number, trial: Trial): string | void {
  const { settings, rosters, selection } = sample;
  const others = rosters.pool.length - candidatesAmong(rosters.pool, sample).length;
  if (others >= settings.ZombieTypeCount) {
    const hidden = whyTypesAreHidden(sample);
    if (hidden || candidatesAmong(selection.known, sample).length === 0) return hidden;
  }
  // How often the wealth zombie cancels the leader is only inferred (ROSTER-11).
  const { min, max } = chanceOfAttempt(settings.LeaderProbability);
  trial('a leader', index >= 0, { min: min * (1 - chanceOfAttempt(settings.WealthGodProbability).max), max });
}

/** ROSTER-11 */
function wave({ rosters }: LevelSample, index: number, trial: Trial): void {
  const count = rosters.waves.length;
  const half = Math.floor(count / 2);
  if (index < 0) return;
  trial('the first half', index < half, half / count);
  trial('the first wave', index === 0, 1 / count);
  trial('the final wave', index === count - 1, 1 / count);
}

/** ROSTER-10 */
function type(sample: LevelSample, index: number, trial: Trial): string | void {
  const hidden = whyTypesAreHidden(sample);
  const candidates = candidatesAmong(sample.selection.known, sample);
  if (hidden || index < 0 || candidates.length < 2) return hidden;
  const total = sum(candidates.map(({ weight }) => weight));
  const ask = (bin: string, candidate: RosterType): void =>
    trial(
      bin,
      sample.rosters.waves[index]!.leaders.includes(candidate),
      withModuloBias(candidate.weight / total, candidates, 1),
    );
  ask(
    'the lightest candidate',
    topBy(candidates, ({ weight }) => -weight),
  );
  ask(
    'the heaviest candidate',
    topBy(candidates, ({ weight }) => weight),
  );
  ask(
    'the dearest candidate',
    topBy(candidates, ({ cost }) => cost),
  );
}

const restsOn = ROSTER_CHAPTERS;
export const LEADER: Distribution<LevelSample>[] = [
  {
    name: 'leader-rate',
    rule: 'ROSTER-09',
    grade: 'documented',
    title: 'How often a level has a leader',
    restsOn,
    observe: leaders(rate),
  },
  {
    name: 'leader-type',
    rule: 'ROSTER-10',
    grade: 'documented',
    title: "The leader's type",
    restsOn,
    observe: leaders(type),
  },
  {
    name: 'leader-wave',
    rule: 'ROSTER-11',
    grade: 'inferred',
    title: "The leader's wave",
    restsOn,
    observe: leaders(wave),
  },
];
