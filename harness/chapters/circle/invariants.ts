import { COUNTED, isExcludedState } from '../../../engine/battle/zombie.js';
import type { Breach, Inspection } from '../../judge/inspection.js';
import { longestOf } from '../../judge/play/animations.js';
import type { Life } from '../../judge/play/lives.js';
import { breachAt, breachBy, momentAfter, rounded, SCRIPTED, seconds, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import {
  aliveUntil,
  CIRCLE_ROW,
  LAST_COLUMN_X,
  mayPlaceItself,
  seenStanding,
  sizeOf,
} from '../../judge/play/zombies.js';
import { circlesOf, LOOP_SECONDS, loopingAt, standingAt, type Circle } from './circles.js';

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
function announcedAt({ origin, created, first }: Life): number | undefined {
  return origin === 'given' && created.time < 0 ? undefined : (first.placed ?? created).time;
}

/** CIRCLE-01, CIRCLE-02, CIRCLE-03, CIRCLE-08, SPAWN-06 */
function inspectCaptures(play: Play, life: Life, seen: Inspection): void {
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
function inspectArrival(play: Play, life: Life, circle: Circle, seen: Inspection): void {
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

/** CIRCLE-04, CIRCLE-06 */
function inspectLoop(play: Play, circle: Circle, seen: Inspection): void {
  const { created, loops, closing, loopsFrom } = circle;
  for (const loop of loops) {
    if (loop.deadline === undefined) continue;
    seen.insist('CIRCLE-06', play.isAbout(loop.deadline, loop.time + LOOP_SECONDS, -1), () =>
      breachAt(
        loop,
        'the circle',
        `a loop of ${LOOP_SECONDS} s from each activation`,
        `one of ${seconds(loop.deadline! - loop.time)}`,
      ),
    );
  }
  if (!play.logs('circle-closing') || loopsFrom === Infinity || !(play.request || play.logs('circle-looping'))) return;
  const closed = closing?.time ?? play.end;
  const activations = play.cues.filter(
    ({ command, time }) =>
      command.circle && play.isBefore(created.time, time, SCRIPTED) && !play.isBefore(closed, time, SCRIPTED),
  );
  const sure = activations.filter(
    ({ time, mayLapse }) =>
      !mayLapse && play.isBefore(loopsFrom, time, SCRIPTED) && play.isBefore(time, closed, SCRIPTED),
  );
  const looped = loops.filter(({ time }) => time <= closed).map(({ time }) => time);
  const [earliest, latest] = [sure, activations].map(
    (cues) => Math.max(loopsFrom, ...looped, ...cues.map(({ time }) => time)) + LOOP_SECONDS,
  ) as [number, number];
  // Where no event says when the loop started, it may have been at once.
  const least = loops.length === 0 ? Math.max(created.time, ...sure.map(({ time }) => time)) + LOOP_SECONDS : earliest;
  if (!closing && !play.isBefore(latest, closed, SCRIPTED)) return;
  seen.insist(
    'CIRCLE-06',
    closing !== undefined && !play.isBefore(closed, least, SCRIPTED) && !play.isBefore(latest, closed, SCRIPTED),
    () =>
      breachAt(
        closing ?? momentAfter(play, latest),
        'the circle',
        `its loop to end at ${seconds(latest)}, ${LOOP_SECONDS} s after it last started`,
        closing ? `at ${seconds(closed)}` : 'no end',
      ),
  );
}

/** Where the circle's own end is not reported, the end of a stun shows it. CIRCLE-06, CIRCLE-07 */
function inspectStunLength(play: Play, life: Life, seen: Inspection): void {
  const { stunned, unstunned } = life.first;
  const activations = play.cues.filter(({ command }) => command.circle);
  if (!stunned || play.logs('circle-removed') || play.logs('circle-closing') || activations.length === 0) return;
  // One that may have come after the loop may have made another circle.
  if (
    activations.some(
      ({ time, mayLapse }, place) =>
        mayLapse || !play.isBefore(time, (activations[place - 1] ?? { time }).time + LOOP_SECONDS, SCRIPTED),
    )
  )
    return;
  const least = activations.at(-1)!.time + LOOP_SECONDS;
  const most = least + longestOf(play, 'circleStart') + longestOf(play, 'circleEnd');
  const until = unstunned?.time ?? Math.min(play.end, aliveUntil(play, life));
  const breach = (): Breach =>
    breachBy(
      life,
      unstunned ?? stunned,
      `a stun until the circle's cleanup, at ${seconds(least)} or soon after`,
      `one until ${seconds(until)}`,
    );
  if (unstunned) seen.insist('CIRCLE-06', !play.isBefore(until, least, SCRIPTED), breach);
  if (unstunned || play.isBefore(most, until)) seen.insist('CIRCLE-07', !play.isBefore(most, until, SCRIPTED), breach);
}

/** CIRCLE-07 */
function inspectCleanup(play: Play, life: Life, seen: Inspection): void {
  const { stunned, unstunned } = life.first;
  const removed = stunned && standingAt(play, stunned.time)?.removed;
  if (!stunned || !play.logs('unstunned') || !play.logs('circle-removed') || !play.logs('circle-created')) return;
  if (unstunned && play.request)
    seen.insist('CIRCLE-07', removed !== undefined && play.isAbout(unstunned.time, removed.time), () =>
      breachBy(life, unstunned, "its stun to last until the circle's cleanup", `lifted at ${seconds(unstunned.time)}`),
    );
  if (
    !removed ||
    !play.isBefore(removed.time, Math.min(play.end, life.origin === 'given' ? Infinity : aliveUntil(play, life)))
  )
    return;
  seen.insist('CIRCLE-07', unstunned !== undefined, () =>
    breachBy(life, removed, "its stun lifted at the circle's cleanup", 'still stunned'),
  );
  const last = mayPlaceItself(life) ? undefined : seenStanding(play, life);
  if (last)
    seen.insist('CIRCLE-07', last.x === stunned.x && last.row === stunned.row, () =>
      breachBy(life, last, 'to stay where the circle left it', `X ${rounded(last.x!)} in row ${last.row}`),
    );
}

export function inspectCircle(play: Play, seen: Inspection): void {
  const circles = circlesOf(play);
  circles.forEach((circle, place) => {
    const { created } = circle;
    const before = circles[place - 1];
    const isAlone =
      !before ||
      (play.logs('circle-removed')
        ? before.removed !== undefined
        : !play.isBefore(created.time, before.created.time + LOOP_SECONDS));
    const asked = play.cues.filter(({ command, time }) => command.circle && play.isAbout(time, created.time, SCRIPTED));
    const isAsAsked =
      asked.length === 0 || asked.some(({ command }) => (command.circle === 'costume') === created.costume);
    seen.insist('CIRCLE-04', isAlone && isAsAsked, () =>
      breachAt(
        created,
        'the circle',
        'one circle, as its first activation made it',
        isAlone ? 'the other kind' : 'a second',
      ),
    );
    inspectLoop(play, circle, seen);
  });
  if (circles.length === 0 && !play.all('moved').some(({ cause }) => cause === 'circle')) return;
  for (const life of play.lives) {
    inspectCaptures(play, life, seen);
    const announced = announcedAt(life);
    const circle = announced === undefined ? undefined : loopingAt(play, announced);
    // A log may stop between a zombie's creation and its capture.
    if (circle && (play.request || play.isBefore(announced!, play.end))) inspectArrival(play, life, circle, seen);
    inspectStunLength(play, life, seen);
    inspectCleanup(play, life, seen);
  }
}
