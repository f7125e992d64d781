import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Output } from '../../protocol/operations.js';
import { expectEqual, expectInAnyOrder, expectThat, nth } from '../support/expect.js';
import { rowsOf } from '../support/words.js';
import type { Scenario } from '../support/world.js';
import { inEveryLevel, instructionsOf } from './level.js';
import { rosterTypesOf, type RosterType } from './selection.js';

type Roster = Output<'roster.waves'>['waves'][number];

const selected = (): { types: RosterType[] } => ({ types: [] });
const purchaseOf = (scenario: Scenario): Output<'roster.fill'> => scenario.answer('roster.fill', 'roster.reserve');

function rosterOf(scenario: Scenario, wave: number): Roster {
  const found = nth<Roster | { zombies: Roster }>(
    'wave',
    scenario.answer('roster.waves', 'level.generate').waves,
    wave,
  );
  return Array.isArray(found) ? found : found.zombies;
}

const typesIn = (scenario: Scenario, wave: number): string[] => rosterOf(scenario, wave).map(({ type }) => type);

Given("the level's types:", function (this: Scenario, table: DataTable) {
  this.given(selected).types = rosterTypesOf(table);
});

When('a wave of {int} points is filled', async function (this: Scenario, budget: number) {
  await this.ask('roster.fill', { budget, ...this.given(selected) });
});

When(
  'a final wave of {int} points makes its reservations, having seen {names}',
  async function (this: Scenario, budget: number, bought: string[]) {
    await this.ask('roster.reserve', { budget, ...this.given(selected), bought });
  },
);

Then('the purchases are {names}', function (this: Scenario, zombies: string[]) {
  expectEqual('the purchases', purchaseOf(this).zombies, zombies);
});

Then('the purchases number {int}', function (this: Scenario, count: number) {
  expectEqual('the number of purchases', purchaseOf(this).zombies.length, count);
});

Then('{int} points are left', function (this: Scenario, points: number) {
  expectEqual('the points left', purchaseOf(this).remaining, points);
});

When('level {int} fills waves of {numbers} points', async function (this: Scenario, level: number, budgets: number[]) {
  await this.ask('roster.waves', { level, budgets, ...this.given(selected) });
});

Then('wave {int} buys {names}', function (this: Scenario, wave: number, types: string[]) {
  expectEqual(`wave ${wave}'s zombies`, typesIn(this, wave), types);
});

Then('wave {int} buys {names}, in any order', function (this: Scenario, wave: number, types: string[]) {
  expectInAnyOrder(`wave ${wave}'s zombies`, typesIn(this, wave), types);
});

Then('the instructions of wave {int} are:', function (this: Scenario, wave: number, table: DataTable) {
  expectEqual(`wave ${wave}'s instructions`, rosterOf(this, wave), rowsOf(table));
});

Then(
  'each wave, leaders aside, leaves 0 to {int} of its points at these costs:',
  function (this: Scenario, most: number, table: DataTable) {
    const costs = new Map(rosterTypesOf(table).map(({ id, cost }) => [id, cost]));
    inEveryLevel(this, ({ waves }) => {
      for (const [index, { budget, zombies }] of waves.entries()) {
        let left = budget;
        for (const { type, leader } of zombies) {
          expectThat(costs.has(type), "only the world's types", type);
          if (!leader) left -= costs.get(type)!;
        }
        expectThat(
          left >= 0 && left <= most,
          `0 to ${most} points left in wave ${index + 1}`,
          `${left} of ${budget} left`,
        );
      }
    });
  },
);

When(
  'level {int}, of {int} waves, makes its attempts',
  async function (this: Scenario, level: number, waveCount: number) {
    await this.ask('roster.extras', { level, waveCount });
  },
);

Then(/^the attempts give (nothing|a leader|a wealth zombie)$/, function (this: Scenario, expected: string) {
  expectEqual('the attempts', extrasOf(this).join(' and ') || 'nothing', expected);
});

Then('the attempts give exactly one of the two', function (this: Scenario) {
  const extras = extrasOf(this);
  expectThat(extras.length === 1, 'either a wealth zombie or a leader', extras.join(' and ') || 'nothing');
});

function extrasOf(scenario: Scenario): string[] {
  const { wealthWave, leaderWave } = scenario.answer('roster.extras');
  return [...(wealthWave === null ? [] : ['a wealth zombie']), ...(leaderWave === null ? [] : ['a leader'])];
}

Then(
  "the wealth zombie's wave is {literal} and the leader's is {literal}",
  function (this: Scenario, wealth: number | null, leader: number | null) {
    const { wealthWave, leaderWave } = this.answer('roster.extras');
    expectEqual("the wealth zombie's wave", wealthWave, wealth);
    expectEqual("the leader's wave", leaderWave, leader);
  },
);

Then('the level has {int} to {int} leaders', function (this: Scenario, least: number, most: number) {
  inEveryLevel(this, (level) => {
    const count = instructionsOf(level).filter(({ leader }) => leader).length;
    expectThat(count >= least && count <= most, `${least} to ${most} leaders`, `${count}`);
  });
});

When("a leader's type is drawn", async function (this: Scenario) {
  await this.ask('roster.leader', this.given(selected));
});

Then("the leader's type is {literal}", function (this: Scenario, type: string | null) {
  expectEqual("the leader's type", this.answer('roster.leader').type, type);
});

Then('no leader is one of {names}', function (this: Scenario, barred: string[]) {
  inEveryLevel(this, (level) => {
    for (const { type, leader } of instructionsOf(level)) {
      expectThat(!leader || !barred.includes(type), `no ${barred.join(' or ')} as leader`, `a ${type} as leader`);
    }
  });
});
