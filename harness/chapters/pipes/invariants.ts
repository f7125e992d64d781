import { columnAt, columnCentre } from '../../../engine/data/lawn.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Life } from '../../judge/play/lives.js';
import { breachAt, breachBy, momentAfter, rounded, SCRIPTED, seconds, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { aliveUntil, isCommanded, sightingsOf, sizeOf, type Sighting } from '../../judge/play/zombies.js';
import { blockersOf, transitsOf, type Transit } from './transits.js';

const REACH = 0.5;
const BLOCK_TIME = 12;
const HALF_CELL = 32;

const launchableOf = ({ asked, sheet }: Life): boolean | undefined => asked.launchable ?? sheet.CanBeLaunchedByPlants;

/** PIPE-01, PIPE-02, STEAM-02, STEAM-03 */
function inspectEntry(play: Play, { life, entered, pipe: index }: Transit, seen: Inspection): void {
  const size = sizeOf(life) ?? 'small';
  seen.insist('PIPE-02', size === 'small' && launchableOf(life) !== false, () =>
    breachBy(
      life,
      entered,
      'only small zombies that can be launched in a pipe',
      size === 'small' ? 'one that cannot be launched' : `a ${size} one`,
    ),
  );
  if (index === undefined || !play.pipes) return;
  const pipe = play.pipes[index];
  if (
    !seen.insist('STEAM-02', pipe !== undefined, () =>
      breachAt(entered, 'the pipes', `${play.pipes!.length} of them, counted from 0`, `pipe ${index}`),
    )
  )
    return;
  const { row = pipe!.row, x } = entered;
  seen.insist(
    play.request ? 'PIPE-01' : 'STEAM-03',
    row === pipe!.row && (x === undefined || columnAt(x) === pipe!.entryColumn),
    () =>
      breachBy(
        life,
        entered,
        `the entrance of pipe ${index} in row ${pipe!.row}, column ${pipe!.entryColumn}`,
        `row ${row}${x === undefined ? '' : `, column ${columnAt(x)}`}`,
      ),
  );
}

/** The places at which a zombie that may enter stood still for some updates, and did not. */
function standsOutside(play: Play, row: number): { life: Life; at: Sighting }[] {
  if (!play.request || play.request.walking || !play.logs('moved') || !play.logs('pipe-entered')) return [];
  return play.lives.flatMap((life) => {
    if (
      sizeOf(life) !== 'small' ||
      launchableOf(life) === false ||
      life.first['pipe-entered'] ||
      life.first.stunned ||
      life.asked.state ||
      isCommanded(play, life, 'state')
    )
      return [];
    const places = [
      ...(life.origin === 'given' ? [life.created] : []),
      ...sightingsOf(play, life).filter(({ event }) => event === 'moved'),
    ];
    const at = places.at(-1);
    return at?.row === row && play.isBefore(Math.max(0, at.time), Math.min(play.end, aliveUntil(play, life)), SCRIPTED)
      ? [{ life, at }]
      : [];
  });
}

/** Where in its cell an entrance lies is assumed, so some one point of it must explain who entered and who did not. PIPE-01, PIPE-05 */
function inspectReach(play: Play, index: number, seen: Inspection): void {
  const { row, entryColumn, entryX } = play.pipes![index]!;
  const transits = transitsOf(play).filter(({ pipe, entered }) => pipe === index && entered.x !== undefined);
  const centre = columnCentre(entryColumn);
  let [least, most] =
    entryX === undefined
      ? [centre - HALF_CELL, centre + HALF_CELL]
      : [Math.fround(entryX) - 1e-9, Math.fround(entryX) + 1e-9];
  // A log may round X.
  const reach = REACH + (play.request ? 0 : 0.5);
  for (const { life, entered } of transits) {
    [least, most] = [Math.max(least, entered.x! - reach), Math.min(most, entered.x! + reach)];
    if (
      !seen.insist('PIPE-01', least < most - (entryX === undefined ? 0 : 1.5e-9), () =>
        breachBy(
          life,
          entered,
          `an entry less than ${REACH} from the entrance of pipe ${index}`,
          `one at X ${rounded(entered.x!)}`,
        ),
      )
    )
      return;
  }
  if (play.pipes!.some((other, each) => each !== index && other.row === row) || blockersOf(play)?.length !== 0) return;
  const outside = standsOutside(play, row).sort((a, b) => a.at.x! - b.at.x!);
  let clearFrom = least;
  const covering = outside.find(({ at }) => {
    if (at.x! - REACH <= clearFrom - (clearFrom === least ? 0 : 1e-9) && columnAt(at.x!) === entryColumn)
      clearFrom = Math.max(clearFrom, at.x! + REACH);
    return clearFrom >= most;
  });
  const isShared = transits.some(({ entered, left }) =>
    transits.some(
      (other) =>
        other.entered !== entered &&
        other.entered.time >= entered.time &&
        other.entered.time < (left?.time ?? Infinity),
    ),
  );
  if (covering || isShared)
    seen.insistAmong(
      [
        ['PIPE-05', transits.length > 0, !isShared],
        ['PIPE-01', true],
      ],
      !covering,
      () => breachBy(covering!.life, covering!.at, `to enter pipe ${index}, at whose entrance it stands`, 'no entry'),
    );
}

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

/** Whom a blocker holds back is only inferred. That it holds back somebody is not. PIPE-06 */
function inspectHolding(play: Play, seen: Inspection): void {
  const tried = new Set<string>();
  let freed: Transit | undefined;
  for (const transit of transitsOf(play)) {
    const { entered, left, pipe } = transit;
    if (!left) continue;
    if (play.isBefore(entered.time + 3, left.time, SCRIPTED)) return;
    for (const { pipe: own, end, from, removed } of blockersOf(play) ?? []) {
      if (
        own !== pipe ||
        !end ||
        !play.isBefore(from, entered.time + 2) ||
        !play.isBefore(left.time, removed?.time ?? Infinity) ||
        play.isAbout(from, entered.time)
      )
        continue;
      tried.add(`${end} ${from < entered.time}`);
      freed = transit;
    }
  }
  if (tried.size === 4)
    seen.insist('PIPE-06', false, () =>
      breachBy(freed!.life, freed!.left!, `a delay of ${BLOCK_TIME} s from some blocker`, 'none, from either end'),
    );
}

/** How long a pipe holds a zombie that is free again is only inferred. PIPE-07 */
function inspectWear(play: Play, seen: Inspection): void {
  for (const { pipe: index, from, removed } of blockersOf(play) ?? []) {
    const rate = play.pipes?.[index ?? -1]?.damage;
    if (removed?.damage === undefined || rate === undefined) continue;
    const transits = transitsOf(play)
      .filter(({ pipe = index }) => pipe === index)
      .sort((a, b) => a.entered.time - b.entered.time);
    let [pushed, reached] = [0, from];
    for (const { pipe, life, entered, left } of transits) {
      const until = Math.min(
        removed.time,
        left?.time ?? (play.logs('pipe-left') ? Infinity : entered.time + 3),
        aliveUntil(play, life),
      );
      if (pipe === undefined || until <= reached) continue;
      pushed += Math.max(0, until - Math.max(reached, entered.time) - play.slack(until));
      reached = until;
    }
    const isEveryEntryLogged =
      play.logs('pipe-entered') &&
      play.strays.length === 0 &&
      play.all('pipe-entered').every(({ zombie }) => zombie !== undefined);
    const held =
      Math.max(0, removed.time - Math.max(from, isEveryEntryLogged ? (transits[0]?.entered.time ?? Infinity) : from)) +
      play.slack(removed.time, 1);
    const leeway = play.request ? 0 : 1;
    const [least, most] = [pushed * (rate - leeway) * 0.99, held * (rate + leeway) * 1.01];
    seen.insist('PIPE-07', removed.damage >= least && removed.damage <= most, () =>
      breachAt(
        removed,
        `the blocker of pipe ${index}`,
        `a damage of ${Math.round(least)} to ${Math.round(most)}, at ${rate} a second`,
        String(rounded(removed.damage!)),
      ),
    );
  }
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
