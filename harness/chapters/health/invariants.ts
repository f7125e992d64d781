import { LARGEST_INT, thresholdOf } from '../../../engine/battle/health.js';
import type { Range } from '../../../engine/random/draws.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Batch } from '../../judge/play/batches.js';
import { breachBy, breachInWave, rounded } from '../../judge/play/breaches.js';
import { ofWave, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { exactly, giveOrTake } from '../../judge/play/uniform.js';
import { chapterOf } from '../../rules/registry.js';
import { curvesOf } from './curve.js';
import { healthText, inspectFalls, inspectInitial, inspectRemaining } from './totals.js';
import { allowedFractions, FLOAT_ERROR, PRINTED } from './trigger.js';

type Snapshot = Entry<'snapshot'>;

const FRACTION_ERROR = 1e-5;

/** Whether a fault has been found that would upset this wave's clock too, which is then not to blame. */
export function isUpset({ findings }: Inspection, wave: number): boolean {
  const upsetsItsWave = (rule: RuleId): boolean => rule === 'PIPE-08' || ['health', 'clock'].includes(chapterOf(rule));
  return findings.some(
    (finding) => finding.rule === 'PORTAL-05' || (finding.wave === wave && upsetsItsWave(finding.rule)),
  );
}

/** HEALTH-03 */
function inspectMarkers({ wave, lives, ordered }: Batch, seen: Inspection): void {
  const due = ordered?.marker ?? wave - 1;
  for (const life of lives) {
    const { marker } = life.created;
    if (marker === undefined) continue;
    seen.insist('HEALTH-03', marker === due, () =>
      breachBy(life, life.created, `the marker ${due}, its wave's zero-based index`, `the marker ${marker}`),
    );
  }
}

/** HEALTH-05 */
function inspectFraction(play: Play, snapshot: Snapshot, wave: number, seen: Inspection): void {
  const { fraction } = snapshot;
  if (fraction === undefined) return;
  const { min, max } = allowedFractions(play);
  seen.insist('HEALTH-05', fraction >= min - FRACTION_ERROR && fraction <= max + FRACTION_ERROR, () =>
    breachInWave(wave, snapshot, `a fraction from ${min} to ${max}`, String(Number(fraction.toFixed(4)))),
  );
}

function allowedThresholds(play: Play, total: number, fraction: number | undefined): Range {
  const allowed = allowedFractions(play);
  // Where the settings leave nothing to draw, the rounding that the rule writes can be seen.
  if (allowed.min === allowed.max && play.request) return exactly(thresholdOf(total, allowed.min));
  const { min, max } = fraction === undefined ? allowed : giveOrTake(fraction, play.request ? FLOAT_ERROR : PRINTED);
  return { min: total * min - 1, max: total * max + FLOAT_ERROR * total };
}

/** HEALTH-05 */
function inspectThreshold(play: Play, snapshot: Snapshot, wave: number, seen: Inspection): void {
  const { total, fraction, threshold } = snapshot;
  if (total === undefined || threshold === undefined || total >= LARGEST_INT) return;
  const allowed = allowedThresholds(play, total, fraction);
  seen.insist('HEALTH-05', threshold >= allowed.min && threshold <= allowed.max, () => {
    const expected = fraction === undefined ? healthText(allowed) : thresholdOf(total, fraction);
    return breachInWave(wave, snapshot, `a threshold of ${expected}`, String(rounded(threshold)));
  });
}

export function inspectWaveHealth(play: Play, seen: Inspection): void {
  for (const batch of play.batches) inspectMarkers(batch, seen);
  for (const [place, curve] of curvesOf(play).entries()) {
    const { wave } = play.starts[place]!;
    const [snapshot, second] = ofWave(play, play.all('snapshot'), wave);
    if (snapshot) seen.insist('HEALTH-01', !second, () => breachInWave(wave, second!, 'one snapshot', 'a second'));
    if (!isUpset(seen, wave) && inspectInitial(play, curve, wave, seen)) inspectRemaining(play, curve, wave, seen);
    if (!isUpset(seen, wave)) inspectFalls(play, curve, place, seen);
    if (!snapshot) continue;
    inspectFraction(play, snapshot, wave, seen);
    inspectThreshold(play, snapshot, wave, seen);
  }
}
