import type { Inspection } from '../../judge/inspection.js';
import { longestOf, tookTime } from '../../judge/play/animations.js';
import { breachAt, momentAfter, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { inspectHits, inspectPasses } from './passes.js';
import { clearingsOf, KINDS, roundsOf, type Round } from './rounds.js';

export const FIRST_ALERT = 3;
const [NEXT_ALERT, NEXT_ROAR] = [5, 8];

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

/** A clearing that is not logged would have brought an alert just before this roar. */
function mayFollowClearing({ all, isAbout }: Play, roar: Entry<'smoke-roar'>): boolean {
  return all('smoke-alert').some(
    ({ hole, time }) => hole === roar.hole && isAbout(time + NEXT_ROAR - NEXT_ALERT, roar.time),
  );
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
    (play.request ||
      play.logs('smoke-cleared') ||
      (alert && roar && roar.time - alert.time < startTime - FIRST_ALERT && !mayFollowClearing(play, roar)))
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
    else if (play.logs('smoke-alert') && play.isBefore(Math.max(startTime, FIRST_ALERT) + 15, round.until))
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
