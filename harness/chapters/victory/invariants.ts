import type { Inspection } from '../../judge/inspection.js';
import { ERASURE_SECONDS, longestOf } from '../../judge/play/animations.js';
import type { Life } from '../../judge/play/lives.js';
import { breachAt, breachBy, momentAfter, seconds, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { aliveUntil, isKing, mayLeaveAlive } from '../../judge/play/zombies.js';
import { ADVANCE_LINKS } from '../clock/advance.js';
import { spansOf } from '../clock/spans.js';
import { isUpset } from '../health/invariants.js';
import { requestsIn } from '../next-wave/requests.js';
import { INTERVAL, logsForEach, portalsOf } from '../portals/portals.js';
import { standingOf } from './blocking.js';

/** WIN-02 */
function inspectClockFinished(play: Play, won: Entry<'won'>, seen: Inspection): void {
  const last = spansOf(play).at(-1);
  const insist = (holds: boolean, actual: string): unknown =>
    seen.insist('WIN-02', holds, () => breachAt(won, 'the victory', 'a wave clock that has finished', actual));
  if (last && !last.isFinal) {
    // Where the level's number gives the count of waves, a game that ends sooner may have planned fewer.
    const isPlanned = play.request !== undefined || play.isBefore(won.time, Math.min(last.gate.min, last.start + 4));
    if (isPlanned) insist(false, `one at wave ${last.wave} of ${play.plan!.waveCount}`);
    else
      seen.insist('PLAN-03', false, () =>
        breachAt(won, 'the victory', `${play.plan!.waveCount} waves first`, `${last.wave} waves`),
      );
  } else if (play.logs('finished')) {
    insist(
      play.all('finished').some(({ time }) => !play.isBefore(won.time, time)),
      'one that has not',
    );
  } else if (last) {
    const earliest = Math.min(last.unhurried.min, ...requestsIn(play, last).windows.map(({ min }) => min));
    if (play.isBefore(last.start, earliest))
      insist(!play.isBefore(won.time, earliest), `one only ${seconds(won.time - last.start)} into its final wave`);
    if (!play.request) seen.check('PLAN-03');
  }
}

/** WIN-03 to WIN-07, PORTAL-05 */
function inspectSurvivor(play: Play, life: Life, won: Entry<'won'>, seen: Inspection): boolean {
  if (!play.isBefore(won.time, life.endedAt) || life.created.time > won.time || life.created.zombie === undefined)
    return true;
  const { blocks, rule, since } = standingOf(play, life);
  if (!blocks || !play.logs('died') || (life.first.changed && !play.isBefore(since, won.time))) return true;
  const isSeenAlive = play.isBefore(won.time, aliveUntil(play, life));
  if (!isSeenAlive && (mayLeaveAlive(play, life) || play.request)) return true;
  // Where removals are not logged, that a zombie leaves only by dying is a convention of ours.
  const expected = `no victory while it is on the board${isSeenAlive ? '' : ' (log "removed" to make this certain)'}`;
  for (const broken of rule === 'PORTAL-05' ? (['WIN-03', rule] as const) : [rule])
    seen.suppose(broken, isSeenAlive ? [] : ['BATTLE-03'], false, () => breachBy(life, won, expected, 'a victory'));
  return false;
}

/** PORTAL-08 */
function inspectPortalsGone(play: Play, won: Entry<'won'>, seen: Inspection): void {
  for (const { where, created, emissions = [], closing, removed, slots } of portalsOf(play)) {
    const soonest = Math.max(created.time + INTERVAL.min * (slots?.length ?? 0), closing?.time ?? 0);
    const isGone = logsForEach(play, 'portal-removed')
      ? removed !== undefined && !play.isBefore(won.time, removed.time)
      : !play.isBefore(won.time, soonest);
    seen.insist('PORTAL-08', isGone, () =>
      breachAt(won, where, 'no victory until it is removed', `a victory after ${emissions.length} of its children`),
    );
  }
}

/** From when it surely blocks no more. That the dead block until they are erased is assumed, so that is the latest. */
function clearOf(play: Play, life: Life): number {
  const { erased, removed, died } = life.first;
  const death = longestOf(play, 'death');
  const gone = erased?.time ?? Math.min(removed?.time ?? Infinity, (died?.time ?? Infinity) + death) + ERASURE_SECONDS;
  const { blocks, since } =
    life.endedAt === Infinity || life.asked.conditions ? standingOf(play, life) : { blocks: true, since: 0 };
  return blocks === false ? Math.min(gone, since) : gone;
}

/** The level is won once nothing is in the way. That no other grid item blocks is assumed. WIN-02, WIN-05, WIN-06, WIN-07 */
function inspectDelay(play: Play, won: Entry<'won'> | undefined, seen: Inspection): void {
  const last = spansOf(play).at(-1);
  if (
    !last?.isFinal ||
    isUpset(seen, last.wave) ||
    !play.logs('created') ||
    play.isJoinedLate ||
    play.holes?.length ||
    play.pipes?.length
  )
    return;
  const portals = portalsOf(play);
  if (
    (play.world ?? 'modern') === 'modern' &&
    !play.request &&
    (!play.logs('portal-created') || portals.length < play.all('portal-created').length)
  )
    return;
  const moments = [
    last.advance?.time ?? last.unhurried.max,
    ...portals.map(({ removed }) => removed?.time ?? Infinity),
    ...play.lives.map((life) => clearOf(play, life)),
  ];
  const clear = moments.reduce((latest, time) => Math.max(latest, time));
  const isLate = play.isBefore(clear, play.end, ADVANCE_LINKS + 1);
  if (!isLate && (!won || clear === Infinity)) return;
  const exempt = play.lives
    .filter(({ endedAt }) => endedAt > clear)
    .map((life) => standingOf(play, life))
    .filter(({ blocks }) => blocks === false);
  seen.insistAmong([...exempt.map(({ rule }) => [rule, true] as const), ['WIN-02', true]], !isLate, () => ({
    // When an unreported clock finished is worked out from the rules of the clock.
    restsOn: last.advance ? undefined : ['CLOCK-02', 'CLOCK-03', 'CLOCK-04'],
    ...breachAt(
      won ?? momentAfter(play, clear),
      'the victory',
      `by ${seconds(clear)}, when the clock had finished and nothing blocked`,
      won ? `at ${seconds(won.time)}` : `none by ${seconds(play.end)}`,
    ),
  }));
}

/** Each zombie that outlasts the clock, and is not followed by a victory, bears out the rule that makes it block. */
function noteBlockers(play: Play, seen: Inspection): void {
  const last = spansOf(play).at(-1);
  if (!last?.isFinal) return;
  const finished = last.advance?.time ?? last.unhurried.max;
  const [latest, runnerUp] = play.lives
    .filter((life) => !isKing(life))
    .sort((a, b) => (a.endedAt === b.endedAt ? 0 : b.endedAt - a.endedAt));
  const alone = Math.max(finished, runnerUp?.endedAt ?? 0);
  const standing = latest && standingOf(play, latest);
  if (standing?.blocks && play.isBefore(alone, Math.min(play.end, aliveUntil(play, latest!))))
    seen.check(standing.rule, 'WIN-03');
}

export function inspectVictory(play: Play, seen: Inspection): void {
  if (!play.logs('won')) return;
  const [won] = play.all('won');
  if (won) {
    inspectClockFinished(play, won, seen);
    play.lives.every((life) => inspectSurvivor(play, life, won, seen));
    inspectPortalsGone(play, won, seen);
  }
  noteBlockers(play, seen);
  inspectDelay(play, won, seen);
}
