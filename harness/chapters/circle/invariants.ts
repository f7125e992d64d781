import type { Range } from '../../../engine/random/draws.js';
import type { Inspection } from '../../judge/inspection.js';
import { atText, breachAt, momentAfter, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import { TIGHT, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { inspectArrival, inspectCaptures } from './captures.js';
import { activationsOf, circlesOf, hasCostume, LOOP_SECONDS, type Circle } from './circles.js';
import { inspectCleanup, inspectStunLength } from './stuns.js';

const WHERE = 'the circle';

function isAlone(play: Play, { created }: Circle, before: Circle | undefined): boolean {
  if (!before) return true;
  if (play.logs('circle-removed')) return before.removed !== undefined;
  return !play.isBefore(created.time, before.created.time + LOOP_SECONDS);
}

/** CIRCLE-04 */
function inspectCreation(play: Play, circle: Circle, before: Circle | undefined, seen: Inspection): void {
  const { created } = circle;
  const asked = activationsOf(play).filter(({ time }) => play.isAbout(time, created.time, SCRIPTED));
  const isAsAsked = asked.length === 0 || asked.some((cue) => hasCostume(cue) === created.costume);
  const isOnly = isAlone(play, circle, before);
  seen.insist('CIRCLE-04', isOnly && isAsAsked, () =>
    breachAt(created, WHERE, 'one circle, as its first activation made it', isOnly ? 'the other kind' : 'a second'),
  );
}

/** CIRCLE-06 */
function inspectLoopLength(play: Play, loop: Entry<'circle-looping'>, seen: Inspection): void {
  const { time, deadline } = loop;
  if (deadline === undefined) return;
  seen.insist('CIRCLE-06', play.isAbout(deadline, time + LOOP_SECONDS, TIGHT), () =>
    breachAt(loop, WHERE, `a loop of ${LOOP_SECONDS} s from each activation`, `one of ${seconds(deadline - time)}`),
  );
}

/** When its loop can end, after the activations that surely started it again and those that may have. */
function loopEndOf(play: Play, { created, loops, loopsFrom, closing }: Circle, closed: number): Range {
  const possible = activationsOf(play).filter(
    ({ time }) => play.isBefore(created.time, time, SCRIPTED) && !play.isBefore(closed, time, SCRIPTED),
  );
  const sure = possible.filter(
    ({ time, mayLapse }) =>
      !mayLapse && play.isBefore(loopsFrom, time, SCRIPTED) && play.isBefore(time, closed, SCRIPTED),
  );
  const reported = loops.filter(({ index }) => index < (closing?.index ?? Infinity));
  const endAfter = (first: number, restarts: readonly Moment[]): number =>
    Math.max(first, ...[...reported, ...restarts].map(({ time }) => time)) + LOOP_SECONDS;
  // Where no event says when the loop started, it may have been at once.
  const soonestStart = loops.length === 0 ? created.time : loopsFrom;
  return { min: endAfter(soonestStart, sure), max: endAfter(loopsFrom, possible) };
}

/** CIRCLE-06 */
function inspectClosing(play: Play, circle: Circle, seen: Inspection): void {
  const { closing, loopsFrom } = circle;
  const showsRestarts = play.request !== undefined || play.logs('circle-looping');
  if (!play.logs('circle-closing') || !showsRestarts || loopsFrom === Infinity) return;
  const closed = closing?.time ?? play.end;
  const due = loopEndOf(play, circle, closed);
  if (!closing && !play.isBefore(due.max, closed, SCRIPTED)) return;
  seen.insist('CIRCLE-06', closing !== undefined && play.isWithin(closed, due, SCRIPTED), () => {
    const expected = `its loop to end at ${seconds(due.max)}, ${LOOP_SECONDS} s after it last started`;
    return breachAt(closing ?? momentAfter(play, due.max), WHERE, expected, atText(closing, 'no end'));
  });
}

export function inspectCircle(play: Play, seen: Inspection): void {
  const circles = circlesOf(play);
  for (const [place, circle] of circles.entries()) {
    inspectCreation(play, circle, circles[place - 1], seen);
    for (const loop of circle.loops) inspectLoopLength(play, loop, seen);
    inspectClosing(play, circle, seen);
  }
  if (circles.length === 0 && !play.all('moved').some(({ cause }) => cause === 'circle')) return;
  for (const life of play.lives) {
    inspectCaptures(play, life, seen);
    inspectArrival(play, life, seen);
    inspectStunLength(play, life, seen);
    inspectCleanup(play, life, seen);
  }
}
