import type { Inspection } from '../../judge/inspection.js';
import type { Batch, Life } from '../../judge/play/lives.js';
import { breachBy, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';

export function dropsOf({ events }: Life): Entry<'dropped'>[] {
  return events.filter((entry) => entry.event === 'dropped');
}

const foodOf = (life: Life): Entry<'dropped'>[] =>
  life.first.dropped ? dropsOf(life).filter(({ item }) => item === 'plantfood') : [];

/** Which other classes are Gargantuars is assumed. */
export function isGargantuar({ sheet: { ZombieClass = 'Gargantuar?' } }: Life): boolean | undefined {
  return ZombieClass === 'ZombieGargantuar' || (ZombieClass.includes('Gargantuar') ? undefined : false);
}

/** Whether the play has shown it to its loot check, and on past it. */
export function isPastLootCheck(play: Play, life: Life): boolean {
  return (
    play.logs('dropped') &&
    life.endedAt < Infinity &&
    (life.first.removed !== undefined || play.isBefore(life.endedAt, play.end))
  );
}

export const showsPlantFood = (life: Life): boolean => life.first.carrier !== undefined || foodOf(life).length > 0;

/** Whether it carried plant food. Undefined if the play does not tell. */
function carried(play: Play, life: Life): boolean | undefined {
  if (showsPlantFood(life)) return true;
  if (play.logs('carrier') && life.created.zombie !== undefined) return false;
  return play.request && isPastLootCheck(play, life) && life.asked.mayDrop !== false ? false : undefined;
}

/**
 * A wave's plant food, as far as its carriers show it: those that took a unit, and whether a zombie after them shows
 * that none was left. FOOD-04, FOOD-05
 */
export function quotaOf(play: Play, { lives, ordered }: Batch): number | undefined {
  if (ordered) return ordered.action.plantFood ?? 0;
  const able = lives.filter(({ sheet }) => sheet.CanSpawnPlantFood !== false);
  const spent = able.findLastIndex((life) => carried(play, life)) + 1;
  const next = able[spent];
  const isKnown = play.isInOrder && lives.every(({ sheet }) => sheet.CanSpawnPlantFood !== undefined);
  return isKnown && next && isGargantuar(next) === false && carried(play, next) === false ? spent : undefined;
}

/** FOOD-03, FOOD-04, FOOD-05 */
function inspectCarriers(play: Play, batch: Batch, seen: Inspection): void {
  const { lives, ordered, isFlag } = batch;
  const able = lives.filter(({ sheet }) => sheet.CanSpawnPlantFood !== false);
  // A log does not give the quota, which is at least what its last carrier shows.
  let quota =
    ordered || isFlag ? (ordered?.action.plantFood ?? 0) : able.findLastIndex((life) => carried(play, life)) + 1;
  if (!play.isInOrder || lives.some(({ sheet }) => sheet.CanSpawnPlantFood === undefined)) return;
  let hasPassedGargantuar = false;
  lives.every((life) => {
    const isAsked = quota > 0 && life.sheet.CanSpawnPlantFood === true;
    const hasQuota = quota > 0;
    const giant = isGargantuar(life);
    quota -= Number(isAsked);
    hasPassedGargantuar ||= isAsked && giant === true;
    const [expected, actual] = [isAsked && (giant === undefined ? undefined : !giant), carried(play, life)];
    if (expected === undefined || actual === undefined || !(hasQuota || actual || ordered?.action.plantFood))
      return true;
    const reason = expected
      ? 'as it is the next that can carry it'
      : isAsked
        ? 'as a Gargantuar refuses it'
        : hasQuota || !life.sheet.CanSpawnPlantFood
          ? 'as its type cannot carry it'
          : 'as none is left';
    return seen.insist(isFlag ? 'FOOD-03' : hasPassedGargantuar ? 'FOOD-05' : 'FOOD-04', expected === actual, () =>
      breachBy(
        life,
        life.first.carrier ?? foodOf(life)[0] ?? life.created,
        `${expected ? '' : 'no '}plant food, ${reason}`,
        actual ? 'plant food' : 'none',
      ),
    );
  });
}

/** FOOD-06, KING-07 */
function inspectDrops(play: Play, life: Life, seen: Inspection): void {
  const [drop, second] = foodOf(life);
  const carrier = life.first.carrier ?? (life.asked.carrier ? life.created : undefined);
  if (drop) {
    const isCarrier = carrier !== undefined || !play.logs('carrier');
    const isAtItsEnd =
      !play.isBefore(drop.time, life.endedAt) ||
      !play.logs('died') ||
      (life.endedAt === Infinity && !play.logs('removed'));
    const actual = second
      ? 'a second'
      : !isAtItsEnd
        ? 'one while it lived'
        : isCarrier
          ? 'one that it may not drop'
          : 'one from a zombie that carried none';
    seen.insist('FOOD-06', isCarrier && isAtItsEnd && !second && life.asked.mayDrop !== false, () =>
      breachBy(life, second ?? drop, "one plant food, at a carrier's death or removal", actual),
    );
  }
  if (!carrier) return;
  const { placed, rejected, died, removed } = life.first;
  if (placed && play.isInOrder)
    seen.insist('FOOD-06', carrier.index < (rejected ?? placed).index || !rejected, () =>
      breachBy(life, carrier, 'marked as a carrier before its placement', 'after its rejection'),
    );
  // A log cannot say who is allowed to drop.
  if (!play.request || life.asked.mayDrop === false || !isPastLootCheck(play, life)) return;
  seen.insist(rejected ? 'KING-07' : 'FOOD-06', drop !== undefined && !play.isBefore(life.endedAt, drop.time), () =>
    breachBy(
      life,
      died ?? removed ?? carrier,
      `its plant food at its ${died ? 'death' : 'removal'}`,
      drop ? 'only later' : 'none',
    ),
  );
}

export function inspectPlantFoodInBattle(play: Play, seen: Inspection): void {
  for (const batch of play.batches) inspectCarriers(play, batch, seen);
  for (const life of play.lives) inspectDrops(play, life, seen);
}
