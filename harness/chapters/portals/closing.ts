// A portal closes at the deadline after its last child, and is removed when that animation ends.
import type { Range } from '../../../engine/random/draws.js';
import type { Inspection } from '../../judge/inspection.js';
import { longestOf, tookTime } from '../../judge/play/animations.js';
import { afterText, atText, breachAt, momentAfter, rangeText, seconds } from '../../judge/play/breaches.js';
import type { Play } from '../../judge/play/play.js';
import { childCountOf, logsForEach, openBy, type Portal } from './portals.js';

/** The last time at which it can act on a deadline, which may have passed while it opened. */
function latestFor(portal: Portal, due: Range): number {
  return Math.max(due.max, openBy(portal) ?? Infinity);
}

/** PORTAL-01, PORTAL-02, PORTAL-07 */
function inspectUnfinished(play: Play, portal: Portal, due: Range, seen: Inspection): void {
  const { where, emissions, closing, removed } = portal;
  const [count, end, latest] = [emissions!.length, closing ?? removed, latestFor(portal, due)];
  if (end) {
    seen.insist(play.isBefore(end.time, due.min) ? 'PORTAL-07' : 'PORTAL-01', false, () =>
      breachAt(end, where, `all its ${childCountOf(portal)} children before it closes`, `only ${count}`),
    );
  } else if (play.isBefore(latest, play.end, count + 1)) {
    seen.insist('PORTAL-02', false, () =>
      breachAt(momentAfter(play, latest), where, `child ${count + 1} by ${seconds(latest)}`, 'none'),
    );
  }
}

/** PORTAL-07 */
function inspectClosingTime(play: Play, portal: Portal, due: Range, seen: Inspection): void {
  const { where, emissions, closing, removed } = portal;
  const [end, latest] = [closing ?? removed, latestFor(portal, due)];
  const isOverdue =
    logsForEach(play, 'portal-closing') && play.isBefore(latest, closing?.time ?? play.end, emissions!.length + 1);
  if (!end && !isOverdue) return;
  const expected = `closing at the deadline after its last child, ${rangeText(due)}`;
  seen.insist('PORTAL-07', !isOverdue && !play.isBefore(end!.time, due.min), () =>
    breachAt(end ?? momentAfter(play, latest), where, expected, atText(end, 'no closing')),
  );
}

/** PORTAL-07 */
function inspectRemoval(play: Play, { where, closing, removed }: Portal, seen: Inspection): void {
  if (!closing || !logsForEach(play, 'portal-removed')) return;
  const isStuck = play.isBefore(closing.time + longestOf(play, 'portalClosing'), removed?.time ?? play.end);
  const holds = isStuck ? false : removed && tookTime(play, 'portalClosing', closing.time, removed.time);
  if (holds === undefined) return;
  seen.insist('PORTAL-07', holds, () =>
    breachAt(
      removed ?? closing,
      where,
      'its removal when its closing animation ends',
      afterText(removed, closing.time),
    ),
  );
}

/** `due` is the deadline after the last child that was seen. */
export function inspectPortalEnd(play: Play, portal: Portal, due: Range, seen: Inspection): void {
  if (portal.emissions!.length < childCountOf(portal)) return inspectUnfinished(play, portal, due, seen);
  inspectClosingTime(play, portal, due, seen);
  inspectRemoval(play, portal, seen);
}
