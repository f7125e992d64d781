import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { INTERVAL, portalsOf, type Portal } from './portals.js';

function portalOf({ play, finding }: Clue): Portal | undefined {
  return portalsOf(play).findLast(({ where, created }) => where === finding.where && created.line! <= finding.line!);
}

/** Whether its last child is out by then. */
const isEmptyAt = ({ emissions = [], slots = [] }: Portal, time: number): boolean =>
  emissions.length >= slots.length && emissions.at(-1)!.time <= time;

export const signs: Sign[] = [
  sign('queue-without-duplicates', ['PORTAL-01', 'PORTAL-07'], (clue) => {
    const { queue, emissions, slots } = portalOf(clue) ?? {};
    const types = queue?.queue ?? emissions?.map(({ type }) => type) ?? [];
    return types.length === new Set(slots).size && new Set(types).size === types.length;
  }),
  shares('queue-not-shuffled', 'portal-queue', { "child 1 is the first of the family's slots left": 1 }),
  shares('first-child-after-whole-interval', 'portal-first-wait', { '0 to 5 s': 0, '5 to 10 s': 0 }),
  sign(
    'interval-from-emission',
    ['PORTAL-04', 'PORTAL-02'],
    ({ entry, play }) =>
      entry?.event === 'portal-emitted' &&
      entry.deadline !== undefined &&
      play.isWithin(entry.deadline - entry.time, INTERVAL, -2),
    2,
  ),
  sign(
    'child-in-the-wave',
    ['PORTAL-05', 'RUSH-02'],
    ({ life, play }) =>
      life?.origin === 'portal' &&
      life.created.marker === (play.starts.findLast(({ index }) => index < life.created.index)?.wave ?? 0) - 1,
  ),
  sign('closes-with-last-child', ['PORTAL-07'], (clue) => {
    const portal = portalOf(clue);
    return (
      portal?.closing !== undefined &&
      isEmptyAt(portal, portal.closing.time) &&
      clue.play.isAbout(portal.closing.time, portal.emissions!.at(-1)!.time)
    );
  }),
  sign(
    'empty-portal-stops-blocking',
    ['PORTAL-08'],
    (clue) => {
      const portal = portalOf(clue);
      return portal !== undefined && isEmptyAt(portal, clue.finding.time!);
    },
    2,
  ),
];
