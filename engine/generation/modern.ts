import { FAMILY_NAMES, type FamilyName } from '../data/catalog.js';
import { F } from '../float32.js';
import { pick, upTo } from '../random/draws.js';
import type { Stream, Streams } from '../random/stream.js';
import { interpolate, range, type Parameter } from './interpolation.js';
import { drawEventRows, scheduleEvents, type Schedule, type Scheduled } from './schedule.js';

export interface PortalEvent {
  wave: number;
  family: FamilyName;
  portals: { row: number; column: number }[];
}

const levels = range(1, 30);
export const MODERN_SCHEDULE: Schedule = {
  firstIndex: { rule: 'MODERN-02', name: 'first event', levels, low: range(4), high: range(2, 3) },
  subsetSize: { rule: 'MODERN-01', name: 'subset size', levels, low: range(1), high: range(4) },
  gap: { rule: 'MODERN-02', name: 'gap', levels, low: range(4), high: range(2) },
};
export const PORTAL_COUNT: Parameter = {
  rule: 'MODERN-03',
  name: 'portal count',
  levels,
  low: range(1),
  high: range(3, 4),
};
export const PORTAL_COLUMN: Parameter = {
  rule: 'MODERN-03',
  name: 'portal column',
  levels,
  low: range(8),
  high: range(5, 6),
};
const DROPPED: readonly Parameter[] = [
  { rule: 'MODERN-06', name: 'dropped zombie count', levels, low: range(1, 2), high: range(3, 4) },
  { rule: 'MODERN-06', name: 'dropped list start', levels, low: range(0), high: range(0) },
  { rule: 'MODERN-06', name: 'dropped list end', levels, low: range(0), high: range(3) },
];

/** QUIRK: small draws select the end of the list. MODERN-01, MODERN-07, MODERN-09 */
export function drawFamilies(size: number, designer: Stream): FamilyName[] {
  const left = [...FAMILY_NAMES];
  const subset: FamilyName[] = [];
  while (subset.length < size) {
    const fraction = upTo(designer, 1, 'MODERN-07', 'subset pick');
    const index = Math.max(0, left.length - 1 - Math.floor(F(fraction * left.length)));
    subset.push(...left.splice(index, 1));
  }
  return subset;
}

/** QUIRK: three more values are interpolated for each portal, and then dropped. MODERN-06 */
function placePortal(row: number, level: number, global: Stream): { row: number; column: number } {
  const column = interpolate(PORTAL_COLUMN, level, global);
  for (const parameter of DROPPED) interpolate(parameter, level, global);
  return { row, column };
}

/** MODERN-03, MODERN-05, MODERN-08 */
export function planPortals(
  level: number,
  waveCount: number,
  { designer, global }: Streams<'designer' | 'global'>,
): Scheduled<FamilyName, PortalEvent> {
  const rowsLeft: number[] = [];
  const chooseSubset = (size: number): FamilyName[] => drawFamilies(size, designer);
  return scheduleEvents(MODERN_SCHEDULE, level, waveCount, global, chooseSubset, (wave, subset) => {
    designer.wave = wave;
    const family = pick(designer, subset, 'MODERN-08', 'portal family');
    const count = interpolate(PORTAL_COUNT, level, global);
    const rows = drawEventRows(rowsLeft, count, designer, 'MODERN-04');
    return { wave, family, portals: rows.map((row) => placePortal(row, level, global)) };
  });
}
