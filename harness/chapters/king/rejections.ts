// What becomes of a newcomer for whom no row is left, and of those before it.
import type { Inspection } from '../../judge/inspection.js';
import { breachBy } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { movesOf } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { isCommanded, isKing } from '../../judge/play/zombies.js';
import { freeRows, type Arrival } from './arrivals.js';

/** KING-06 */
function inspectFate(play: Play, life: Life, rejected: Moment, seen: Inspection): void {
  if (!play.request && !play.isBefore(rejected.time, play.end)) return;
  const { died, removed } = life.first;
  const isAtOnce = (moment?: Moment): boolean => moment !== undefined && play.isAbout(moment.time, rejected.time);
  if (isKing(life) && play.logs('died')) {
    seen.insist('KING-06', isAtOnce(died), () =>
      breachBy(life, rejected, 'a rejected King to die at once', 'no death'),
    );
  }
  if (!isKing(life) && (died || play.logs('removed'))) {
    const holds = died?.cause !== 'rejection' && (isAtOnce(removed) || !play.logs('removed'));
    const expected = 'a rejected Fisherman to be removed at once, without dying';
    seen.insist('KING-06', holds, () => breachBy(life, rejected, expected, died ? 'a death' : 'no removal'));
  }
}

/** KING-06, KING-07 */
export function inspectRejection(play: Play, arrival: Arrival, seen: Inspection): void {
  const { life } = arrival;
  const rejected = life.first.rejected ?? life.first.died ?? life.first.removed ?? life.created;
  const { rows, unknown } = freeRows(play, arrival);
  const free = unknown ? 'a row' : `row ${rows[0]}`;
  seen.insist('KING-06', rows.length <= unknown, () =>
    breachBy(life, rejected, `a place, as ${free} is free`, 'a rejection'),
  );
  inspectFate(play, life, rejected, seen);
  const retry = movesOf(life, 'placement').find(({ index }) => index > rejected.index);
  seen.insist('KING-07', !retry, () => breachBy(life, retry!, 'no second try after a rejection', 'a placement'));
}

/** In a trace, whether nothing that the request asks for, and no rule, ended it at this time. */
function endedUnprompted(play: Play, life: Life, time: number): boolean {
  const { died, removed, retreated } = life.first;
  if (!play.request || play.request.lifetime !== undefined || !(died ?? removed)) return false;
  const mayBeOrdered =
    isCommanded(play, life, 'remove') || play.cues.some((cue) => play.isAbout(cue.time, time, SCRIPTED));
  return !mayBeOrdered && !retreated && died?.cause !== 'idle';
}

function isEvictedBy(play: Play, newcomer: Life, older: Life): boolean {
  const { time } = newcomer.created;
  const endsAsItComes = play.isAbout(older.endedAt, time) && play.isBefore(older.created.time, time);
  if (older.wave === newcomer.wave || !endsAsItComes) return false;
  return older.first.died?.cause === 'rejection' || endedUnprompted(play, older, time);
}

/** KING-07 */
export function inspectEvictions(play: Play, { life, rivals }: Arrival, seen: Inspection): void {
  const evicted = rivals.find((rival) => isEvictedBy(play, life, rival.life));
  if (!evicted) return;
  seen.insist('KING-07', false, () =>
    breachBy(evicted.life, life.created, `to stay when ${life.id} arrives`, 'evicted'),
  );
}
