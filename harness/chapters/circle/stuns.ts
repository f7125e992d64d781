// The stun of a circle with the costume effect, from the capture to the cleanup.
import type { Breach, Inspection } from '../../judge/inspection.js';
import { longestOf } from '../../judge/play/animations.js';
import { breachBy, rounded, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED, type Cue } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { seenStanding } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { mayPlaceItself, watchedUntil } from '../../judge/play/zombies.js';
import { activationsOf, hasCostume, LOOP_SECONDS, standingAt, type Circle } from './circles.js';

/** No documented rule says that the dead stay stunned, so a lifting at or after a zombie's end shows nothing. */
function liftingOf(play: Play, { first: { unstunned }, endedAt }: Life): Entry<'unstunned'> | undefined {
  return unstunned && play.isBefore(unstunned.time, endedAt) ? unstunned : undefined;
}

/** CIRCLE-04, CIRCLE-05 */
export function inspectStun(play: Play, life: Life, { created }: Circle, seen: Inspection): void {
  if (created.costume === undefined || !play.logs('stunned')) return;
  const isDue = created.costume && !life.asked.stunImmune;
  // A log cannot say who is immune.
  if (isDue && !play.request) return;
  const { stunned } = life.first;
  const hasSecondHorse = activationsOf(play).some(
    (cue) => hasCostume(cue) !== created.costume && cue.time >= created.time && cue.time <= life.created.time,
  );
  seen.insist(hasSecondHorse ? 'CIRCLE-04' : 'CIRCLE-05', Boolean(stunned) === isDue, () => {
    const source = `a circle created ${created.costume ? 'with' : 'without'} the costume effect`;
    const expected = `${isDue ? 'a' : 'no'} stun from ${source}`;
    return breachBy(life, stunned ?? life.created, expected, stunned ? 'a stun' : 'none');
  });
}

/** An activation that may have come after the loop may have made another circle. */
function keepOneCircle(play: Play, activations: readonly Cue[]): boolean {
  return activations.every((cue, place) => {
    const before = activations[place - 1] ?? cue;
    return !cue.mayLapse && play.isBefore(cue.time, before.time + LOOP_SECONDS, SCRIPTED);
  });
}

/** Where the circle's own end is not reported, the end of a stun shows it. CIRCLE-06, CIRCLE-07 */
export function inspectStunLength(play: Play, life: Life, seen: Inspection): void {
  const [{ stunned }, unstunned] = [life.first, liftingOf(play, life)];
  if (!stunned || play.logs('circle-closing')) return;
  const activations = activationsOf(play);
  if (activations.length === 0 || !keepOneCircle(play, activations)) return;
  const earliest = activations.at(-1)!.time + LOOP_SECONDS;
  const latest = earliest + longestOf(play, 'circleStart') + longestOf(play, 'circleEnd');
  const until = unstunned?.time ?? watchedUntil(play, life);
  const expected = `a stun until the circle's cleanup, at ${seconds(earliest)} or soon after`;
  const breach = (): Breach => breachBy(life, unstunned ?? stunned, expected, `one until ${seconds(until)}`);
  if (unstunned) seen.insist('CIRCLE-06', !play.isBefore(until, earliest, SCRIPTED), breach);
  if (unstunned || play.isBefore(latest, until))
    seen.insist('CIRCLE-07', !play.isBefore(latest, until, SCRIPTED), breach);
}

/** CIRCLE-07 */
export function inspectCleanup(play: Play, life: Life, seen: Inspection): void {
  const [{ stunned }, unstunned] = [life.first, liftingOf(play, life)];
  if (!stunned || !play.logs('unstunned') || !play.logs('circle-removed') || !play.logs('circle-created')) return;
  const cleanup = standingAt(play, stunned.time)?.removed;
  if (unstunned && play.request) {
    seen.insist('CIRCLE-07', cleanup !== undefined && play.isAbout(unstunned.time, cleanup.time), () =>
      breachBy(life, unstunned, "its stun to last until the circle's cleanup", `lifted at ${seconds(unstunned.time)}`),
    );
  }
  const until = life.origin === 'given' ? play.end : watchedUntil(play, life);
  if (!cleanup || !play.isBefore(cleanup.time, until)) return;
  seen.insist('CIRCLE-07', life.first.unstunned !== undefined, () =>
    breachBy(life, cleanup, "its stun lifted at the circle's cleanup", 'still stunned'),
  );
  const last = mayPlaceItself(life) ? undefined : seenStanding(play, life);
  if (!last) return;
  seen.insist('CIRCLE-07', last.x === stunned.x && last.row === stunned.row, () =>
    breachBy(life, last, 'to stay where the circle left it', `X ${rounded(last.x!)} in row ${last.row}`),
  );
}
