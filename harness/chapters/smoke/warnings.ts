// When a hole gives its alert and its roar.
import type { RuleId } from '../../../engine/rule-id.js';
import type { Inspection } from '../../judge/inspection.js';
import { atText, breachAt, momentAfter, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { isOwnClearing, showsClearings, type Clearing, type Round } from './rounds.js';

/** Seconds from a hole's start to its alert, and from a clearing to the next alert and roar. */
export const FIRST_ALERT = 3;
const NEXT_ALERT = 5;
const NEXT_ROAR = 8;
/** When the holes start is assumed, but it is no later than this. */
const LATEST_START = 15;

interface Warning {
  kind: 'alert' | 'roar';
  due: number;
  links: number;
  why: string;
}

/** It is there at its time, if the round lasted that long. */
function inspectWarning(
  play: Play,
  round: Round,
  rule: RuleId,
  { kind, due, links, why }: Warning,
  seen: Inspection,
): void {
  const entry = round[kind];
  if (!play.logs(`smoke-${kind}`) || (!entry && !play.isBefore(due, round.until, links + SCRIPTED))) return;
  seen.insist(rule, entry !== undefined && play.isAbout(entry.time, due, links), () =>
    breachAt(entry ?? momentAfter(play, due), round.where, `its ${kind} at ${seconds(due)}, ${why}`, atText(entry)),
  );
}

/** A clearing that is not logged would have brought an alert just before this roar. */
function mayFollowClearing({ all, isAbout }: Play, roar: Entry<'smoke-roar'>): boolean {
  return all('smoke-alert').some(
    ({ hole, time }) => hole === roar.hole && isAbout(time + NEXT_ROAR - NEXT_ALERT, roar.time),
  );
}

/** When the holes start is assumed, so the first roar is held to the alert. SMOKE-01 */
export function inspectFirstWarnings(play: Play, round: Round, seen: Inspection): void {
  const { hole, where, alert, roar, until } = round;
  const { startTime } = play.holes![hole]!;
  // Where clearings are not logged, a late roar may be that of a later round.
  const isEarly = alert && roar && roar.time - alert.time < startTime - FIRST_ALERT;
  if (!showsClearings(play) && (!isEarly || mayFollowClearing(play, roar))) return;
  // That the start time of a generated level is cut down to a whole number is only inferred.
  const links = play.request ? 1 : 1 + 1 / play.frame;
  if (alert) {
    const why = `its start time of ${startTime} s less the ${FIRST_ALERT} s to its alert`;
    const due = alert.time - FIRST_ALERT + startTime;
    inspectWarning(play, round, 'SMOKE-01', { kind: 'roar', due, links, why }, seen);
  } else if (roar) {
    const why = `${FIRST_ALERT} s after its start`;
    const due = roar.time - startTime + FIRST_ALERT;
    inspectWarning(play, round, 'SMOKE-01', { kind: 'alert', due, links, why }, seen);
  } else if (play.logs('smoke-alert') && play.isBefore(Math.max(startTime, FIRST_ALERT) + LATEST_START, until)) {
    seen.insist('SMOKE-01', false, () =>
      breachAt(momentAfter(play, startTime), where, 'an alert and a roar', 'neither'),
    );
  }
}

/** A log does not state an extra delay, so a late warning may have had one. */
function mayBeDelayed(play: Play, { alert, roar }: Round, { time, extra }: Clearing): boolean {
  if (extra !== undefined) return extra !== 0;
  const [first, wait] = alert ? [alert, NEXT_ALERT] : [roar, NEXT_ROAR];
  return !first || play.isBefore(0, first.time - time - wait, SCRIPTED);
}

/** SMOKE-06, SMOKE-07 */
export function inspectNextWarnings(play: Play, round: Round, clearing: Clearing, seen: Inspection): void {
  // What an extra delay puts off is assumed.
  if (!round.wasActive || mayBeDelayed(play, round, clearing)) return;
  const isOwn = isOwnClearing(play, round);
  if (!isOwn) seen.check('SMOKE-07');
  const rule = isOwn || round.alert || round.roar ? 'SMOKE-06' : 'SMOKE-07';
  const afterClearing = (kind: Warning['kind'], wait: number): Warning => {
    return { kind, due: clearing.time + wait, links: SCRIPTED, why: `${wait} s after the clearing` };
  };
  inspectWarning(play, round, rule, afterClearing('alert', NEXT_ALERT), seen);
  inspectWarning(play, round, rule, afterClearing('roar', NEXT_ROAR), seen);
}
