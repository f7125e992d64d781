import { PORTAL_COLUMN, PORTAL_COUNT } from '../../../engine/generation/modern.js';
import { restingOn, topBy } from '../../judge/statistics/distribution.js';
import {
  firstRows,
  firstWaves,
  repeats,
  firstChoice,
  spreadOf,
  wholeSubset,
  type Value,
} from '../interpolation/distributions.js';
import type { Designed } from '../level-sample.js';
import { MODERN_DESIGN } from './invariants.js';

/** Each event's count, and the column of one of its portals. */
export function portalSizes({ design, events, shown }: Designed): Value[] {
  return (design === MODERN_DESIGN ? events : []).flatMap(({ index, choices }) => [
    { parameter: PORTAL_COUNT, value: choices.length },
    { parameter: PORTAL_COLUMN, value: topBy(shown.waves[index]!.portals!, ({ row }) => -row).column },
  ]);
}

const ask = restingOn<Designed>('modern');
const counts = spreadOf(portalSizes, PORTAL_COUNT, (count) => `${count} in an event`);
const columns = spreadOf(portalSizes, PORTAL_COLUMN, (column) => `column ${column}`);

/** The gap is not among them, as it has one possible value at each level. */
export const MODERN_DISTRIBUTIONS = {
  firstWave: ask('portal-first-wave', 'MODERN-02', 'The wave of the first portal event', firstWaves(MODERN_DESIGN)),
  family: ask('portal-family', 'MODERN-01', "The first portal's family", firstChoice(MODERN_DESIGN)),
  subset: {
    ...ask('portal-subset', 'MODERN-01', 'How often a level shows its whole subset', wholeSubset(MODERN_DESIGN)),
    isByWave: false,
  },
  count: ask('portal-count', 'MODERN-03', 'How many portals an event has', counts),
  column: ask('portal-column', 'MODERN-03', "A portal's column", columns),
  rows: ask('portal-rows', 'MODERN-04', "The first portals' rows", firstRows(MODERN_DESIGN)),
  repeats: ask('portal-repeats', 'MODERN-08', 'How often the portal family repeats', repeats(MODERN_DESIGN)),
};
