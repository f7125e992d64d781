import { LARGEST_INT, thresholdOf } from '../../../engine/battle/health.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Breach, Inspection, Suspect } from '../../judge/inspection.js';
import type { Life } from '../../judge/play/lives.js';
import { breachAt, breachBy, rounded, SCRIPTED, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { chapterOf } from '../../rules/registry.js';
import { healthAtCreation } from '../strength/in-battle.js';
import { curvesOf, isRejected, ofWave, reports, type Curve } from './curve.js';
import { PRINTED } from './trigger.js';

const inWave = (wave: number, moment: Moment, expected: string, actual: string): Breach => ({
  ...breachAt(moment, `wave ${wave}`, expected, actual),
  wave,
});

function healthText({ min, max }: Range): string {
  return max - min < 1 ? String(Math.round(min)) : `${Math.round(min)} to ${Math.round(max)}`;
}

/** The rules that bear on a total at this time. `error` is by how much it is wrong. */
function suspectsAt(play: Play, { members, rounding }: Curve, time: number, error: number): Suspect[] {
  const isThere = (life: Life): boolean => life.created.time <= time && life.endedAt > time;
  const comesTo = (lives: readonly Life[], amount: number): boolean =>
    Math.abs(lives.reduce((sum, life) => sum + healthAtCreation(play, life).max, 0) - amount) <= rounding + 1;
  const rejected = members.filter((life) => isRejected(play, life));
  const silent = members.filter((life) => !reports(life));
  const helmets = members.reduce((sum, { created }) => sum + (created.helmet ?? 0), 0);
  const has = (kind: 'pipe-entered' | 'changed'): boolean =>
    members.some((life) => isThere(life) && (life.first[kind]?.time ?? Infinity) <= time);
  return [
    ['HEALTH-06', rejected.length > 0, comesTo(rejected, error)],
    [
      'HEALTH-02',
      helmets > 0 || silent.length > 0,
      Math.abs(helmets + error) <= rounding + 1 || comesTo(silent, error),
    ],
    ['PIPE-08', has('pipe-entered'), error < 0],
    [
      'HEALTH-04',
      has('changed') ||
        members.some(({ first: { died } }) => died && died.time <= time && (died.state ?? 'ZS_Die') !== 'ZS_Die'),
    ],
    ['HEALTH-03', play.lives.some((life) => isThere(life) && life.wave !== members[0]?.wave), error > 0],
  ];
}

function errorOf(value: number, { min, max }: Range, rounding: number): number {
  if (max + rounding >= LARGEST_INT && value > min - rounding) return 0;
  if (min >= LARGEST_INT) return 0;
  return value < min - rounding ? value - min : value > max + rounding ? value - max : 0;
}

/** HEALTH-01, HEALTH-02, HEALTH-03, HEALTH-06 */
function inspectTotal(play: Play, curve: Curve, wave: number, seen: Inspection): boolean {
  const { snapshot, steps, rounding } = curve;
  if (snapshot?.total === undefined || !play.logs('created') || steps[0]!.gone.max > 0) return true;
  const error = errorOf(snapshot.total, steps[0]!.left, rounding);
  return seen.insistAmong([...suspectsAt(play, curve, snapshot.time, error), ['HEALTH-01', true]], error === 0, () =>
    inWave(
      wave,
      snapshot,
      `an initial health of ${healthText(steps[0]!.left)}, from its zombies`,
      String(snapshot.total),
    ),
  );
}

/** HEALTH-05 */
function inspectThreshold(play: Play, { snapshot }: Curve, wave: number, seen: Inspection): void {
  if (!snapshot) return;
  const { total, fraction, threshold } = snapshot;
  const { MinNextWaveHealthPercentage: least, MaxNextWaveHealthPercentage: most } = play.game.settings;
  if (fraction !== undefined)
    seen.insist('HEALTH-05', fraction >= least - 1e-5 && fraction <= most + 1e-5, () =>
      inWave(wave, snapshot, `a fraction from ${least} to ${most}`, String(Number(fraction.toFixed(4)))),
    );
  if (total === undefined || threshold === undefined || total >= LARGEST_INT) return;
  const leeway = play.request ? 1e-6 : PRINTED;
  const [low, high] = fraction === undefined ? [least, most] : [fraction - leeway, fraction + leeway];
  // Where the settings leave nothing to draw, the rounding that the rule writes can be seen.
  const expected =
    least === most && play.request
      ? { min: thresholdOf(total, least), max: thresholdOf(total, least) }
      : { min: total * low - 1, max: total * high + 1e-6 * total };
  seen.insist('HEALTH-05', threshold >= expected.min && threshold <= expected.max, () =>
    inWave(
      wave,
      snapshot,
      `a threshold of ${fraction === undefined ? healthText(expected) : thresholdOf(total, fraction)}`,
      String(rounded(threshold)),
    ),
  );
}

/** Each total that was reported is one that the zombies had at about that time. HEALTH-04, HEALTH-07, PIPE-08 */
function inspectRemaining(play: Play, curve: Curve, wave: number, seen: Inspection): void {
  const { steps, rounding } = curve;
  if (!play.logs('created') || steps[0]!.gone.max > 0) return;
  const reports = ofWave(play, play.all('health'), wave);
  let from = 0;
  reports.every((report, place) => {
    const { time, health } = report;
    if (health === undefined) return true;
    while (steps[from + 1] && play.isBefore(steps[from + 1]!.time, time)) from++;
    const possible = { ...steps[from]!.left };
    for (let next = from + 1; steps[next] && !play.isBefore(time, steps[next]!.time); next++) {
      possible.min = Math.min(possible.min, steps[next]!.left.min);
      possible.max = Math.max(possible.max, steps[next]!.left.max);
    }
    const error = errorOf(health, possible, rounding);
    const suspects =
      error !== 0 || place === reports.length - 1 || play.request ? suspectsAt(play, curve, time, error) : [];
    return seen.insistAmong([...suspects, ['HEALTH-07', true]], error === 0, () =>
      inWave(wave, report, `a remaining health of ${healthText(possible)}, from its zombies`, String(health)),
    );
  });
}

/** A trace that reports a wave's health reports each lasting fall of it. HEALTH-07 */
function inspectFalls(play: Play, { steps, rounding }: Curve, place: number, seen: Inspection): void {
  if (!play.request || !play.logs('health')) return;
  const { wave, time: start } = play.starts[place]!;
  const until = Math.min(play.starts[place + 1]?.time ?? Infinity, play.all('finished')[0]?.time ?? play.end);
  const reports = ofWave(play, play.all('health'), wave);
  const missed = steps.find(({ time, left }, index) => {
    const before = steps[index - 1]?.left.min ?? 0;
    const hasFallen = before < LARGEST_INT && left.max + 2 * rounding + 1 < before;
    const isLasting = play.isBefore(time, Math.min(steps[index + 1]?.time ?? until, until), SCRIPTED);
    return (
      hasFallen && isLasting && time >= start && !reports.some((report) => play.isAbout(report.time, time, SCRIPTED))
    );
  });
  if (missed)
    seen.insist('HEALTH-07', false, () =>
      inWave(wave, missed, `a remaining health of ${healthText(missed.left)}, from its zombies`, 'no change'),
    );
}

/** Whether a fault has been found that would upset this wave's clock too, which is then not to blame. */
export function isUpset({ findings }: Inspection, wave: number): boolean {
  return findings.some(
    (finding) =>
      finding.rule === 'PORTAL-05' ||
      (finding.wave === wave && (finding.rule === 'PIPE-08' || ['health', 'clock'].includes(chapterOf(finding.rule)))),
  );
}

/** HEALTH-03 */
function inspectMarkers({ batches }: Play, seen: Inspection): void {
  for (const { wave, lives, ordered } of batches) {
    const marker = ordered?.marker ?? wave - 1;
    for (const life of lives) {
      if (life.created.marker === undefined) continue;
      seen.insist('HEALTH-03', life.created.marker === marker, () =>
        breachBy(
          life,
          life.created,
          `the marker ${marker}, its wave's zero-based index`,
          `the marker ${life.created.marker}`,
        ),
      );
    }
  }
}

export function inspectWaveHealth(play: Play, seen: Inspection): void {
  inspectMarkers(play, seen);
  curvesOf(play).forEach((curve, place) => {
    const { wave } = play.starts[place]!;
    const [, second] = ofWave(play, play.all('snapshot'), wave);
    if (curve.snapshot) seen.insist('HEALTH-01', !second, () => inWave(wave, second!, 'one snapshot', 'a second'));
    if (!isUpset(seen, wave) && inspectTotal(play, curve, wave, seen)) inspectRemaining(play, curve, wave, seen);
    if (!isUpset(seen, wave)) inspectFalls(play, curve, place, seen);
    inspectThreshold(play, curve, wave, seen);
  });
}
