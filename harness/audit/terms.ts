import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import { ROW_DISTRIBUTIONS } from '../chapters/rows/distributions.js';
import { FALSE_ACCUSATION_BOUND, type Terms } from '../judge/statistics/verdicts.js';

export const AUDIT: Terms = {
  prefix: 'audit.',
  significance: FALSE_ACCUSATION_BOUND / (LEVEL_DISTRIBUTIONS.length + ROW_DISTRIBUTIONS.length),
  widestBlindSpot: 0.3,
};
