import { JAM_COUNT, musicCandidates } from '../../../engine/generation/jam.js';
import type { Instruction } from '../../../engine/generation/level.js';
import { times } from '../../drills/exercises.js';
import { recordChoice } from '../../judge/statistics/chances.js';
import type { Distribution, Recorder } from '../../judge/statistics/distribution.js';
import {
  everyLevelUpTo,
  levelPoll,
  levels,
  often,
  poll,
  readFrom,
  type Answered,
  type Poll,
} from '../../polls/poll.js';
import { ofAllEvents } from '../interpolation/distributions.js';
import { designedIn, type Designed } from '../level-sample.js';
import { countsOf, JAM_DISTRIBUTIONS, LEADER_DISTRIBUTIONS } from './distributions.js';
import { jamAsLevel } from './invariants.js';

/** Here the number replaced is at its most uneven (INTERP-03), and the schedule is at its high end. */
export const MIDDLE_JAM = levels('eighties', 24);

/** Even waves of basic zombies, so that every replacement shows. */
const PLAIN = { ZombieTypeCount: 0, StartingPoints: 1000, BasePointIncrementPerWave: 0, BasePointIncrementPerLevel: 0 };
/** Many events in one level. */
export const LONG_JAM = { ...PLAIN, MinWaveCount: 30, MaxWaveCount: 30 };
const LED_JAM = {
  ...PLAIN,
  MinWaveCount: 5,
  MaxWaveCount: 5,
  LeaderProbability: 1,
  WealthGodProbability: 0,
  LeaderMinWaveCost: 0,
};
const CANDIDATES = ['a', 'b', 'c', 'd', 'e'];
/** Each has a level of its own, by which its removal shows. There are more than a Jam replaces. */
const WAVE = times(8, (place): Instruction => ({ type: 'eighties', level: place + 1, leader: false }));
const isReplacement = ({ type }: { type: string }): boolean => type !== WAVE[0]!.type;

function recordRemovals(record: Recorder, zombies: readonly Instruction[]): void {
  const places = WAVE.map(({ level }) => level);
  const removed = places.filter((place) => !zombies.some((zombie) => zombie.level === place && !isReplacement(zombie)));
  if (removed.length > 0) recordChoice(record, removed, places, (place) => `zombie ${place}`);
}

const REMOVALS = ['removals', 'JAM-09', 'Which zombies a Jam removes'] as const;
const { firstWave, gap, subset, repeats, rap, count } = JAM_DISTRIBUTIONS;
const music = ofAllEvents(JAM_DISTRIBUTIONS.music, 'Which music a level has');

const applied = ({ input, output }: Answered<'jam.apply'>): Designed => designedIn(jamAsLevel(input, output)!);
const appliedCounts = countsOf(({ shown, events }: Designed) =>
  events.map(({ index }) => ({
    parameter: JAM_COUNT,
    value: shown.waves[index]!.zombies.filter(isReplacement).length,
  })),
);
const ofApplied = (...others: Distribution<Designed>[]): Distribution<Answered<'jam.apply'>>[] =>
  [firstWave, gap, { ...count, observe: appliedCounts }, ...others].map((each) => readFrom(applied, each));
const waves = times(30, () => WAVE);

export const polls: Poll[] = [
  levelPoll('early-jam', { questions: levels('eighties', 1) }, firstWave, count),
  levelPoll('first-metal', { questions: levels('eighties', 7) }, music),
  levelPoll(
    'middle-jam',
    { questions: MIDDLE_JAM, fewest: 12, sharper: { settings: LONG_JAM, fewest: 4 } },
    firstWave,
    gap,
    music,
    repeats,
    rap,
  ),
  levelPoll('growing-jam', everyLevelUpTo('eighties', 16), repeats),
  levelPoll('late-jam', { questions: levels('eighties', 51) }, count),
  levelPoll('long-jam', { questions: [{ ...MIDDLE_JAM[0]!, settings: LONG_JAM }] }, subset),
  levelPoll(
    'led-jam',
    { questions: [{ world: 'eighties', level: 36, settings: LED_JAM }], rarest: 0.05 },
    ...LEADER_DISTRIBUTIONS,
  ),
  poll(
    'subset.pick',
    'two-of-five',
    { questions: [{ candidates: CANDIDATES, size: 2 }] },
    often('candidates', 'JAM-04', 'How often each candidate is chosen', ({ output }, record) =>
      recordChoice(record, output.subset, CANDIDATES),
    ),
  ),
  poll(
    'jam.music',
    'first-metal',
    { questions: [{ level: 7 }] },
    often(music.name, music.rule, music.title, ({ input, output }, record) =>
      recordChoice(record, output.subset, musicCandidates(input.level)),
    ),
  ),
  poll(
    'jam.replace',
    'half',
    { questions: [{ zombies: WAVE, type: 'eighties_punk', count: WAVE.length / 2 }] },
    often(...REMOVALS, ({ output }, record) => recordRemovals(record, output.zombies)),
  ),
  poll('jam.apply', 'early', { questions: [{ level: 1, waves }] }, ...ofApplied(music)),
  poll(
    'jam.apply',
    'late',
    { questions: [{ level: 51, waves }] },
    ...ofApplied(subset, repeats, rap),
    often(...REMOVALS, ({ output }, record) => output.waves.forEach((zombies) => recordRemovals(record, zombies))),
  ),
];
