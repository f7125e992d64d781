import { LARGEST_INT } from '../../../engine/battle/health.js';
import type { InstalledWave } from '../../../engine/battle/waves.js';
import { breach, inWave } from '../../judge/inspection.js';
import type { Review } from '../../judge/review.js';

/** Those of a wave's zombies that were created and not rejected. */
export function idsOf({ first }: Review, { roster, flag }: InstalledWave): string[] {
  return [...roster.zombies, ...flag.zombies]
    .map(({ id }) => id)
    .filter((id) => first('created', id) && !first('rejected', id));
}

export function reviewSnapshot(review: Review, number: number, wave: InstalledWave): void {
  const { all, first, settings, insist } = review;
  const where = inWave(number - 1);
  const snapshots = all('snapshot').filter((event) => event.wave === number);
  insist('HEALTH-01', snapshots.length === 1, () => breach(where, 'one snapshot', `${snapshots.length} snapshots`));
  if (!snapshots[0]) return;
  const { total, fraction, threshold } = snapshots[0];

  const silent = new Set(wave.roster.zombies.filter(({ flags = 2 }) => !(flags & 2)).map(({ id }) => id));
  const counted = idsOf(review, wave).flatMap((id) => (silent.has(id) ? [] : first('created', id)!));
  const sum = counted.reduce((health, { body, helmet }) => health + body + helmet, 0);
  // Truncation, the sum's rounding and saturation are inferred.
  const leeway = counted.length + sum * (1e-5 + 1e-7 * counted.length);
  if (sum + leeway >= LARGEST_INT) return;
  const rule = wave.roster.zombies.some(({ id }) => first('rejected', id)) ? 'HEALTH-06' : 'HEALTH-01';
  insist(rule, Math.abs(total - sum) <= leeway, () => breach(where, `an initial health of ${Math.round(sum)}`, total));

  const { MinNextWaveHealthPercentage: least, MaxNextWaveHealthPercentage: most } = settings;
  const inRange = fraction >= least - 1e-5 && fraction <= most + 1e-5;
  insist('HEALTH-05', inRange, () => breach(where, `a fraction from ${least} to ${most}`, fraction));
  const product = total * fraction;
  const fits = Math.abs(threshold - product) <= 1 + 1e-5 * product;
  insist('HEALTH-05', fits, () => breach(where, `a threshold of ${Math.trunc(product)}`, threshold));
}
