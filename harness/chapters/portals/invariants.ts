import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Range } from '../../../engine/random/draws.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Inspection } from '../../judge/inspection.js';
import { longestOf, tookTime } from '../../judge/play/animations.js';
import { breachAt, breachBy, momentAfter, rangeText, seconds } from '../../judge/play/breaches.js';
import type { Play } from '../../judge/play/play.js';
import { INTERVAL, logsForEach, portalsOf, type Portal } from './portals.js';

/** In a trace, each started wave opens the portals that the level gives it. */
function inspectSites(play: Play, seen: Inspection): void {
  if (!play.request?.waves || !play.logs('wave-started')) return;
  const siteText = ({ family, row, column }: { family?: string; row?: number; column?: number }): string =>
    `${family} in row ${row}, column ${column}`;
  const due = play.request.waves
    .slice(0, play.starts.length)
    .flatMap(({ portals }, place) => portals.map((site) => ({ site, start: play.starts[place]! })));
  const created = play.all('portal-created');
  for (let place = 0; place < Math.max(due.length, created.length); place++) {
    const [{ site, start } = {}, portal] = [due[place], created[place]];
    const holds =
      site !== undefined &&
      portal !== undefined &&
      siteText(site) === siteText(portal) &&
      play.isAbout(portal.time, start!.time);
    const breach = () =>
      breachAt(
        portal ?? start!,
        `portal p${place + 1}`,
        site ? `${siteText(site)}, as wave ${start!.wave} starts` : 'no more portals',
        portal ? `${siteText(portal)}, at ${seconds(portal.time)}` : 'none',
      );
    if (!seen.insist('PORTAL-02', holds, breach)) return;
  }
}

/** PORTAL-01 */
function inspectQueue({ where, slots, queue, emissions = [] }: Portal, seen: Inspection): boolean {
  if (!slots) return true;
  const sorted = (types: readonly string[]): string => types.toSorted().join(', ');
  if (
    queue?.queue &&
    !seen.insist('PORTAL-01', sorted(queue.queue) === sorted(slots), () =>
      breachAt(queue, where, `a queue of ${sorted(slots)}`, sorted(queue.queue!)),
    )
  )
    return false;
  const left = [...slots];
  return emissions.every((emission, place) => {
    const slot = emission.type === undefined ? 0 : left.indexOf(emission.type);
    const holds = seen.insist('PORTAL-01', slot >= 0 && place < slots.length, () =>
      breachAt(
        emission,
        where,
        place < slots.length ? `one of the slots left: ${sorted(left)}` : `only ${slots.length} children`,
        emission.type ?? 'another',
      ),
    );
    if (emission.type !== undefined) left.splice(slot, 1);
    return holds;
  });
}

/** Follows its deadline from child to child. Gives the last one, if all kept to theirs. PORTAL-02, PORTAL-03, PORTAL-04 */
function inspectChain(play: Play, portal: Portal, seen: Inspection): Range | undefined {
  const { created, where, openedAt, emissions } = portal;
  let due: Range = { min: created.time, max: created.time + INTERVAL.max };
  let rule: RuleId = 'PORTAL-02';
  const state = (moment: typeof created | NonNullable<typeof emissions>[number], since: Range): boolean => {
    const { deadline } = moment;
    if (deadline === undefined) return true;
    const holds = seen.insist(
      rule,
      play.isWithin(deadline, due, since.min === since.max && play.request ? -1.9 : 0),
      () =>
        breachAt(
          moment,
          where,
          `a deadline ${rangeText({ min: due.min - since.max, max: due.max - since.min })} after ${moment === created ? 'its creation' : 'the last'}`,
          `${seconds(deadline - since.max)} after it`,
        ),
    );
    due = { min: deadline, max: deadline };
    return holds;
  };
  if (!state(created, { min: created.time, max: created.time }) || !emissions) return undefined;

  for (const [place, emission] of emissions.entries()) {
    const { time } = emission;
    if (
      openedAt !== undefined &&
      !seen.insist('PORTAL-03', !play.isBefore(time, openedAt), () =>
        breachAt(emission, where, `no child until it has opened, at ${seconds(openedAt)}`, `one at ${seconds(time)}`),
      )
    )
      return undefined;
    // Those that fell due while it opened come one an update.
    const mayHaveWaited = !play.isBefore(openedAt ?? emissions[0]!.time, time, place + 1);
    const holds = !play.isBefore(time, due.min) && (mayHaveWaited || !play.isBefore(due.max, time));
    if (
      !seen.insist(rule, holds, () =>
        breachAt(emission, where, `child ${place + 1} at ${rangeText(due)}`, `at ${seconds(time)}`),
      )
    )
      return undefined;
    const slack = play.slack(time);
    const since =
      due.min === due.max
        ? due
        : { min: mayHaveWaited ? due.min : Math.max(due.min, time - slack), max: Math.min(due.max, time + slack) };
    due = { min: Math.min(since.min, since.max) + INTERVAL.min, max: Math.max(since.min, since.max) + INTERVAL.max };
    rule = mayHaveWaited && openedAt !== undefined ? 'PORTAL-04' : 'PORTAL-02';
    if (!state(emission, since)) return undefined;
  }
  return due;
}

/** PORTAL-07 */
function inspectClosing(play: Play, portal: Portal, due: Range, seen: Inspection): void {
  const { where, slots, emissions, closing, removed, openedAt } = portal;
  const [count, last] = [emissions!.length, closing ?? removed];
  const isEmpty = count >= (slots?.length ?? 4);
  const latest = Math.max(due.max, openedAt ?? emissions![0]?.time ?? Infinity);
  if (!isEmpty) {
    if (last)
      seen.insist(play.isBefore(last.time, due.min) ? 'PORTAL-07' : 'PORTAL-01', false, () =>
        breachAt(last, where, `all its ${slots?.length ?? 4} children before it closes`, `only ${count}`),
      );
    else if (play.isBefore(latest, play.end, count + 1))
      seen.insist('PORTAL-02', false, () =>
        breachAt(momentAfter(play, latest), where, `child ${count + 1} by ${seconds(latest)}`, 'none'),
      );
    return;
  }
  const isOverdue = logsForEach(play, 'portal-closing') && play.isBefore(latest, closing?.time ?? play.end, count + 1);
  if (last || isOverdue)
    seen.insist('PORTAL-07', !isOverdue && !play.isBefore(last!.time, due.min), () =>
      breachAt(
        last ?? momentAfter(play, latest),
        where,
        `closing at the deadline after its last child, ${rangeText(due)}`,
        last ? `at ${seconds(last.time)}` : 'no closing',
      ),
    );
  if (!closing || !logsForEach(play, 'portal-removed')) return;
  const isStuck = play.isBefore(closing.time + longestOf(play, 'portalClosing'), removed?.time ?? play.end);
  const holds = isStuck ? false : removed && tookTime(play, 'portalClosing', closing.time, removed.time);
  if (holds !== undefined)
    seen.insist('PORTAL-07', holds, () =>
      breachAt(
        removed ?? closing,
        where,
        'its removal when its closing animation ends',
        removed ? `after ${seconds(removed.time - closing.time)}` : 'none',
      ),
    );
}

/** PORTAL-05, PORTAL-06 */
function inspectChildren(play: Play, seen: Inspection): void {
  const levels = play.level === undefined ? undefined : requestedLevels(play.game.settings, play.level);
  for (const life of play.lives) {
    if (life.origin !== 'portal') continue;
    const { marker, level } = life.created;
    if (marker !== undefined)
      seen.insist('PORTAL-05', marker === -5, () =>
        breachBy(life, life.created, "the marker -5, as a portal's child", `the marker ${marker}`),
      );
    if (level === undefined || !levels) continue;
    seen.insist('PORTAL-06', level === levels.lower || level === levels.upper, () =>
      breachBy(
        life,
        life.created,
        `zombie level ${[...new Set([levels.lower, levels.upper])].join(' or ')}`,
        `level ${level}`,
      ),
    );
  }
}

export function inspectPortals(play: Play, seen: Inspection): void {
  inspectSites(play, seen);
  inspectChildren(play, seen);
  for (const portal of portalsOf(play)) {
    const { created, where, openedAt } = portal;
    const opens = openedAt ?? portal.emissions?.[0]?.time;
    const tookAWhile = opens === undefined ? undefined : tookTime(play, 'portalOpening', created.time, opens);
    if (tookAWhile !== undefined)
      seen.insist('PORTAL-03', tookAWhile, () =>
        breachAt(created, where, 'an opening animation before any child', 'none'),
      );
    const due = inspectQueue(portal, seen) ? inspectChain(play, portal, seen) : undefined;
    if (due) inspectClosing(play, portal, due, seen);
  }
}
