import { columnAt } from '../../../engine/data/lawn.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachBy, momentAfter, rounded, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { aliveUntil, isCommanded } from '../../judge/play/zombies.js';
import { BLOCK_TIME, inspectHolding, inspectWear } from './blockers.js';
import { inspectEntry, inspectReach } from './entrance.js';
import { blockersOf, transitsOf, type Transit } from './transits.js';

/** The delays that blockers can have brought: up to 12 seconds each. PIPE-06 */
function delaysOf(play: Play, { pipe, entered }: Transit, by: number): number[] {
  const blockers = blockersOf(play)?.filter(
    ({ pipe: own = pipe, from, removed }) =>
      own === (pipe ?? own) && !play.isBefore(by, from) && !play.isBefore(removed?.time ?? Infinity, entered.time),
  );
  return Array.from(
    { length: 1 + (blockers?.length ?? Math.ceil((by - entered.time) / BLOCK_TIME)) },
    (_, count) => count * BLOCK_TIME,
  );
}

/** PIPE-03, PIPE-04, PIPE-06 */
function inspectPassage(play: Play, transit: Transit, seen: Inspection): void {
  const { life, entered, moved, left } = transit;
  const pipe = play.pipes?.[transit.pipe ?? 0];
  // The deadlines of any other length are assumed.
  if (!pipe || Math.abs(pipe.entryColumn - pipe.exitColumn) !== 2) return;
  const isAhead = (time: number, ahead: number, by: number, links: number): boolean =>
    delaysOf(play, transit, by).some((delay) => play.isAbout(time, entered.time + ahead + delay, links));
  const stated = [entered.submerged, entered.underground, entered.completion];
  if (stated.some((time) => time !== undefined)) {
    const holds = stated.every((time, place) => time === undefined || isAhead(time, place + 1, entered.time, -1));
    if (
      !seen.insist('PIPE-03', holds, () =>
        breachBy(
          life,
          entered,
          'deadlines 1, 2 and 3 s ahead',
          `${stated.map((time) => (time === undefined ? '?' : rounded(time - entered.time))).join(', ')} s ahead`,
        ),
      )
    )
      return;
  }
  const step = (entry: Moment | undefined, ahead: number, what: string, isLogged: boolean): boolean => {
    const until = entry?.time ?? Math.min(play.end, aliveUntil(play, life));
    const delays = delaysOf(play, transit, until);
    const latest = entered.time + ahead + delays.at(-1)!;
    if (!entry && !(isLogged && play.isBefore(latest, until, SCRIPTED))) return true;
    const isBlocked = delays.length > 1 && blockersOf(play) !== undefined;
    return seen.insist(isBlocked ? 'PIPE-06' : 'PIPE-04', entry !== undefined && isAhead(until, ahead, until, 0), () =>
      breachBy(
        life,
        entry ?? momentAfter(play, latest),
        `to ${what} ${ahead} s after its entry${isBlocked ? `, or ${BLOCK_TIME} s later for each blocker` : ''}`,
        entry ? `after ${seconds(until - entered.time)}` : 'never',
      ),
    );
  };
  const areCausesLogged =
    play.logs('moved') && life.events.every((entry) => entry.event !== 'moved' || entry.cause !== undefined);
  if (!step(moved, 2, 'take the exit', areCausesLogged) || !step(left, 3, 'be free', play.logs('pipe-left'))) return;
  // Only a blocker that is planted in its last second can put off its freedom and not its exit.
  const isUndisturbed =
    moved &&
    blockersOf(play)?.every(
      ({ from }) => play.isBefore(from, moved.time) || play.isBefore(left?.time ?? Infinity, from),
    );
  if (isUndisturbed && left)
    seen.insistAmong(
      [
        ['PIPE-06', blockersOf(play)!.length > 0],
        ['PIPE-04', true],
      ],
      play.isAbout(left.time, moved.time + 1, 1),
      () =>
        breachBy(
          life,
          left,
          'to be free 1 s after it took the exit, as a blocker puts off both alike',
          `after ${seconds(left.time - moved.time)}`,
        ),
    );
  const out = moved ?? (isCommanded(play, life, 'move') || !play.request ? undefined : left);
  if (out?.x === undefined || transit.pipe === undefined) return;
  const isAtExit = pipe.exitX === undefined ? columnAt(out.x) === pipe.exitColumn : Math.abs(out.x - pipe.exitX) < 0.01;
  seen.insist('PIPE-04', isAtExit && (out.row ?? pipe.row) === pipe.row, () =>
    breachBy(
      life,
      out,
      `the exit in row ${pipe.row}, column ${pipe.exitColumn}`,
      `X ${rounded(out.x!)} in row ${out.row}`,
    ),
  );
}

export function inspectPipes(play: Play, seen: Inspection): void {
  for (const transit of transitsOf(play)) {
    inspectEntry(play, transit, seen);
    inspectPassage(play, transit, seen);
  }
  play.pipes?.forEach((_, index) => inspectReach(play, index, seen));
  inspectHolding(play, seen);
  inspectWear(play, seen);
}
