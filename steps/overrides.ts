import { Given, type DataTable } from '@cucumber/cucumber';
import { rowsOf } from './support/words.js';
import type { Scenario } from './support/world.js';

function set(scenario: Scenario, name: string, value: unknown): void {
  scenario.overrides.settings = { ...scenario.overrides.settings, [name]: value };
}

function change(scenario: Scenario, table: 'zombies' | 'worlds', name: string, fields: object): void {
  const entries: Record<string, object | undefined> = ((scenario.overrides.gameData ??= {})[table] ??= {});
  entries[name] = { ...entries[name], ...fields };
}

Given('the setting {word} is {float}', function (this: Scenario, name: string, value: number) {
  set(this, name, value);
});

Given('the setting {word} has the rows:', function (this: Scenario, name: string, table: DataTable) {
  set(this, name, rowsOf(table));
});

Given(
  'a mod gives {word} the {word} {literal}',
  function (this: Scenario, type: string, field: string, value: unknown) {
    change(this, 'zombies', type, { [field]: value });
  },
);

Given('a mod adds the type {word}', function (this: Scenario, type: string) {
  change(this, 'zombies', type, {});
});

Given('a mod makes the {word} pool {names}', function (this: Scenario, world: string, pool: string[]) {
  change(this, 'worlds', world, { pool });
});
