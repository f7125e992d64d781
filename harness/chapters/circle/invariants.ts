import type { Breach, Inspection } from '../../judge/inspection.js';
import { longestOf } from '../../judge/play/animations.js';
import type { Life } from '../../judge/play/lives.js';
import { breachAt, breachBy, momentAfter, rounded, SCRIPTED, seconds, type Play } from '../../judge/play/play.js';
import { aliveUntil, mayPlaceItself, seenStanding } from '../../judge/play/zombies.js';
import { circlesOf, LOOP_SECONDS, loopingAt, standingAt, type Circle } from './circles.js';
import { announcedAt, inspectCaptures, inspectArrival } from './captures.js';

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
