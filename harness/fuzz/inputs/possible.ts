// Fields are drawn one by one, so together they can describe what no game could hold. These mend that.
import { spacingOf } from '../../../engine/battle/waves.js';
import { COLUMN_WIDTH, LEFT, ROWS } from '../../../engine/data/lawn.js';
import type { Instruction, LootRecord } from '../../../engine/generation/level.js';
import { LOOT_TABLE } from '../../../engine/generation/loot.js';
import type { Input, OperationName } from '../../../protocol/operations.js';
import type { Fields } from './choices.js';

/** Changes a request in place. */
type Mend = (input: Fields) => void;

/** Every object in a request, but for its streams and overrides. */
function partsOf(value: unknown): Fields[] {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap(partsOf);
  const inner = Object.entries(value).filter(([name]) => !['streams', 'settings', 'gameData'].includes(name));
  return [value as Fields, ...inner.flatMap(([, part]) => partsOf(part))];
}

/** Keeps the entries of each list of this name that take no place that an earlier one has. */
function onePerPlace(list: string, placesOf: (entry: Fields) => unknown[]): Mend {
  return (input) => {
    for (const part of partsOf(input).filter((part) => part[list])) {
      const taken = new Set<unknown>();
      part[list] = (part[list] as Fields[]).filter((entry) => {
        const places = placesOf(entry);
        return places.every((place) => !taken.has(place)) && places.map((place) => taken.add(place));
      });
    }
  };
}

const cellOf = ({ row, column }: Fields): string[] => [`${row} ${column}`];

/** Row requests above the last row mean "random" and "the previous one". */
const keepToRowsThatExist: Mend = (input) => {
  const count = (input.rowCount as number | undefined) ?? ROWS.length;
  if (input.history) input.history = (input.history as { row: number }[]).filter(({ row }) => row < count);
  if (input.disabledRows)
    input.disabledRows = [...new Set(input.disabledRows as number[])].filter((row) => row < count);
  for (const part of partsOf(input)) if (ROWS.includes(part.row as number)) part.row = (part.row as number) % count;
};

/** `b` counts from a row's last choice but one, and `a` from its last (ROW-11). */
const orderCounters: Mend = ({ history = [] }) => {
  for (const row of history as { a?: number; b?: number }[]) if ((row.a ?? 0) > (row.b ?? 0)) row.b = row.a;
};

/** It keeps its distance from a column's edge, where the boundaries lie. */
function intoColumn(x: unknown, column: unknown): number {
  return LEFT + COLUMN_WIDTH * (column as number) + (((x as number) - LEFT + 100 * COLUMN_WIDTH) % COLUMN_WIDTH);
}

const keepPipeEndsInTheirCells: Mend = ({ pipes = [], entrance }) => {
  const move = (holder: Fields, x: string, column: string): void => {
    if (holder[x] !== undefined) holder[x] = intoColumn(holder[x], holder[column]);
  };
  if (entrance) move(entrance as Fields, 'x', 'column');
  for (const pipe of pipes as Fields[]) {
    move(pipe, 'entryX', 'entryColumn');
    move(pipe, 'exitX', 'exitColumn');
  }
};

/** A type has one sheet, so a request says the same of it wherever it is named. */
const oneSheetForEachType: Mend = (input) => {
  const { basic, pool, types, bought } = input as Partial<Input<'roster.select'> & Input<'roster.reserve'>>;
  if (basic) input.pool = pool!.filter(({ id }) => id !== basic.id);
  if (bought) input.bought = [...new Set(bought)].filter((name) => types!.some(({ id }) => id === name));

  const zombies = partsOf(input).filter(({ type }) => type !== undefined);
  for (const field of ['launchable', 'canTriggerWin', 'class', 'zomboss']) {
    const disputed = zombies.filter((a) => zombies.some((b) => a.type === b.type && a[field] !== b[field]));
    for (const zombie of disputed) delete zombie[field];
  }
};

/** Only a pipe puts a zombie in one, so where time passes none starts there or is put there. */
const noPipeStateWithoutAPipe: Mend = (input) => {
  if (input.until === undefined) return;
  for (const part of partsOf(input)) if (part.state === 'ZS_StuckInGround') part.state = 'ZS_Eat';
};

/** PLAN-11 */
const flagZombiesInFlagWaves: Mend = (input) => {
  const level = input.level as Input<'battle.run'>['level'];
  level.waves.forEach((wave, index) => {
    const isDue = (index + 1) % spacingOf(level) === 0 || index === level.waves.length - 1;
    if (!isDue && wave.flagZombie) wave.flagZombie = null;
  });
};

/** ROSTER-09 */
const oneLeader: Mend = (input) => {
  const leaders = (partsOf(input) as Partial<Instruction>[]).filter(({ leader }) => leader);
  for (const zombie of leaders.slice(1)) zombie.leader = false;
};

/** As a level leaves it: `S` is the first whole period at or past `C`, and a drop that is pending lies between them. LOOT-03 */
const recordsAsSaved: Mend = ({ records, lootRecords = records ?? [] }) => {
  for (const record of lootRecords as LootRecord[]) {
    const { period } = LOOT_TABLE.find(({ id }) => id === record.id)!;
    record.nextScheduling = Math.ceil(record.played / period) * period;
    const room = record.nextScheduling - record.played;
    if (record.nextDrop !== null) record.nextDrop = room > 0 ? record.played + (record.nextDrop % room) : null;
  }
};

const FOR_ALL: readonly Mend[] = [
  keepToRowsThatExist,
  orderCounters,
  keepPipeEndsInTheirCells,
  onePerPlace('pipes', ({ row, entryColumn, exitColumn }) => [`${row} ${entryColumn}`, `${row} ${exitColumn}`]),
  onePerPlace('holes', cellOf),
  onePerPlace('smokeHoles', cellOf),
  oneSheetForEachType,
  noPipeStateWithoutAPipe,
  recordsAsSaved,
];

const FOR_ONE: Partial<Record<OperationName, readonly Mend[]>> = {
  'battle.run': [onePerPlace('portals', cellOf), onePerPlace('dinos', ({ row }) => [row]), flagZombiesInFlagWaves],
  'jam.apply': [oneLeader],
  'jam.replace': [oneLeader],
};

/** The nearest request that a game could make. */
export function madePossible(op: OperationName, input: Fields): Fields {
  const copy = structuredClone(input);
  for (const mend of [...FOR_ALL, ...(FOR_ONE[op] ?? [])]) mend(copy);
  return copy;
}
