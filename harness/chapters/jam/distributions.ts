import { JAM_COUNT, JAM_TYPES, type Music } from '../../../engine/generation/jam.js';
import { restingOn, type Designed, type LevelSample, type Observer } from '../../audit/distribution.js';
import { chancesOf, recordDraw } from '../../polls/chances.js';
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
  for (const { index, choices } of design === JAM_DESIGN ? events : []) {
    const last = shown.waves[index]!.zombies.at(-1);
    if (choices[0] === 'jam_rap' && last) recordDraw(record, last.type, chancesOf(JAM_TYPES.jam_rap));
  }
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

/** Too few levels have a leader in a wave with music for an audit to count them. */
export const MOVED_LEADERS = restingOn('roster', 'jam')(
  'leader',
  'JAM-09',
  'Where a removal moves the leader',
  movedLeaders,
);
