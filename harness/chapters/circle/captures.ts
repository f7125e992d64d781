// Whom a circle takes, when, and to where.
import { COUNTED, isExcludedState } from '../../../engine/battle/zombie.js';
import { LAST_COLUMN_X } from '../../../engine/data/lawn.js';
import type { Breach, Inspection, Suspect } from '../../judge/inspection.js';
import { breachBy, rounded, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { CIRCLE_ROW, entryOf, movesOf, seenStanding, showsCauses } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { hasId, mayPlaceItself, sizeOf } from '../../judge/play/zombies.js';
import { loopingAt, standingAt, type Circle } from './circles.js';
import { inspectStun } from './stuns.js';

/** Undefined if that rests on a guess, or on what a log cannot say. CIRCLE-03 */
function isEligible(life: Life): boolean | undefined {
  const { zomboss, elite, eliteImmune, flags = COUNTED, state, conditions = [] } = life.asked;
  if (zomboss || elite || eliteImmune) return false;
  const size = sizeOf(life);
  if (size === undefined) return undefined;
  if (size !== 'small' && size !== 'mid') return false;
  const isOdd = flags !== COUNTED || conditions.length > 0 || (state !== undefined && isExcludedState(state));
  return isOdd || life.origin === 'summoned' || life.origin === 'portal' ? undefined : true;
}

/** A zombie is announced as it is placed. One that the request gave, and did not let arrive, never is. */
function announcedAt(life: Life): number | undefined {
  return life.origin === 'given' && life.created.time < 0 ? undefined : entryOf(life).time;
}

/** CIRCLE-01, CIRCLE-03 */
function inspectCapture(play: Play, life: Life, move: Entry<'moved'>, seen: Inspection): void {
  const { x = LAST_COLUMN_X, row = CIRCLE_ROW } = move;
  seen.insist('CIRCLE-01', x === LAST_COLUMN_X && row === CIRCLE_ROW, () =>
    breachBy(life, move, `X ${LAST_COLUMN_X} in row ${CIRCLE_ROW}`, `X ${rounded(x)} in row ${row}`),
  );
  seen.insist('CIRCLE-03', isEligible(life) !== false, () =>
    breachBy(life, move, 'no capture, as it is not an ordinary small or mid zombie', 'a capture'),
  );
  if (!play.logs('circle-created') || play.isJoinedLate) return;
  seen.insist('CIRCLE-01', standingAt(play, move.time) !== undefined, () =>
    breachBy(life, move, 'no capture without a circle', 'a capture'),
  );
}

/** A King or a Fisherman places itself after the circle has moved it. SPAWN-06, CIRCLE-08 */
function inspectOwnPlacement(life: Life, capture: Entry<'moved'>, seen: Inspection): void {
  const own = movesOf(life, 'placement').map(({ index }) => index);
  if (life.first.rejected) own.push(life.first.rejected.index);
  if (own.length === 0) return;
  const isAfter = Math.min(...own) > capture.index;
  const breach = (): Breach =>
    breachBy(life, capture, "the circle's move, and then its own placement", 'the other order');
  seen.insist('SPAWN-06', isAfter, breach);
  seen.insist('CIRCLE-08', isAfter, breach);
}

/** CIRCLE-02 */
export function inspectCaptures(play: Play, life: Life, seen: Inspection): void {
  const announced = announcedAt(life);
  for (const [place, move] of movesOf(life, 'circle').entries()) {
    const isOnArrival = place === 0 && announced !== undefined && play.isAbout(move.time, announced, SCRIPTED);
    seen.insist('CIRCLE-02', isOnArrival, () =>
      breachBy(life, move, 'a capture only as it arrives', `one at ${seconds(move.time)}`),
    );
    if (!isOnArrival) continue;
    inspectCapture(play, life, move, seen);
    inspectOwnPlacement(life, move, seen);
  }
}

/** The circle that was surely active as it arrived. A log may stop between a zombie's creation and its capture. */
function circleOver(play: Play, life: Life): Circle | undefined {
  const announced = announcedAt(life);
  if (announced === undefined) return undefined;
  return play.request || play.isBefore(announced, play.end) ? loopingAt(play, announced) : undefined;
}

/** Where moves are not logged, a later sight of it shows that. Undefined if the play does not tell. */
function wasTaken(play: Play, life: Life): boolean | undefined {
  const standing = mayPlaceItself(life) || play.logs('moved') ? undefined : seenStanding(play, life);
  if (standing) return standing.x === LAST_COLUMN_X && standing.row === CIRCLE_ROW;
  if (!hasId(life) || !showsCauses(play, life)) return undefined;
  if (movesOf(life, 'circle').length > 0) return true;
  const mayBeCreatedThere = !play.logs('placed') && life.origin !== 'given' && !play.request;
  return mayBeCreatedThere ? undefined : false;
}

/** A zombie that arrives under a circle is taken. CIRCLE-01, CIRCLE-03, CIRCLE-08 */
export function inspectArrival(play: Play, life: Life, seen: Inspection): void {
  const circle = circleOver(play, life);
  if (!circle) return;
  const [eligible, isTaken] = [isEligible(life), wasTaken(play, life)];
  if (eligible === undefined || isTaken === undefined) return;
  const isLeader = life.created.leader === true || life.asked.leader === true;
  const suspects: Suspect[] = [
    ['CIRCLE-08', mayPlaceItself(life) && life.type !== undefined && life.origin !== 'given'],
    ['CIRCLE-03', !eligible || isLeader || sizeOf(life) === 'mid'],
    ['CIRCLE-01', true],
  ];
  // A capture that was reported has been judged already.
  const holds = isTaken === eligible || movesOf(life, 'circle').length > 0;
  const [expected, actual] = eligible
    ? ['a capture, as it arrived under a circle', 'none']
    : ['no capture', 'a capture'];
  seen.insistAmong(suspects, holds, () => breachBy(life, life.created, expected, actual));
  if (holds && isTaken) inspectStun(play, life, circle, seen);
}
