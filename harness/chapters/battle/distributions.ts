import type { Play } from '../../judge/play/play.js';
import type { Distribution } from '../../judge/statistics/distribution.js';
import { INTERVALS } from '../clock/distributions.js';
import { THRESHOLDS } from '../health/distributions.js';
import { FREE_ROWS } from '../king/distributions.js';
import { PORTAL_DISTRIBUTIONS } from '../portals/distributions.js';
import { DISABLED_ROWS, ROWS_BY_TYPE } from '../rows/battle-distributions.js';
import { JITTER } from '../spawning/distributions.js';

/** How often things must happen in plays that have no finding. */
export const PLAY_DISTRIBUTIONS: readonly Distribution<Play>[] = [
  DISABLED_ROWS,
  ...ROWS_BY_TYPE,
  JITTER,
  FREE_ROWS,
  THRESHOLDS,
  INTERVALS,
  ...PORTAL_DISTRIBUTIONS,
];
