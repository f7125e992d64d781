import type { PortalSite } from '../../../engine/battle/portal.js';
import { FAMILY_NAMES, type FamilyName } from '../../../engine/data/catalog.js';
import { ROWS } from '../../../engine/data/lawn.js';
import { drill, drillsOf, type Drill } from '../../drills/drill.js';
import { battle, FEW_DRAWS, inTurn, times, zombies } from '../../drills/exercises.js';
import { SLOWEST_TICK_RATE } from '../../judge/tolerance.js';
import { CHILD_LEVELS, FIRST_WAITS, PORTAL_DISTRIBUTIONS, PORTAL_INTERVALS, QUEUES } from './distributions.js';

/** Displayed levels whose zombie levels are 1.3, 2.8, 4.3 and 3.8. */
const LEVELS = [4, 19, 34, 29];
/** Past the life of a portal of the first wave. */
const ITS_LIFE = 90;

const siteAt = (place: number): PortalSite & { family: FamilyName } => ({
  family: inTurn(FAMILY_NAMES, place),
  row: inTurn(ROWS, place + Math.floor(place / 10)),
  column: 2 + (Math.floor(place / 5) % 6),
});
const portals = (count: number) => ({ ...zombies('tutorial'), portals: times(count, siteAt) });

export const drills: Drill[] = [
  drill(
    'PORTAL-02',
    'many',
    'Portals of every family shuffle their queues, draw their intervals and choose their levels',
    () => LEVELS.map((level) => battle([portals(30), {}], { world: 'modern', level, lifetime: 1, until: ITS_LIFE })),
    ...PORTAL_DISTRIBUTIONS,
  ),
  drill(
    'PORTAL-02',
    'first-waits',
    "A portal's first wait reaches past 10 seconds, as its interval does",
    () => times(8, () => battle([portals(40), {}], { world: 'modern', until: 12.5 })),
    FIRST_WAITS,
  ),
  drill('PORTAL-04', 'slow-opening', 'Children wait for a slow opening, and their deadlines chain all the same', () =>
    [14, 30].map((portalOpening) =>
      battle([portals(4), {}], { world: 'modern', animations: { portalOpening }, lifetime: 1, until: ITS_LIFE }),
    ),
  ),
  drill('PORTAL-06', 'every-level', "A child's level follows the displayed level", () =>
    [1, 11, 41, 52, 68, 91, 149].map((level) => battle([portals(2), {}], { world: 'modern', level, until: 40 })),
  ),
  drill('PORTAL-08', 'last-to-go', 'A portal blocks victory to the end of its closing, and so do its children', () => [
    battle([{}, portals(1)], { world: 'modern', animations: { portalClosing: 6 }, lifetime: 1, until: 120 }),
    battle([{ portals: [siteAt(0)] }, {}], { world: 'modern', until: 120 }),
  ]),

  drillsOf('portal.queue')(
    'PORTAL-01',
    'queue-alone',
    'A queue alone comes in any order',
    () => times(FEW_DRAWS, (place) => ({ family: inTurn(FAMILY_NAMES, place) })),
    QUEUES,
  ),
  drillsOf('portal.child')(
    'PORTAL-06',
    'child-alone',
    "A child's level alone is sometimes the upper one, and sometimes the lower",
    () => times(FEW_DRAWS, () => ({ level: 6 })),
    CHILD_LEVELS,
  ),
  drillsOf('portal.run')(
    'PORTAL-02',
    'life-alone',
    'A portal alone draws its first wait and its intervals',
    () => times(FEW_DRAWS, (place) => ({ ...siteAt(place), level: 4, until: ITS_LIFE, tickRate: SLOWEST_TICK_RATE })),
    FIRST_WAITS,
    PORTAL_INTERVALS,
  ),
];
