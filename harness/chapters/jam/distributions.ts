import { JAM_COUNT, JAM_TYPES, type Music } from '../../../engine/generation/jam.js';
import { chancesOf, recordDraw, recordRepeats } from '../../judge/statistics/chances.js';
import { restingOn, type Observer } from '../../judge/statistics/distribution.js';
import {
  firstWaves,
  gaps,
  repeats,
  firstChoice,
  spreadOf,
  wholeSubset,
  type Value,
} from '../interpolation/distributions.js';
import { outcomesOf } from '../interpolation/outcomes.js';
import type { Designed, LevelSample } from '../level-sample.js';
import { JAM_DESIGN } from './invariants.js';

/** The count shows only if the wave is too long to cap it, and cannot have bought the replacement type. JAM-08 */
export function jamSizes({ design, events, shown, level, rosters }: LevelSample): Value[] {
  return (design === JAM_DESIGN ? events : []).flatMap(({ index }) => {
    const { zombies, jam } = shown.waves[index]!;
    const mayBeBought = JAM_TYPES[jam as Music].some((type) => shown.types?.includes(type) ?? true);
    const isShown = !mayBeBought && zombies.length >= outcomesOf(JAM_COUNT, level).at(-1)!;
    return isShown ? [{ parameter: JAM_COUNT, value: rosters.waves[index]!.replaced[0]! }] : [];
  });
}

/** A replacement is the last instruction of its wave (JAM-09). JAM-07 */
const rapTypes: Observer<Designed> = ({ design, events, shown }, record) => {
  const raps = (design === JAM_DESIGN ? events : []).filter(({ choices }) => choices[0] === 'jam_rap');
  const types = raps.flatMap(({ index }) => shown.waves[index]!.zombies.at(-1)?.type ?? []);
  for (const type of types) recordDraw(record, type, chancesOf(JAM_TYPES.jam_rap));
  recordRepeats(record, types, chancesOf(JAM_TYPES.jam_rap));
};

/** The leader was last (ROSTER-10), so the first removal moves it, and it is as likely to end in one place as another. JAM-09 */
const movedLeaders: Observer = ({ design, events, shown, rosters }, record) => {
  for (const { index } of design === JAM_DESIGN ? events : []) {
    const [{ zombies }, { replaced }] = [shown.waves[index]!, rosters.waves[index]!];
    const place = zombies.findIndex(({ leader }) => leader);
    if (place < 0 || replaced.length === 0) continue;
    const [most, fewest] = [replaced[0]!, replaced.at(-1)!].map((count) => Math.max(1, zombies.length - count));
    const half = Math.floor(fewest! / 2);
    record('the first half of those that stay', place < half, { min: half / most!, max: half / fewest! });
  }
};

/** A level that is sure of a leader and shows none has lost it to Jam, in whichever wave with music it stood. JAM-09 */
const lostLeaders: Observer = ({ events, shown, rosters }, record) => {
  const led = shown.waves.findIndex(({ zombies }) => zombies.some(({ leader }) => leader));
  if (events.length === 0 || (led >= 0 && !events.some(({ index }) => index === led))) return;
  const chances = events.flatMap(({ index }) =>
    rosters.waves[index]!.replaced.map((count) => count / shown.waves[index]!.zombies.length),
  );
  record('the leader, if its wave has music', led < 0, { min: Math.min(...chances), max: Math.max(...chances) });
};

const ask = restingOn<Designed>('jam');
const askOfLevels = restingOn('jam');
export const countsOf = <Sample extends Designed>(read: (sample: Sample) => Value[]): Observer<Sample> =>
  spreadOf(read, JAM_COUNT, (count) => `${count} replaced`);

export const JAM_DISTRIBUTIONS = {
  firstWave: ask('jam-first-wave', 'JAM-06', 'The wave of the first Jam', firstWaves(JAM_DESIGN)),
  gap: ask('jam-gap', 'JAM-06', 'The gap between Jams', gaps(JAM_DESIGN)),
  music: ask('jam-music', 'JAM-04', "The first Jam's music", firstChoice(JAM_DESIGN)),
  subset: {
    ...ask('jam-subset', 'JAM-03', 'How often a level shows its whole subset', wholeSubset(JAM_DESIGN)),
    isByWave: false,
  },
  repeats: ask('jam-repeats', 'JAM-05', 'How often the music repeats', repeats(JAM_DESIGN)),
  rap: { ...ask('jam-rap', 'JAM-07', "Rap's replacement type", rapTypes), isByWave: false },
  count: askOfLevels('jam-count', 'JAM-08', 'How many zombies a Jam replaces', countsOf(jamSizes)),
};

const askOfLedLevels = restingOn('roster', 'jam');
/** These are for levels that are sure to have had a leader. */
export const LEADER_DISTRIBUTIONS = [
  askOfLedLevels('moved-leader', 'JAM-09', 'Where a removal moves the leader', movedLeaders),
  askOfLedLevels('lost-leader', 'JAM-09', 'How often a Jam removes the leader', lostLeaders),
];
