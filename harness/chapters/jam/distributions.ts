import { JAM_COUNT, JAM_TYPES, type Music } from '../../../engine/generation/jam.js';
import { restingOn, type LevelSample } from '../../audit/distribution.js';
import { firstChoice, firstWaves, gaps, repeats, spreadOf, type Value } from '../interpolation/distributions.js';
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

const ask = restingOn('jam');
const counts = spreadOf(jamSizes, JAM_COUNT, (count) => `${count} replaced`);

export const JAM_DISTRIBUTIONS = [
  ask('jam-first-wave', 'JAM-06', 'The wave of the first Jam', firstWaves(JAM_DESIGN)),
  ask('jam-gap', 'JAM-06', 'The gap between Jams', gaps(JAM_DESIGN)),
  ask('jam-music', 'JAM-04', "The first Jam's music", firstChoice(JAM_DESIGN)),
  ask('jam-repeats', 'JAM-05', 'How often the music repeats', repeats(JAM_DESIGN)),
  ask('jam-count', 'JAM-08', 'How many zombies a Jam replaces', counts),
];
