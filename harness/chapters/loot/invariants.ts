import type { LootKind, LootRecord } from '../../../engine/generation/level.js';
import { LOOT_TABLE } from '../../../engine/generation/loot.js';
import type { Range } from '../../../engine/random/draws.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
import type { Exhibit } from '../../judge/exhibit.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { sum } from '../../judge/values.js';

type Entry = (typeof LOOT_TABLE)[number];
type Tags = NonNullable<ShownLevel['loot']>;

/** The precision of the records is only inferred (LOOT-04). */
const precisionAt = (value: number): number => 1e-5 * Math.max(1, value);

/** LOOT-01, LOOT-02, LOOT-03, LOOT-05 */
export function checkLoot({ shown, savedLoot }: Exhibit, seen: Inspection): void {
  const { loot, lootRecords } = shown;
  if (loot) checkTags(shown, loot, seen);
  const holderCount = sum(shown.waves.map(({ zombies, flagZombie }) => zombies.length + (flagZombie ? 1 : 0)));
  if (!savedLoot || holderCount === 0) return;
  const wanted = 'loot and lootRecords, as records were passed in';
  if (!loot || !lootRecords)
    return seen.refute('LOOT-01', breach('the loot', wanted, loot ? 'no lootRecords' : 'no loot'));

  seen.check('LOOT-01', 'LOOT-02', 'LOOT-03');
  const length = (shown.waves.length - 10) / 3 + 4;
  const drops = LOOT_TABLE.map((entry) => {
    const isOwn = ({ id }: LootRecord): boolean => id === entry.id;
    const before = savedLoot.find(isOwn) ?? { id: entry.id, played: 0, nextDrop: null, nextScheduling: 0 };
    const after = lootRecords.find(isOwn);
    if (after) return checkRecord(entry, before, after, length, seen);
    seen.refute('LOOT-02', breach(`the loot record ${entry.id}`, 'a record for each of the seven entries', 'none'));
    return undefined;
  });
  if (drops.every((range) => range !== undefined)) checkAmounts(drops, loot, loot.length >= holderCount, seen);
}

/** LOOT-05 */
function checkTags({ waves }: ShownLevel, loot: Tags, seen: Inspection): void {
  const tagged = new Set<string>();
  for (const { wave, zombie } of loot) {
    const holder = zombie === null ? 'the flag zombie' : `zombie ${zombie + 1}`;
    const own = waves[wave - 1];
    const exists = own && (zombie === null ? own.flagZombie !== null : zombie < own.zombies.length);
    const insist = (holds: boolean, expected: string, actual: string): boolean =>
      seen.insist('LOOT-05', holds, () => breach(inWave(wave - 1), expected, actual));
    if (insist(Boolean(exists), 'loot on an instruction', `loot on ${holder}, which is not there`))
      insist(!tagged.has(`${wave} ${holder}`), 'at most one loot on an instruction', `another on ${holder}`);
    tagged.add(`${wave} ${holder}`);
  }
}

/** Returns how many drops fell due, if the record is right. LOOT-01, LOOT-03 */
function checkRecord(
  { id, period }: Entry,
  before: LootRecord,
  after: LootRecord,
  length: number,
  seen: Inspection,
): Range | undefined {
  const report = (rule: RuleId, expected: string, actual: number | null): undefined =>
    void seen.refute(rule, breach(`the loot record ${id}`, expected, `${actual ?? 'none'}`));
  const { played, nextScheduling, nextDrop } = after;
  const slack = precisionAt(Math.max(played, before.nextScheduling, before.nextDrop ?? 0));
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= slack;
  if (!isNear(played, before.played + length))
    return report('LOOT-01', `a length played of ${Number((before.played + length).toFixed(4))}`, played);

  const periodsTo = (end: number): number => Math.max(0, Math.ceil((end - before.nextScheduling) / period));
  // A tie between whole numbers is a tie at any precision, and shows whether the comparison is strict.
  const margin = [played, before.played, before.nextScheduling].every(Number.isInteger) && played < 2 ** 24 ? 0 : slack;
  const periods = Math.round((nextScheduling - before.nextScheduling) / period);
  const isOnBeat = isNear(nextScheduling, before.nextScheduling + periods * period);
  const due = before.nextScheduling + periodsTo(played) * period;
  if (!isOnBeat || periods < periodsTo(played - margin) || periods > periodsTo(played + margin))
    return report('LOOT-03', `a next scheduling point of ${due}`, nextScheduling);

  const saved = before.nextDrop;
  const [earliest, latest] = periods > 0 ? [nextScheduling - period, nextScheduling] : [saved, saved];
  const canBeCleared = earliest === null || earliest < played + slack;
  const canBePending = (drop: number): boolean =>
    earliest !== null && drop >= Math.max(earliest, played) - slack && drop <= latest! + slack;
  if (nextDrop === null ? !canBeCleared : !canBePending(nextDrop)) {
    const pending = latest !== null && latest >= played ? [`one from ${Math.max(earliest!, played)} to ${latest}`] : [];
    const possible = [...(canBeCleared ? ['none'] : []), ...pending];
    return report('LOOT-03', `as the next drop, ${possible.join(' or ')}`, nextDrop);
  }

  const scheduled = periods > 0 ? periods - Number(nextDrop !== null) : 0;
  const wasDue = (end: number): number => Number(saved !== null && saved < end);
  return { min: scheduled + wasDue(played - slack), max: scheduled + wasDue(played + slack) };
}

/** LOOT-03, LOOT-05 */
function checkAmounts(drops: readonly Range[], loot: Tags, ranOut: boolean, seen: Inspection): void {
  for (const kind of new Set<LootKind>(LOOT_TABLE.map((entry) => entry.loot))) {
    const bound = (end: keyof Range): number =>
      sum(LOOT_TABLE.map((entry, index) => (entry.loot === kind ? entry.count[end] * drops[index]![end] : 0)));
    const [least, most] = [ranOut ? 0 : bound('min'), bound('max')];
    const count = loot.filter((tag) => tag.loot === kind).length;
    const expected = `${least} to ${most} ${kind}, for the drops that fell due`;
    seen.insist('LOOT-03', least <= count && count <= most, () => breach('the loot', expected, count));
  }
}
