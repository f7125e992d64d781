import type { Inspection } from '../../judge/inspection.js';
import { breachBy, type Play } from '../../judge/play/play.js';
import { dropsOf, isPastLootCheck } from '../food/in-battle.js';

const COINS: Partial<Record<number, string>> = { 1: 'coin_silver', 2: 'coin_gold', 3: 'coin_gold' };

/** How often a coin drops, and whether it needs leave to, is assumed. Which coin it is, is not. LOOT-07, KING-07 */
export function inspectCoins(play: Play, seen: Inspection): void {
  if (!play.request) return;
  for (const life of play.lives) {
    const { lootCode = 0, mayDrop } = life.asked;
    if (lootCode === 0 && !life.first.dropped) continue;
    const coins = dropsOf(life).filter(({ item }) => item !== 'plantfood');
    const expected = COINS[lootCode];
    const wrong = coins.find(({ item }) => item !== expected);
    const isDue = isPastLootCheck(play, life) && mayDrop !== false;
    if (!wrong && !isDue) continue;
    seen.insist(life.first.rejected && !wrong ? 'KING-07' : 'LOOT-07', !wrong && (coins.length > 0 || !expected), () =>
      breachBy(
        life,
        wrong ?? life.first.died ?? life.created,
        `${expected ?? 'no coin'} for the loot code ${lootCode}`,
        wrong?.item ?? 'no coin',
      ),
    );
  }
}
