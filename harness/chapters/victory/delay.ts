// A level is won as soon as nothing is in the way.
import type { RuleId } from '../../../engine/rule-id.js';
import type { Inspection, Suspect } from '../../judge/inspection.js';
import { atText, breachAt, momentAfter, seconds } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { erasedBy, isKing, watchedUntil } from '../../judge/play/zombies.js';
import { ADVANCE_LINKS, spansOf } from '../clock/spans.js';
import { isUpset } from '../health/invariants.js';
import { portalsOf } from '../portals/portals.js';
import { standingOf } from './blocking.js';

/** When an unreported clock finished is worked out from these. */
const RULES_OF_THE_CLOCK: readonly RuleId[] = ['CLOCK-02', 'CLOCK-03', 'CLOCK-04'];

/** When the clock had surely finished. Undefined if the play does not reach the final wave. */
function finishedBy(play: Play): number | undefined {
  const last = spansOf(play).at(-1);
  return last?.isFinal ? (last.advance?.time ?? last.unhurried.max) : undefined;
}

/** From when it surely blocks no more. That the dead block until they are erased is assumed, so that is the latest. */
function clearOf(play: Play, life: Life): number {
  const gone = life.first.erased?.time ?? erasedBy(play, life);
  if (life.endedAt < Infinity && !life.asked.conditions) return gone;
  const { blocks, since } = standingOf(play, life);
  return blocks === false ? Math.min(gone, since) : gone;
}

/** That no grid item but a portal blocks is assumed. */
function showsAllBlockers(play: Play): boolean {
  if (!play.logs('created') || play.isJoinedLate || play.holes?.length || play.pipes?.length) return false;
  const mayHavePortals = !play.request && (play.world ?? 'modern') === 'modern';
  const showsPortals = play.logs('portal-created') && portalsOf(play).length === play.all('portal-created').length;
  return !mayHavePortals || showsPortals;
}

function boardClearBy(play: Play, finished: number): number {
  const portalsGone = portalsOf(play).map(({ removed }) => removed?.time ?? Infinity);
  return play.lives.reduce((latest, life) => Math.max(latest, clearOf(play, life)), Math.max(finished, ...portalsGone));
}

/** WIN-02, WIN-05, WIN-06, WIN-07 */
export function inspectDelay(play: Play, won: Moment | undefined, seen: Inspection): void {
  const finished = finishedBy(play);
  if (finished === undefined || isUpset(seen, play.plan!.waveCount) || !showsAllBlockers(play)) return;
  const clear = boardClearBy(play, finished);
  const isLate = play.isBefore(clear, play.end, ADVANCE_LINKS + 1);
  if (!isLate && (!won || clear === Infinity)) return;
  const exemptions = play.lives
    .filter(({ endedAt }) => endedAt > clear)
    .map((life) => standingOf(play, life))
    .flatMap(({ blocks, rule }): Suspect[] => (blocks === false ? [[rule, true]] : []));
  seen.insistAmong([...exemptions, ['WIN-02', true]], !isLate, () => {
    const expected = `by ${seconds(clear)}, when the clock had finished and nothing blocked`;
    const actual = atText(won, `none by ${seconds(play.end)}`);
    const restsOn = spansOf(play).at(-1)!.advance ? undefined : RULES_OF_THE_CLOCK;
    return { restsOn, ...breachAt(won ?? momentAfter(play, clear), 'the victory', expected, actual) };
  });
}

/** A zombie that outlasts the clock and all the others, with no victory, bears out the rule that makes it block. */
export function noteLastBlocker(play: Play, seen: Inspection): void {
  const finished = finishedBy(play);
  if (finished === undefined) return;
  const [last, runnerUp] = play.lives
    .filter((life) => !isKing(life))
    .sort((a, b) => (a.endedAt === b.endedAt ? 0 : b.endedAt - a.endedAt));
  if (!last) return;
  const aloneFrom = Math.max(finished, runnerUp?.endedAt ?? 0);
  const { blocks, rule } = standingOf(play, last);
  if (blocks && play.isBefore(aloneFrom, watchedUntil(play, last))) seen.check(rule, 'WIN-03');
}
