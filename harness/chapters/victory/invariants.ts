import type { RuleId } from '../../../engine/rule-id.js';
import type { Breach, Inspection } from '../../judge/inspection.js';
import { breachAt, breachBy, seconds } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { aliveUntil, hasId, mayLeaveAlive } from '../../judge/play/zombies.js';
import { LEAST_SECONDS, spansOf, type Span } from '../clock/spans.js';
import { requestsIn } from '../next-wave/requests.js';
import { INTERVAL, logsForEach, portalsOf, type Portal } from '../portals/portals.js';
import { standingOf } from './blocking.js';
import { inspectDelay, noteLastBlocker } from './delay.js';

function insistFinished(won: Moment, holds: boolean, actual: string, seen: Inspection): void {
  seen.insist('WIN-02', holds, () => breachAt(won, 'the victory', 'a wave clock that has finished', actual));
}

/** Where the level's number gives the count of waves, a game that ends sooner may have planned fewer. WIN-02, PLAN-03 */
function blameMissingWaves(play: Play, won: Moment, { wave, start }: Span, seen: Inspection): void {
  const { waveCount } = play.plan!;
  const cutsWaveShort = play.isBefore(won.time, start + LEAST_SECONDS);
  if (play.request || cutsWaveShort) insistFinished(won, false, `one at wave ${wave} of ${waveCount}`, seen);
  else seen.insist('PLAN-03', false, () => breachAt(won, 'the victory', `${waveCount} waves first`, `${wave} waves`));
}

/** Where the clock's finish is not logged, the final wave must have lasted as long as it has to. WIN-02, PLAN-03 */
function inspectFinalWave(play: Play, won: Moment, final: Span, seen: Inspection): void {
  const earliest = Math.min(final.unhurried.min, ...requestsIn(play, final).windows.map(({ min }) => min));
  const actual = `one only ${seconds(won.time - final.start)} into its final wave`;
  if (play.isBefore(final.start, earliest)) insistFinished(won, !play.isBefore(won.time, earliest), actual, seen);
  if (!play.request) seen.check('PLAN-03');
}

/** WIN-02 */
function inspectClockFinished(play: Play, won: Moment, seen: Inspection): void {
  const last = spansOf(play).at(-1);
  const hasFinished = play.all('finished').some(({ time }) => !play.isBefore(won.time, time));
  if (last && !last.isFinal) blameMissingWaves(play, won, last, seen);
  else if (play.logs('finished')) insistFinished(won, hasFinished, 'one that has not', seen);
  else if (last) inspectFinalWave(play, won, last, seen);
}

/** WIN-03 to WIN-07, PORTAL-05 */
function inspectSurvivor(play: Play, life: Life, won: Moment, seen: Inspection): boolean {
  const outlastsVictory = life.created.time <= won.time && play.isBefore(won.time, life.endedAt);
  if (!outlastsVictory || !hasId(life) || !play.logs('died')) return true;
  const { blocks, rule, since } = standingOf(play, life);
  const hasJustChanged = life.first.changed && !play.isBefore(since, won.time);
  if (!blocks || hasJustChanged) return true;
  const isSeenAlive = play.isBefore(won.time, aliveUntil(play, life));
  if (!isSeenAlive && (mayLeaveAlive(play, life) || play.request)) return true;
  // Where removals are not logged, that a zombie leaves only by dying is a convention of ours.
  const restsOn: RuleId[] = isSeenAlive ? [] : ['BATTLE-03'];
  const advice = isSeenAlive ? '' : ' (log "removed" to make this certain)';
  const breach = (): Breach => breachBy(life, won, `no victory while it is on the board${advice}`, 'a victory');
  if (rule === 'PORTAL-05') seen.suppose('WIN-03', restsOn, false, breach);
  return seen.suppose(rule, restsOn, false, breach);
}

function canBeGoneBy(play: Play, { created, closing, removed, slots = [] }: Portal, time: number): boolean {
  if (logsForEach(play, 'portal-removed')) return removed !== undefined && !play.isBefore(time, removed.time);
  return !play.isBefore(time, Math.max(created.time + INTERVAL.min * slots.length, closing?.time ?? 0));
}

/** PORTAL-08 */
function inspectPortalGone(play: Play, portal: Portal, won: Moment, seen: Inspection): void {
  const { where, emissions = [] } = portal;
  seen.insist('PORTAL-08', canBeGoneBy(play, portal, won.time), () =>
    breachAt(won, where, 'no victory until it is removed', `a victory after ${emissions.length} of its children`),
  );
}

export function inspectVictory(play: Play, seen: Inspection): void {
  if (!play.logs('won')) return;
  const [won] = play.all('won');
  if (won) {
    inspectClockFinished(play, won, seen);
    for (const life of play.lives) if (!inspectSurvivor(play, life, won, seen)) break;
    for (const portal of portalsOf(play)) inspectPortalGone(play, portal, won, seen);
  }
  noteLastBlocker(play, seen);
  inspectDelay(play, won, seen);
}
