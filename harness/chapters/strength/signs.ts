import { sign, type Clue, type Sign } from '../../diagnose/sign.js';

/** Whether a zombie's body or helmet is its type's times this, or twice that for a leader. */
function isScaledBy({ play, life }: Clue, part: 'body' | 'helmet', multiplier: number): boolean {
  const base = (part === 'body' ? life?.sheet.Hitpoints : life?.sheet.HelmHitpoints) ?? NaN;
  const rates = life?.created.leader === false ? [1] : [1, play.game.settings.LeaderStrengthenRate];
  return rates.some((rate) => Math.abs((life?.created[part] ?? NaN) - base * multiplier * rate) <= 1);
}

export const signs: Sign[] = [
  sign('last-stats-row-repeated', ['STRENGTH-04'], (clue) => {
    const table = clue.play.game.settings.ZombieLevelStats;
    return (
      (clue.life?.created.level ?? 0) > table.length && isScaledBy(clue, 'body', table.at(-1)?.HitPointsLevel ?? 1)
    );
  }),
  sign(
    'helmet-not-scaled',
    ['STRENGTH-04', 'STRENGTH-05', 'STRENGTH-06'],
    (clue) => isScaledBy(clue, 'helmet', 1) && !isScaledBy(clue, 'body', 1),
  ),
];
