import { ensureKnown } from '../support/errors.js';
import { step, steps, times } from '../support/step.js';
import { rowsOf, type Table } from '../support/tables.js';

type LootRow = { entry: string; C?: number; D?: number | null; S?: number };

const LOOT_ENTRIES = ['Silver1', 'Gold1', 'Gold2', 'Gold3', 'Gold4', 'Diamond1', 'Diamond2'];

function typesIn(table: Table): object[] {
  return rowsOf(table, ['type', 'cost', 'weight']).map(({ type, ...rest }) => ({ id: type, ...rest }));
}

export const rosterGivens = steps('Given', 'Rosters and loot', [
  step(
    'the basic type costs {int}, and the pool is:',
    'What a level selects its types from.',
    (s, cost: number, table: Table) => {
      Object.assign(s.setup, { basic: { id: 'basic', cost, weight: 1000 }, pool: typesIn(table) });
    },
  ),
  step("the level's types:", 'What the waves can buy, in the order scanned.', (s, table: Table) => {
    s.setup.types = typesIn(table);
  }),
  step('a wave filled with:', 'The instructions that Jam works on.', (s, table: Table) => {
    s.setup.zombies = rowsOf(table).map((row) => ({ leader: false, ...row }));
  }),
  step(
    'a wave filled with {int} basic zombie(s)',
    'The same, all of them eighties of level 1.',
    (s, length: number) => {
      s.setup.zombies = times(length, () => ({ type: 'eighties', level: 1, leader: false }));
    },
  ),
  step('a player with no loot records yet', 'Loot is planned, and every entry starts afresh.', (s) => {
    s.setup.lootRecords = [];
  }),
  step(
    'these loot records, with no other entry due:',
    'Loot is planned from these saved records.',
    (s, table: Table) => {
      const rows = rowsOf<LootRow>(table, ['entry', 'C', 'D', 'S']);
      for (const { entry } of rows) ensureKnown('loot entry', String(entry), LOOT_ENTRIES);
      s.setup.lootRecords = LOOT_ENTRIES.map((id) => {
        const { C = 0, D = null, S = 1000 }: Partial<LootRow> = rows.find(({ entry }) => entry === id) ?? {};
        return { id, played: C, nextDrop: D, nextScheduling: S };
      });
    },
  ),
]);
