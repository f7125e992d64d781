// Follows a portal's deadline from child to child. PORTAL-02, PORTAL-03, PORTAL-04
import type { Range } from '../../../engine/random/draws.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Inspection } from '../../judge/inspection.js';
import { atText, breachAt, rangeText, seconds } from '../../judge/play/breaches.js';
import type { Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { exactly, giveOrTake } from '../../judge/play/uniform.js';
import { INTERVAL, openBy, type Emission, type Portal } from './portals.js';

/** Two deadlines of a trace owe nothing to its updates, so this takes back nearly all the slack for them. */
const BETWEEN_STATED = -1.9;

/** When the next deadline can fall, when the last one can have, and the rule that sets the one from the other. */
interface Wait {
  due: Range;
  since: Range;
  rule: RuleId;
}

const isExact = ({ min, max }: Range): boolean => min === max;

/** Holds a deadline that was reported to the wait. Gives when it is then due, or undefined after a breach. */
function inspectStated(
  play: Play,
  portal: Portal,
  moment: Moment & { deadline?: number },
  wait: Wait,
  seen: Inspection,
): Range | undefined {
  const { due, since, rule } = wait;
  const { deadline } = moment;
  if (deadline === undefined) return due;
  const links = isExact(since) && play.request ? BETWEEN_STATED : 0;
  const holds = seen.insist(rule, play.isWithin(deadline, due, links), () => {
    const allowed = rangeText({ min: due.min - since.max, max: due.max - since.min });
    const expected = `a deadline ${allowed} after ${moment === portal.created ? 'its creation' : 'the last'}`;
    return breachAt(moment, portal.where, expected, `${seconds(deadline - since.max)} after it`);
  });
  return holds ? exactly(deadline) : undefined;
}

/** Those that fell due while it opened come one an update. */
function mayHaveWaited(play: Play, portal: Portal, place: number): boolean {
  return !play.isBefore(openBy(portal)!, portal.emissions![place]!.time, place + 1);
}

/** PORTAL-03 */
function inspectOpenFor(play: Play, { where, openedAt }: Portal, child: Emission, seen: Inspection): boolean {
  if (openedAt === undefined) return true;
  return seen.insist('PORTAL-03', !play.isBefore(child.time, openedAt), () =>
    breachAt(child, where, `no child until it has opened, at ${seconds(openedAt)}`, `one ${atText(child)}`),
  );
}

function inspectChildTime(play: Play, portal: Portal, place: number, { due, rule }: Wait, seen: Inspection): boolean {
  const child = portal.emissions![place]!;
  const allowed = mayHaveWaited(play, portal, place) ? { min: due.min, max: Infinity } : due;
  return seen.insist(rule, play.isWithin(child.time, allowed), () =>
    breachAt(child, portal.where, `child ${place + 1} at ${rangeText(due)}`, atText(child)),
  );
}

/** An interval counts from the last deadline, which the child's own time narrows down unless it had to wait. */
function waitAfter(play: Play, portal: Portal, place: number, due: Range): Wait {
  const { time } = portal.emissions![place]!;
  const hasWaited = mayHaveWaited(play, portal, place);
  const shown = giveOrTake(time, play.slack(time));
  const narrowed = { min: hasWaited ? due.min : Math.max(due.min, shown.min), max: Math.min(due.max, shown.max) };
  const since = isExact(due) ? due : narrowed;
  return {
    due: { min: Math.min(since.min, since.max) + INTERVAL.min, max: Math.max(since.min, since.max) + INTERVAL.max },
    since,
    rule: hasWaited && portal.openedAt !== undefined ? 'PORTAL-04' : 'PORTAL-02',
  };
}

/** Gives the deadline after its last child, if the play shows them and all kept to theirs. */
export function inspectChain(play: Play, portal: Portal, seen: Inspection): Range | undefined {
  const { created, emissions } = portal;
  const first = { min: created.time, max: created.time + INTERVAL.max };
  let wait: Wait = { due: first, since: exactly(created.time), rule: 'PORTAL-02' };
  let due = inspectStated(play, portal, created, wait, seen);
  if (!emissions) return undefined;
  for (const [place, child] of emissions.entries()) {
    if (!due || !inspectOpenFor(play, portal, child, seen)) return undefined;
    if (!inspectChildTime(play, portal, place, { ...wait, due }, seen)) return undefined;
    wait = waitAfter(play, portal, place, due);
    due = inspectStated(play, portal, child, wait, seen);
  }
  return due;
}
