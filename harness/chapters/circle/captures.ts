import { COUNTED, isExcludedState } from '../../../engine/battle/zombie.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Life } from '../../judge/play/lives.js';
import { breachBy, rounded, SCRIPTED, seconds, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { CIRCLE_ROW, LAST_COLUMN_X, mayPlaceItself, seenStanding, sizeOf } from '../../judge/play/zombies.js';
import { standingAt, type Circle } from './circles.js';

/** Undefined if that rests on a guess, or on what a log cannot say. CIRCLE-03 */
function isEligible(life: Life): boolean | undefined {
  const { zomboss, elite, eliteImmune, flags = COUNTED, state } = life.asked;
  const size = sizeOf(life);
  if (zomboss || elite || eliteImmune || (size !== undefined && size !== 'small' && size !== 'mid')) return false;
  const isOdd = flags !== COUNTED || (state !== undefined && isExcludedState(state));
  return size === undefined || isOdd || life.origin === 'summoned' || life.origin === 'portal' ? undefined : true;
}

const capturesOf = ({ events }: Life): Entry<'moved'>[] =>
  events.filter((entry): entry is Entry<'moved'> => entry.event === 'moved' && entry.cause === 'circle');

/** A zombie is announced as it is placed. One that the request gave, and did not let arrive, never is. */
export function announcedAt({ origin, created, first }: Life): number | undefined {
  return origin === 'given' && created.time < 0 ? undefined : (first.placed ?? created).time;
}

/** CIRCLE-01, CIRCLE-02, CIRCLE-03, CIRCLE-08, SPAWN-06 */
export function inspectCaptures(play: Play, life: Life, seen: Inspection): void {
  const announced = announcedAt(life);
  capturesOf(life).forEach((move, place) => {
    const { x = LAST_COLUMN_X, row = CIRCLE_ROW } = move;
    const isOnArrival = place === 0 && announced !== undefined && play.isAbout(move.time, announced, SCRIPTED);
    if (
      !seen.insist('CIRCLE-02', isOnArrival, () =>
        breachBy(life, move, 'a capture only as it arrives', `one at ${seconds(move.time)}`),
      )
    )
      return;
    seen.insist('CIRCLE-01', x === LAST_COLUMN_X && row === CIRCLE_ROW, () =>
      breachBy(life, move, `X ${LAST_COLUMN_X} in row ${CIRCLE_ROW}`, `X ${rounded(x)} in row ${row}`),
    );
    seen.insist('CIRCLE-03', isEligible(life) !== false, () =>
      breachBy(life, move, 'no capture, as it is not an ordinary small or mid zombie', 'a capture'),
    );
    if (play.logs('circle-created') && !play.isJoinedLate)
      seen.insist('CIRCLE-01', standingAt(play, move.time) !== undefined, () =>
        breachBy(life, move, 'no capture without a circle', 'a capture'),
      );
    const own = life.events.find(
      (entry) => (entry.event === 'moved' && entry.cause === 'placement') || entry.event === 'rejected',
    );
    if (!own) return;
    if (
      seen.insist('SPAWN-06', own.index > move.index, () =>
        breachBy(life, move, "the circle's move, and then its own placement", 'the other order'),
      )
    )
      seen.check('CIRCLE-08');
  });
}

/** A zombie that arrives under a circle is taken. Where moves are not logged, a later sight of it shows that. CIRCLE-01, CIRCLE-03 */
export function inspectArrival(play: Play, life: Life, circle: Circle, seen: Inspection): void {
  const eligible = isEligible(life);
  const [capture] = capturesOf(life);
  const last = mayPlaceItself(life) || play.logs('moved') ? undefined : seenStanding(play, life);
  const areCausesLogged =
    play.logs('moved') &&
    life.created.zombie !== undefined &&
    life.events.every((entry) => entry.event !== 'moved' || entry.cause);
  const mayBeFinal = !play.logs('placed') && life.origin !== 'given' && !play.request;
  const isTaken = last
    ? last.x === LAST_COLUMN_X && last.row === CIRCLE_ROW
    : areCausesLogged && (capture || !mayBeFinal)
      ? capture !== undefined
      : undefined;
  if (eligible === undefined || isTaken === undefined) return;
  const isSpecial = !eligible || life.created.leader === true || life.asked.leader === true || sizeOf(life) === 'mid';
  const holds = seen.insistAmong(
    [
      ['CIRCLE-08', mayPlaceItself(life) && life.type !== undefined && life.origin !== 'given'],
      ['CIRCLE-03', isSpecial],
      ['CIRCLE-01', true],
    ],
    isTaken === eligible || Boolean(capture),
    () =>
      breachBy(
        life,
        life.created,
        eligible ? 'a capture, as it arrived under a circle' : 'no capture',
        eligible ? 'none' : 'a capture',
      ),
  );
  if (holds && isTaken) inspectStun(play, life, circle, seen);
}

/** CIRCLE-04, CIRCLE-05 */
function inspectStun(play: Play, life: Life, { created }: Circle, seen: Inspection): void {
  const { stunned } = life.first;
  const expected = created.costume === undefined ? undefined : created.costume && !life.asked.stunImmune;
  // A log cannot say who is immune.
  if (expected === undefined || !play.logs('stunned') || (expected && !play.request)) return;
  const hasSecondHorse = play.cues.some(
    ({ command, time }) =>
      command.circle &&
      (command.circle === 'costume') !== created.costume &&
      time >= created.time &&
      time <= life.created.time,
  );
  seen.insist(hasSecondHorse ? 'CIRCLE-04' : 'CIRCLE-05', Boolean(stunned) === expected, () =>
    breachBy(
      life,
      stunned ?? life.created,
      `${expected ? 'a' : 'no'} stun from a circle created ${created.costume ? 'with' : 'without'} the costume effect`,
      stunned ? 'a stun' : 'none',
    ),
  );
}
