// What the children alone show of their portal, in a log that says whose each is and nothing more of it.
import { groups } from 'd3-array';
import type { Inspection } from '../../judge/inspection.js';
import { breachAt, breachBy, seconds } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import { INTERVAL } from './portals.js';

function areAmong(types: readonly string[], slots: readonly string[]): boolean {
  const left = [...slots];
  return types.every((type) => left.includes(type) && left.splice(left.indexOf(type), 1));
}

/** PORTAL-01, PORTAL-02, PORTAL-08 */
function inspectBrood(play: Play, brood: readonly Life[], size: number, seen: Inspection): void {
  const [first, last] = [brood[0]!, brood.at(-1)!];
  const where = `portal ${first.portal}`;
  const types = brood.flatMap(({ type }) => type ?? []);
  const isFamily = [...play.game.catalog.portalFamilies.values()].some((slots) => areAmong(types, slots));
  if (types.length > 1)
    seen.insist('PORTAL-01', isFamily, () =>
      breachAt(last.created, where, "children from one family's slots", types.join(', ')),
    );

  brood.slice(1).every((child, place) => {
    const [before, { time }] = [brood[place]!.created.time, child.created];
    // Those that fell due while the portal opened come late, and so the next may come soon after.
    const mayHaveWaited = !play.isBefore(first.created.time, before, place);
    const holds =
      !play.isBefore(before + INTERVAL.max, time) && (mayHaveWaited || !play.isBefore(time, before + INTERVAL.min));
    return seen.insist('PORTAL-02', holds, () =>
      breachBy(
        child,
        child.created,
        `${INTERVAL.min} to ${INTERVAL.max} s after the last child of ${where}`,
        `after ${seconds(time - before)}`,
      ),
    );
  });

  const [won] = play.all('won');
  if (won)
    seen.insist('PORTAL-08', brood.length === size, () =>
      breachAt(won, where, 'no victory until it is removed', `a victory after ${brood.length} of its children`),
    );
}

export function inspectBroods(play: Play, seen: Inspection): void {
  const sizes = new Set([...play.game.catalog.portalFamilies.values()].map(({ length }) => length));
  const children = play.lives.filter(({ origin }) => origin === 'portal');
  const areAllNamed = children.every(({ created }) => created.portal !== undefined);
  if (play.request || play.logs('portal-created') || play.isJoinedLate || sizes.size > 1 || !areAllNamed) return;
  const [size = 0] = sizes;
  // An ID may be used again once its portal is empty.
  for (const [, own] of groups(children, ({ portal }) => portal))
    for (let from = 0; size > 0 && from < own.length; from += size)
      inspectBrood(play, own.slice(from, from + size), size, seen);
}
