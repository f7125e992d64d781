import type { Distribution } from '../judge/statistics/distribution.js';
import { DINO_DISTRIBUTIONS, dinosaurSizes } from './dinosaur/distributions.js';
import { PLANT_FOOD } from './food/distributions.js';
import { interpolationDistributions } from './interpolation/distributions.js';
import { JAM_DISTRIBUTIONS, jamSizes } from './jam/distributions.js';
import type { LevelSample } from './level-sample.js';
import { MODERN_DISTRIBUTIONS, portalSizes } from './modern/distributions.js';
import { ROSTER_DISTRIBUTIONS } from './roster/distributions.js';
import { UPPER_LEVEL } from './strength/distributions.js';

const DESIGNED = [JAM_DISTRIBUTIONS, DINO_DISTRIBUTIONS, MODERN_DISTRIBUTIONS].flatMap((each) =>
  Object.values<Distribution<LevelSample>>(each),
);

const byWave = (distribution: Distribution<LevelSample>): Distribution<LevelSample> => ({
  isByWave: true,
  ...distribution,
});

/** What an audit asks of whole levels. A fault in the interpolation would show in every designer. */
export const LEVEL_DISTRIBUTIONS: readonly Distribution<LevelSample>[] = [
  ...ROSTER_DISTRIBUTIONS,
  byWave(UPPER_LEVEL),
  PLANT_FOOD,
  ...Object.values(
    interpolationDistributions((sample) => [jamSizes, dinosaurSizes, portalSizes].flatMap((read) => read(sample))),
  ).map(byWave),
  ...DESIGNED.map((distribution) => byWave({ ...distribution, follows: 'INTERP-03' })),
];
