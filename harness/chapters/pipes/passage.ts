// A zombie's way from the entrance of a pipe to its exit.
import { columnAt } from '../../../engine/data/lawn.js';
import type { Inspection, Suspect } from '../../judge/inspection.js';
import { afterText, breachBy, momentAfter, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import { showsCauses } from '../../judge/play/places.js';
import { PRINTED_X, TIGHT, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { isCommanded, watchedUntil } from '../../judge/play/zombies.js';
import {
  BLOCK_SECONDS,
  blockersOf,
  EXIT_SECONDS,
  FREE_SECONDS,
  SUBMERGED_SECONDS,
  type Blocker,
  type Transit,
} from './transits.js';

type Pipe = NonNullable<Play['pipes']>[number];

/** The deadlines of a pipe of any other length are assumed. */
const COLUMNS_APART = 2;

/** A step of the way, and its event if that was reported. */
interface Stage {
  deed: string;
  ahead: number;
  moment: Moment | undefined;
  isLogged: boolean;
}

/** The delays that blockers can have brought by this time: up to 12 seconds each. PIPE-06 */
function delaysOf(play: Play, { pipe, entered }: Transit, by: number): number[] {
  const mayHold = ({ pipe: own = pipe, from, removed }: Blocker): boolean =>
    own === (pipe ?? own) && !play.isBefore(by, from) && !play.isBefore(removed?.time ?? Infinity, entered.time);
  const most = blockersOf(play)?.filter(mayHold).length ?? Math.ceil((by - entered.time) / BLOCK_SECONDS);
  return Array.from({ length: 1 + most }, (_, count) => count * BLOCK_SECONDS);
}

/** PIPE-03 */
function inspectStatedTimes(play: Play, transit: Transit, seen: Inspection): boolean {
  const { life, entered } = transit;
  const stated = [entered.submerged, entered.underground, entered.completion];
  if (stated.every((time) => time === undefined)) return true;
  const delays = delaysOf(play, transit, entered.time);
  const fits = (time: number | undefined, ahead: number): boolean =>
    time === undefined || delays.some((delay) => play.isAbout(time, entered.time + ahead + delay, TIGHT));
  const holds = [SUBMERGED_SECONDS, EXIT_SECONDS, FREE_SECONDS].every((ahead, place) => fits(stated[place], ahead));
  return seen.insist('PIPE-03', holds, () => {
    const actual = stated.map((time) => (time === undefined ? '?' : rounded(time - entered.time)));
    return breachBy(life, entered, 'deadlines 1, 2 and 3 s ahead', `${actual.join(', ')} s ahead`);
  });
}

/** PIPE-04, PIPE-06 */
function inspectStage(
  play: Play,
  transit: Transit,
  { deed, ahead, moment, isLogged }: Stage,
  seen: Inspection,
): boolean {
  const { life, entered } = transit;
  const until = moment?.time ?? watchedUntil(play, life);
  const possible = delaysOf(play, transit, until).map((delay) => entered.time + ahead + delay);
  const latest = possible.at(-1) ?? Infinity;
  if (!moment && !(isLogged && play.isBefore(latest, until, SCRIPTED))) return true;
  // One that a blocker did not hold back says nothing of how long a blocker holds.
  const isBlocked = possible.length > 1 && blockersOf(play) !== undefined && !play.isAbout(until, possible[0]!);
  const isOnTime = moment !== undefined && possible.some((time) => play.isAbout(until, time));
  return seen.insist(isBlocked ? 'PIPE-06' : 'PIPE-04', isOnTime, () => {
    const orLater = isBlocked ? `, or ${BLOCK_SECONDS} s later for each blocker` : '';
    const expected = `to ${deed} ${ahead} s after its entry${orLater}`;
    return breachBy(life, moment ?? momentAfter(play, latest), expected, afterText(moment, entered.time, 'never'));
  });
}

/** Only a blocker that is planted in its last second can put off its freedom and not its exit. PIPE-04, PIPE-06 */
function inspectLastSecond(play: Play, { life, entered, moved, left }: Transit, seen: Inspection): void {
  const blockers = blockersOf(play);
  if (!moved || !left || !blockers) return;
  if (blockers.some(({ from }) => play.isWithin(from, { min: moved.time, max: left.time }))) return;
  const suspects: Suspect[] = [
    ['PIPE-06', blockers.length > 0 && play.isBefore(entered.time + FREE_SECONDS, left.time)],
    ['PIPE-04', true],
  ];
  const expected = 'to be free 1 s after it took the exit, as a blocker puts off both alike';
  const isOnTime = play.isAbout(left.time, moved.time + (FREE_SECONDS - EXIT_SECONDS), 1);
  seen.insistAmong(suspects, isOnTime, () => breachBy(life, left, expected, afterText(left, moved.time)));
}

/** PIPE-04 */
function inspectExit(play: Play, { life, moved, left }: Transit, pipe: Pipe, seen: Inspection): void {
  const staysAtExit = play.request && !isCommanded(play, life, 'move');
  const out = moved ?? (staysAtExit ? left : undefined);
  if (out?.x === undefined) return;
  const { x, row = pipe.row } = out;
  const isAtExit = pipe.exitX === undefined ? columnAt(x) === pipe.exitColumn : Math.abs(x - pipe.exitX) < PRINTED_X;
  seen.insist('PIPE-04', isAtExit && row === pipe.row, () =>
    breachBy(life, out, `the exit in row ${pipe.row}, column ${pipe.exitColumn}`, `X ${rounded(x)} in row ${out.row}`),
  );
}

export function inspectPassage(play: Play, transit: Transit, seen: Inspection): void {
  const { life, moved, left } = transit;
  const pipe = play.pipes?.[transit.pipe ?? 0];
  if (!pipe || Math.abs(pipe.entryColumn - pipe.exitColumn) !== COLUMNS_APART) return;
  if (!inspectStatedTimes(play, transit, seen)) return;
  const stages: Stage[] = [
    { deed: 'take the exit', ahead: EXIT_SECONDS, moment: moved, isLogged: showsCauses(play, life) },
    { deed: 'be free', ahead: FREE_SECONDS, moment: left, isLogged: play.logs('pipe-left') },
  ];
  if (!stages.every((stage) => inspectStage(play, transit, stage, seen))) return;
  inspectLastSecond(play, transit, seen);
  if (transit.pipe !== undefined) inspectExit(play, transit, pipe, seen);
}
