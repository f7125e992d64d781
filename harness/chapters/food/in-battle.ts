import type { RuleId } from '../../../engine/rule-id.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Batch } from '../../judge/play/batches.js';
import { breachBy } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { candidatesIn, carried, foodOf, isGargantuar, isPastLootCheck, unitsSpent } from './carriers.js';

/** A log does not give the quota, which is at least what its last carrier shows. */
function leastQuota(play: Play, { ordered, isFlag }: Batch, candidates: readonly Life[]): number {
  if (ordered) return ordered.action.plantFood ?? 0;
  return isFlag ? 0 : unitsSpent(play, candidates);
}

/** Whether it takes plant food while so many units are left, and why. Undefined if that rests on a guess. */
function shareOf(life: Life, unitsLeft: number): { takes: boolean; reason: string } | undefined {
  if (!life.sheet.CanSpawnPlantFood) return { takes: false, reason: 'its type cannot carry it' };
  if (unitsLeft <= 0) return { takes: false, reason: 'none is left' };
  const refuses = isGargantuar(life);
  if (refuses === undefined) return undefined;
  return { takes: !refuses, reason: refuses ? 'a Gargantuar refuses it' : 'it is the next that can carry it' };
}

/** FOOD-03, FOOD-04, FOOD-05 */
function inspectCarriers(play: Play, batch: Batch, seen: Inspection): void {
  const candidates = candidatesIn(play, batch);
  if (!candidates) return;
  let unitsLeft = leastQuota(play, batch, candidates);
  let rule: RuleId = batch.isFlag ? 'FOOD-03' : 'FOOD-04';
  for (const life of batch.lives) {
    const [share, didCarry] = [shareOf(life, unitsLeft), carried(play, life)];
    const isTelling = unitsLeft > 0 || didCarry || batch.ordered?.action.plantFood;
    if (unitsLeft > 0 && life.sheet.CanSpawnPlantFood) {
      unitsLeft--;
      if (isGargantuar(life) && !batch.isFlag) rule = 'FOOD-05';
    }
    if (!share || didCarry === undefined || !isTelling) continue;
    const holds = seen.insist(rule, share.takes === didCarry, () => {
      const moment = life.first.carrier ?? foodOf(life)[0] ?? life.created;
      const expected = `${share.takes ? '' : 'no '}plant food, as ${share.reason}`;
      return breachBy(life, moment, expected, didCarry ? 'plant food' : 'none');
    });
    if (!holds) return;
  }
}

function markOf({ first, asked, created }: Life): Entry | undefined {
  return first.carrier ?? (asked.carrier ? created : undefined);
}

/** What is wrong with a zombie's first drop, if anything. */
function faultOfDrop(play: Play, life: Life, drop: Moment): string | undefined {
  const mayHaveEndedUnseen = !play.logs('died') || (life.endedAt === Infinity && !play.logs('removed'));
  if (!mayHaveEndedUnseen && play.isBefore(drop.time, life.endedAt)) return 'one while it lived';
  if (!markOf(life) && play.logs('carrier')) return 'one from a zombie that carried none';
  return life.asked.mayDrop === false ? 'one that it may not drop' : undefined;
}

/** FOOD-06 */
function inspectDrop(play: Play, life: Life, seen: Inspection): void {
  const [drop, second] = foodOf(life);
  if (!drop) return;
  const fault = second ? 'a second' : faultOfDrop(play, life, drop);
  seen.insist('FOOD-06', !fault, () =>
    breachBy(life, second ?? drop, "one plant food, at a carrier's death or removal", fault!),
  );
}

/** FOOD-06, KING-07 */
function inspectCarrier(play: Play, life: Life, seen: Inspection): void {
  const mark = markOf(life);
  if (!mark) return;
  const { placed, rejected, died, removed } = life.first;
  if (placed && play.isInOrder) {
    seen.insist('FOOD-06', !rejected || mark.index < rejected.index, () =>
      breachBy(life, mark, 'marked as a carrier before its placement', 'after its rejection'),
    );
  }
  // A log cannot say who is allowed to drop.
  if (!play.request || life.asked.mayDrop === false || !isPastLootCheck(play, life)) return;
  const [drop] = foodOf(life);
  const isPrompt = drop !== undefined && !play.isBefore(life.endedAt, drop.time);
  const expected = `its plant food at its ${died ? 'death' : 'removal'}`;
  seen.insist(rejected ? 'KING-07' : 'FOOD-06', isPrompt, () =>
    breachBy(life, died ?? removed ?? mark, expected, drop ? 'only later' : 'none'),
  );
}

export function inspectPlantFoodInBattle(play: Play, seen: Inspection): void {
  for (const batch of play.batches) inspectCarriers(play, batch, seen);
  for (const life of play.lives) {
    inspectDrop(play, life, seen);
    inspectCarrier(play, life, seen);
  }
}
