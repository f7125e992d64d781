import type { Breach, Inspection } from '../../judge/inspection.js';
import { breachBy } from '../../judge/play/breaches.js';
import { eventsOf, type Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { isPastLootCheck } from '../food/carriers.js';

const COINS: Partial<Record<number, string>> = { 1: 'coin_silver', 2: 'coin_gold', 3: 'coin_gold' };

/** How often a coin drops, and whether it needs leave to, is assumed. Which coin it is, is not. LOOT-07, KING-07 */
function inspectCoin(play: Play, life: Life, seen: Inspection): void {
  const { lootCode = 0, mayDrop } = life.asked;
  if (lootCode === 0 && !life.first.dropped) return;
  const coins = eventsOf(life, 'dropped').filter(({ item }) => item !== 'plantfood');
  const coin = COINS[lootCode];
  const breach = (moment: Moment, actual = 'no coin'): Breach =>
    breachBy(life, moment, `${coin ?? 'no coin'} for the loot code ${lootCode}`, actual);
  const wrong = coins.find(({ item }) => item !== coin);
  if (wrong) {
    seen.insist('LOOT-07', false, () => breach(wrong, wrong.item));
  } else if (isPastLootCheck(play, life) && mayDrop !== false) {
    const rule = life.first.rejected ? 'KING-07' : 'LOOT-07';
    seen.insist(rule, coins.length > 0 || !coin, () => breach(life.first.died ?? life.created));
  }
}

export function inspectCoins(play: Play, seen: Inspection): void {
  if (play.request) for (const life of play.lives) inspectCoin(play, life, seen);
}
