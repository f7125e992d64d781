import { typeOf, type Catalog } from '../data/catalog.js';
import { F, fma } from '../float32.js';
import { below, upTo, within, type Range } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import { limit } from '../refusal.js';
import { range } from './interpolation.js';
import type { LootKind, LootRecord, LootTag, Wave } from './level.js';

interface LootEntry {
  id: string;
  loot: LootKind;
  count: Range;
  period: number;
}

export interface LootPlan {
  /** The planning units that the level counts for. */
  length: number;
  emitted: LootKind[];
  records: LootRecord[];
}

export const MAX_LOOT_SWEEPS = 10_000;

/** LOOT-02 */
export const LOOT_TABLE: readonly LootEntry[] = [
  { id: 'Silver1', loot: 'silver', count: range(1, 3), period: 1 },
  { id: 'Gold1', loot: 'gold', count: range(1), period: 20 },
  { id: 'Gold2', loot: 'gold', count: range(1), period: 20 },
  { id: 'Gold3', loot: 'gold', count: range(1, 3), period: 30 },
  { id: 'Gold4', loot: 'gold', count: range(1, 3), period: 30 },
  { id: 'Diamond1', loot: 'diamond', count: range(1), period: 30 },
  { id: 'Diamond2', loot: 'diamond', count: range(1), period: 40 },
];

/** One entry's turn in a sweep. Says whether it scheduled a drop. LOOT-03 */
function advance(entry: LootEntry, record: LootRecord, emitted: LootKind[], global: Stream): boolean {
  if (record.nextDrop !== null && record.nextDrop < record.played) {
    const count = within(global, entry.count, 'LOOT-03', 'loot count');
    for (let i = 0; i < count; i++) emitted.push(entry.loot);
    record.nextDrop = null;
  }
  if (record.nextScheduling >= record.played) return false;
  record.nextDrop = record.nextScheduling + upTo(global, entry.period, 'LOOT-03', 'loot phase');
  record.nextScheduling += entry.period;
  return true;
}

/** An entry with no saved record starts afresh. LOOT-01, LOOT-02, LOOT-04 */
export function planLoot(waveCount: number, saved: readonly LootRecord[], global: Stream): LootPlan {
  const length = fma(waveCount - 10, F(1 / 3), 4);
  const records = LOOT_TABLE.map(({ id }): LootRecord => {
    const record = saved.find((record) => record.id === id) ?? { id, played: 0, nextDrop: null, nextScheduling: 0 };
    return { ...record, played: record.played + length };
  });

  const emitted: LootKind[] = [];
  for (let sweeps = 1; ; sweeps++) {
    limit(sweeps, MAX_LOOT_SWEEPS, 'sweeps of the loot table: a record has played far past its next scheduling point');
    const scheduled = LOOT_TABLE.map((entry, index) => advance(entry, records[index]!, emitted, global));
    if (!scheduled.includes(true)) return { length, emitted, records };
  }
}

/** The index of the instruction that gets each loot, for as long as one is left untagged. LOOT-05, LOOT-06 */
export function assignLoot(lootCount: number, costs: readonly number[], global: Stream): number[] {
  const untagged = [...costs];
  let total = costs.reduce((sum, cost) => sum + cost, 0);
  const holders: number[] = [];
  while (holders.length < lootCount && total > 0) {
    const draw = below(global, total, 'LOOT-06', 'loot holder');
    let holder = 0;
    for (let running = untagged[0]!; running <= draw; running += untagged[holder]!) holder += 1;
    total -= untagged[holder]!;
    untagged[holder] = 0;
    holders.push(holder);
  }
  return holders;
}

/** LOOT-01, LOOT-05, LOOT-06, JAM-12 */
export function addLoot(
  catalog: Catalog,
  waves: readonly Wave[],
  saved: LootRecord[],
  global: Stream,
): { loot: LootTag[]; lootRecords: LootRecord[] } {
  const instructions = waves.flatMap(({ zombies, flagZombie }, index) => [
    ...zombies.map(({ type }, zombie) => ({ wave: index + 1, zombie, type })),
    ...(flagZombie === null ? [] : [{ wave: index + 1, zombie: null, type: flagZombie }]),
  ]);
  // Every type has a cost and every level a flag zombie, so the instructions always cost something.
  const costs = instructions.map(({ type }) => typeOf(catalog, type).WavePointCost);
  const { emitted, records } = planLoot(waves.length, saved, global);
  const loot = assignLoot(emitted.length, costs, global).map((holder, index) => {
    const { wave, zombie } = instructions[holder]!;
    return { wave, zombie, loot: emitted[index]! };
  });
  return { loot, lootRecords: records };
}
