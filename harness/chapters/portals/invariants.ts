import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Inspection } from '../../judge/inspection.js';
import { tookTime } from '../../judge/play/animations.js';
import { atText, breachAt, breachBy } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import { CHILD_MARKER } from '../../judge/play/origins.js';
import type { Play } from '../../judge/play/play.js';
import { anyOf } from '../../judge/values.js';
import { inspectBroods } from './children.js';
import { inspectPortalEnd } from './closing.js';
import { inspectChain } from './deadlines.js';
import { openBy, portalsOf, type Portal } from './portals.js';

function siteText({ family, row, column }: { family?: string; row?: number; column?: number }): string {
  return `${family} in row ${row}, column ${column}`;
}

/** In a trace, each started wave opens the portals that the level gives it. PORTAL-02 */
function inspectSites(play: Play, seen: Inspection): void {
  const waves = play.request?.waves;
  if (!waves || !play.logs('wave-started')) return;
  const sites = play.starts.flatMap((start, place) => waves[place]?.portals.map((site) => ({ ...site, start })) ?? []);
  const portals = play.all('portal-created');
  for (let place = 0; place < Math.max(sites.length, portals.length); place++) {
    const [site, portal] = [sites[place], portals[place]];
    const isAsGiven =
      site && portal && siteText(site) === siteText(portal) && play.isAbout(portal.time, site.start.time);
    seen.insist('PORTAL-02', isAsGiven === true, () => {
      const expected = site ? `${siteText(site)}, as wave ${site.start.wave} starts` : 'no more portals';
      const actual = portal ? `${siteText(portal)}, ${atText(portal)}` : 'none';
      return breachAt(portal ?? site!.start, `portal p${place + 1}`, expected, actual);
    });
    if (!isAsGiven) return;
  }
}

const typesText = (types: readonly string[]): string => types.toSorted().join(', ');

/** PORTAL-01 */
function inspectQueue({ where, slots, queue }: Portal, seen: Inspection): boolean {
  if (!slots || !queue?.queue) return true;
  const [expected, actual] = [typesText(slots), typesText(queue.queue)];
  return seen.insist('PORTAL-01', actual === expected, () => breachAt(queue, where, `a queue of ${expected}`, actual));
}

/** Each child uses up one of its family's slots. PORTAL-01 */
function inspectSlots({ where, slots, emissions = [] }: Portal, seen: Inspection): boolean {
  if (!slots) return true;
  const left = [...slots];
  return emissions.every((child, place) => {
    const { type } = child;
    const hasRoom = place < slots.length;
    const holds = seen.insist('PORTAL-01', hasRoom && (type === undefined || left.includes(type)), () => {
      const expected = hasRoom ? `one of the slots left: ${typesText(left)}` : `only ${slots.length} children`;
      return breachAt(child, where, expected, type ?? 'another');
    });
    if (type !== undefined) left.splice(left.indexOf(type), 1);
    return holds;
  });
}

/** PORTAL-03 */
function inspectOpening(play: Play, portal: Portal, seen: Inspection): void {
  const { created, where } = portal;
  const opened = openBy(portal);
  const holds = opened === undefined ? undefined : tookTime(play, 'portalOpening', created.time, opened);
  if (holds === undefined) return;
  seen.insist('PORTAL-03', holds, () => breachAt(created, where, 'an opening animation before any child', 'none'));
}

/** PORTAL-05, PORTAL-06 */
function inspectChild(play: Play, life: Life, seen: Inspection): void {
  const { marker, level } = life.created;
  if (marker !== undefined) {
    seen.insist('PORTAL-05', marker === CHILD_MARKER, () =>
      breachBy(life, life.created, `the marker ${CHILD_MARKER}, as a portal's child`, `the marker ${marker}`),
    );
  }
  if (level === undefined || play.level === undefined) return;
  const { lower, upper } = requestedLevels(play.game.settings, play.level);
  seen.insist('PORTAL-06', level === lower || level === upper, () =>
    breachBy(life, life.created, `zombie level ${anyOf([lower, upper])}`, `level ${level}`),
  );
}

export function inspectPortals(play: Play, seen: Inspection): void {
  inspectSites(play, seen);
  for (const life of play.lives) if (life.origin === 'portal') inspectChild(play, life, seen);
  inspectBroods(play, seen);
  for (const portal of portalsOf(play)) {
    inspectOpening(play, portal, seen);
    if (!inspectQueue(portal, seen) || !inspectSlots(portal, seen)) continue;
    const due = inspectChain(play, portal, seen);
    if (due) inspectPortalEnd(play, portal, due, seen);
  }
}
