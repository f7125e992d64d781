import { lookUp } from '../support/errors.js';
import type { Scenario } from '../support/scenario.js';
import { step, steps } from '../support/step.js';
import { rowsOf, type Table } from '../support/tables.js';

function set({ setup }: Scenario, name: string, value: unknown): void {
  setup.settings = { ...setup.settings, [name]: value };
}

function change({ setup }: Scenario, table: 'zombies' | 'worlds', name: string, fields: object): void {
  const data = (setup.gameData ??= {});
  const entries: Record<string, object | undefined> = data[table] ?? {};
  data[table] = { ...entries, [name]: { ...entries[name], ...fields } };
}

const LISTS: Record<string, (scenario: Scenario, name: string, types: string[]) => void> = {
  pool: (scenario, world, pool) => change(scenario, 'worlds', world, { pool }),
  family({ setup }, family, types) {
    const data = (setup.gameData ??= {});
    data.portalFamilies = { ...data.portalFamilies, [family]: types };
  },
};

export const modGivens = steps('Given', 'Settings and mods', [
  step('the setting {word} is {float}', "Replaces a shared setting, named as in the game's sheet.", set),
  step('the setting {word} has the rows:', 'Replaces a setting that is a list.', (s, name: string, table: Table) =>
    set(s, name, rowsOf(table)),
  ),
  step('a mod adds the type {word}', 'A new zombie type, with the default fields.', (s, type: string) =>
    change(s, 'zombies', type, {}),
  ),
  step(
    'a mod gives {word} the {word} {literal}',
    'Changes one field of a zombie type.',
    (s, type: string, field: string, value: unknown) => change(s, 'zombies', type, { [field]: value }),
  ),
  step(
    'a mod makes the {word} {word} {names}',
    "Replaces a world's pool, or the slots of a portal family.",
    (s, name: string, list: string, types: string[]) => lookUp('list', list, LISTS)(s, name, types),
  ),
]);
