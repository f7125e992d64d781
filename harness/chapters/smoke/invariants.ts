import type { Inspection } from '../../judge/inspection.js';
import { longestOf, tookTime } from '../../judge/play/animations.js';
import { breachAt, momentAfter, rounded, SCRIPTED, seconds, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';

const FIRST_ALERT = 3;
const [NEXT_ALERT, NEXT_ROAR] = [5, 8];
const KINDS = ['smoke-alert', 'smoke-roar', 'smoke-active', 'smoke-pass'] as const;

/** A clearing, which every hole hears of. A log does not say how long an extra delay it brought. */
interface Clearing extends Moment {
  extra: number | undefined;
  isCertain: boolean;
}

/** One hole's events from the start or a clearing to the next clearing or the end. */
interface Round {
  hole: number;
  after: Clearing | undefined;
  /** It was smoking at that clearing. What any other hole does then is only inferred. */
  wasActive: boolean;
  until: number;
  alert?: Entry<'smoke-alert'>;
  roar?: Entry<'smoke-roar'>;
  active?: Entry<'smoke-active'>;
  passes: Entry<'smoke-pass'>[];
}

function clearingsOf(play: Play): Clearing[] {
  if (play.request)
    return play.cues.flatMap(({ command: { clearSmoke }, time, mayLapse }) =>
      clearSmoke ? { time, extra: clearSmoke.extraDelay ?? 0, isCertain: !mayLapse } : [],
    );
  return play
    .all('smoke-cleared')
    .filter(({ time }, place, all) => place === 0 || play.isBefore(all[place - 1]!.time, time))
    .map(({ time, line }) => ({ time, line, extra: undefined, isCertain: true }));
}

function roundsOf(play: Play, hole: number, clearings: readonly Clearing[]): Round[] {
  const rounds: Round[] = [];
  for (const [place, after] of [undefined, ...clearings].entries()) {
    const until = Math.min(clearings[place]?.time ?? Infinity, play.end);
    // What happens as a clearing completes may fall on either side of it.
    const own = <Kind extends (typeof KINDS)[number]>(kind: Kind): Entry<Kind>[] =>
      (play.all(kind) as readonly Entry<Kind & 'smoke-pass'>[]).filter(
        (entry) =>
          entry.hole === hole &&
          (!after || play.isBefore(after.time, entry.time, SCRIPTED)) &&
          (entry.time <= until || !clearings[place]),
      ) as never;
    const before = rounds.at(-1);
    const smoked = before?.active ?? before?.passes[0];
    const wasActive =
      after?.isCertain === true && smoked !== undefined && play.isBefore(smoked.time, after.time, SCRIPTED);
    rounds.push({
      hole,
      after,
      wasActive,
      until,
      alert: own('smoke-alert')[0],
      roar: own('smoke-roar')[0],
      active: own('smoke-active')[0],
      passes: own('smoke-pass'),
    });
  }
  return rounds;
}

/** An event is there at its time, if the round lasted that long. */
function isOnTime(
  play: Play,
  { until }: Round,
  entry: Moment | undefined,
  due: number,
  links: number,
): boolean | undefined {
  if (entry) return play.isAbout(entry.time, due, links);
  return play.isBefore(due, until, links + SCRIPTED) ? false : undefined;
}

/** When the holes start is assumed, so the first roar is held to the alert. SMOKE-01, SMOKE-06, SMOKE-07 */
function inspectWarnings(play: Play, round: Round, isFirstHole: boolean, seen: Inspection): void {
  const { hole, after, wasActive, alert, roar } = round;
  const where = `smoke hole ${hole}`;
  const insist = (
    rule: 'SMOKE-01' | 'SMOKE-06' | 'SMOKE-07',
    kind: 'alert' | 'roar',
    due: number,
    links: number,
    why: string,
  ): void => {
    const entry = round[kind];
    const holds = play.logs(`smoke-${kind}`) ? isOnTime(play, round, entry, due, links) : undefined;
    if (holds !== undefined)
      seen.insist(rule, holds, () =>
        breachAt(
          entry ?? momentAfter(play, due),
          where,
          `its ${kind} at ${seconds(due)}, ${why}`,
          entry ? `at ${seconds(entry.time)}` : 'none',
        ),
      );
  };
  const startTime = play.holes?.[hole]?.startTime;
  if (
    !after &&
    startTime !== undefined &&
    (play.request || play.logs('smoke-cleared') || (alert && roar && roar.time - alert.time < startTime - FIRST_ALERT))
  ) {
    // That the start time of a generated level is cut down to a whole number is only inferred.
    const leeway = play.request ? 1 : 1 + 1 / play.frame;
    if (alert)
      insist(
        'SMOKE-01',
        'roar',
        alert.time - FIRST_ALERT + startTime,
        leeway,
        `its start time of ${startTime} s less the ${FIRST_ALERT} s to its alert`,
      );
    else if (roar && play.logs('smoke-alert'))
      insist('SMOKE-01', 'alert', roar.time - startTime + FIRST_ALERT, leeway, `${FIRST_ALERT} s after its start`);
    else if (
      play.request &&
      play.logs('smoke-alert') &&
      play.isBefore(Math.max(startTime, FIRST_ALERT) + 15, round.until)
    )
      seen.insist('SMOKE-01', false, () =>
        breachAt(momentAfter(play, startTime), where, 'an alert and a roar', 'neither'),
      );
  }
  if (!after || !wasActive) return;
  const rule = isFirstHole || alert || roar ? 'SMOKE-06' : 'SMOKE-07';
  if (!isFirstHole) seen.check('SMOKE-07');
  const extra =
    after.extra ??
    Math.max(0, alert ? alert.time - after.time - NEXT_ALERT : roar ? roar.time - after.time - NEXT_ROAR : Infinity);
  // What an extra delay puts off is assumed.
  if (after.extra || play.isBefore(0, extra, SCRIPTED)) return;
  insist(rule, 'alert', after.time + NEXT_ALERT, SCRIPTED, `${NEXT_ALERT} s after the clearing`);
  insist(rule, 'roar', after.time + NEXT_ROAR, SCRIPTED, `${NEXT_ROAR} s after the clearing`);
}

/** SMOKE-02 */
function inspectActivation(play: Play, round: Round, seen: Inspection): void {
  const { hole, roar, active, passes } = round;
  const where = `smoke hole ${hole}`;
  if (!roar || !(round.wasActive || !round.after)) return;
  const first = active ?? passes[0];
  if (first)
    seen.insist('SMOKE-02', !play.isBefore(first.time, roar.time), () =>
      breachAt(first, where, 'smoke only after its roar', `smoke ${seconds(roar.time - first.time)} before it`),
    );
  const isStuck =
    play.logs('smoke-active') &&
    play.isBefore(roar.time + longestOf(play, 'roar'), active?.time ?? round.until, SCRIPTED + 1);
  const holds = isStuck ? false : active && tookTime(play, 'roar', roar.time, active.time);
  if (holds !== undefined)
    seen.insist('SMOKE-02', holds, () =>
      breachAt(
        active ?? roar,
        where,
        'smoke when its roar animation ends',
        active ? `${seconds(active.time - roar.time)} after the roar began` : 'none',
      ),
    );
}

/** A pass a second, with no drift, for as long as the smoke is not cleared. SMOKE-03, SMOKE-05 */
function inspectPasses(play: Play, round: Round, seen: Inspection): void {
  const { hole, after, wasActive, active, passes, until } = round;
  const where = `smoke hole ${hole}`;
  // Without the clearings, a pause between passes may have been one.
  if (
    (!play.request && !play.logs('smoke-cleared')) ||
    (after && !wasActive) ||
    !play.logs('smoke-pass') ||
    play.frame >= 1
  )
    return;
  const [first] = passes;
  if (
    first &&
    play.logs('smoke-active') &&
    !seen.insist(after ? 'SMOKE-07' : 'SMOKE-02', active !== undefined && !play.isBefore(first.time, active.time), () =>
      breachAt(first, where, 'no pass while its smoke is not active', 'a pass'),
    )
  )
    return;
  if (!active) return;
  // That a hole forgets the time that it had gathered is only inferred.
  const isPrompt =
    !first ||
    (!play.isBefore(active.time + 1, first.time) &&
      (after !== undefined || !play.isBefore(first.time, active.time + 1)));
  const isSteady =
    seen.insist('SMOKE-03', isPrompt, () =>
      breachAt(first!, where, 'a first pass after one second of smoke', `after ${seconds(first!.time - active.time)}`),
    ) &&
    passes.every((pass, place) =>
      seen.insist('SMOKE-03', play.isAbout(pass.time, first!.time + place), () =>
        breachAt(
          pass,
          where,
          `pass ${place + 1} at ${seconds(first!.time + place)}, a second for each`,
          `at ${seconds(pass.time)}`,
        ),
      ),
    );
  const next = (passes.at(-1) ?? active).time + 1;
  if (isSteady)
    seen.insist(first ? 'SMOKE-05' : 'SMOKE-03', !play.isBefore(next, until, SCRIPTED + 1), () =>
      breachAt(
        momentAfter(play, next),
        where,
        'a pass every second until it is cleared',
        `none after ${seconds(next - 1)}`,
      ),
    );
}

/** SMOKE-03, SMOKE-04, STEAM-05 */
function inspectHits({ holes, request }: Play, pass: Entry<'smoke-pass'>, seen: Inspection): boolean {
  const hole = holes?.[pass.hole ?? -1];
  if (!hole) return true;
  const where = `smoke hole ${pass.hole}`;
  const { damage = hole.damage, plants } = pass;
  const isRight = seen.insist(
    request ? 'SMOKE-03' : 'STEAM-05',
    Math.abs(damage - hole.damage) <= (request ? 1e-5 * damage : 1),
    () => breachAt(pass, where, `a damage of ${hole.damage}`, String(rounded(damage))),
  );
  if (!request?.plants?.length || !plants) return isRight;
  const cellOf = (index: number): string => `(${request.plants![index]?.row}, ${request.plants![index]?.column})`;
  const near = request.plants.flatMap(({ row, column }, index) =>
    Math.abs(row - hole.row) <= 1 && Math.abs(column - hole.column) <= 1 ? cellOf(index) : [],
  );
  const [expected, actual] = [[...new Set(near)], plants.map(cellOf)].map((cells) => cells.sort().join(' ') || 'none');
  return (
    seen.insist('SMOKE-04', expected === actual, () =>
      breachAt(pass, where, `one plant hit in each of the cells ${expected}`, actual!),
    ) && isRight
  );
}

export function inspectSmoke(play: Play, seen: Inspection): void {
  const entries = KINDS.flatMap((kind): readonly Entry<(typeof KINDS)[number]>[] => play.all(kind));
  if (!play.holes || entries.some(({ hole }) => hole === undefined)) return;
  const stray = entries.find(({ hole }) => !play.holes![hole!]);
  if (
    entries.length > 0 &&
    !seen.insist('STEAM-01', !stray, () =>
      breachAt(stray!, 'the smoke holes', `${play.holes!.length} of them, counted from 0`, `hole ${stray!.hole}`),
    )
  )
    return;
  play.all('smoke-pass').every((pass) => inspectHits(play, pass, seen));
  const clearings = clearingsOf(play);
  play.holes.forEach((_, hole) => {
    // A log that joins late does not show how its first round began.
    for (const round of roundsOf(play, hole, clearings).slice(Number(play.isJoinedLate))) {
      const own =
        play.cues.find(({ time, command }) => command.clearSmoke && time === round.after?.time)?.command.clearSmoke!
          .hole ?? play.all('smoke-cleared').find(({ time }) => time === round.after?.time)?.hole;
      inspectWarnings(play, round, own === hole, seen);
      inspectActivation(play, round, seen);
      inspectPasses(play, round, seen);
    }
  });
}
