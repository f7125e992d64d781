import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectInAnyOrder, expectThat, show } from '../support/expect.js';
import { rowsOf } from '../support/words.js';
import type { Scenario } from '../support/world.js';
import { inEveryLevel, instructionsOf, levelOptions } from './level.js';

export type RosterType = Input<'roster.select'>['basic'];

export function rosterTypesOf(table: DataTable): RosterType[] {
  return rowsOf<{ type: string; cost: number; weight: number }>(table).map(({ type, ...rest }) => ({
    id: type,
    ...rest,
  }));
}

const offer = (): { basic: RosterType; pool: RosterType[] } => ({
  basic: { id: 'basic', cost: 100, weight: 1000 },
  pool: [],
});

Given('the basic type costs {int}, and the pool is:', function (this: Scenario, cost: number, table: DataTable) {
  this.given(offer).basic.cost = cost;
  this.given(offer).pool = rosterTypesOf(table);
});

Given('the types lie in memory in the order {names}', function (this: Scenario, order: string[]) {
  this.given(levelOptions).typeOrder = order;
});

When('the types of level {int} are selected', async function (this: Scenario, level: number) {
  await this.ask('roster.select', { level, ...this.given(offer) });
});

Then('the selection is {names}', function (this: Scenario, types: string[]) {
  expectEqual('the types', this.answer('roster.select').types, types);
});

Then("the level's types are {names}", function (this: Scenario, expected: string[]) {
  inEveryLevel(this, ({ types }) => expectEqual('the types', types, expected));
});

Then("the level's types are {names}, in any order", function (this: Scenario, expected: string[]) {
  inEveryLevel(this, ({ types }) => expectInAnyOrder('the types', types, expected));
});

Then(
  "the level's types are {word} and {int} of {names}",
  function (this: Scenario, basic: string, count: number, pool: string[]) {
    inEveryLevel(this, ({ types }) => {
      const picks = pool.filter((type) => types.includes(type));
      const holds = types.includes(basic) && picks.length === count && types.length === count + 1;
      expectThat(holds, `${basic} and ${count} different pool entries`, show(types));
    });
  },
);

Then("the level's types include one of {names}", function (this: Scenario, wanted: string[]) {
  inEveryLevel(this, ({ types }) => {
    expectThat(
      wanted.some((type) => types.includes(type)),
      `types that include ${wanted.join(' or ')}`,
      show(types),
    );
  });
});

Then("every zombie is of one of the level's types", function (this: Scenario) {
  inEveryLevel(this, (level) => {
    for (const { type } of instructionsOf(level))
      expectThat(level.types.includes(type), `only ${show(level.types)}`, type);
  });
});

Then("each of the level's types appears in some wave", function (this: Scenario) {
  inEveryLevel(this, (level) => {
    const seen = new Set(instructionsOf(level).map(({ type }) => type));
    expectInAnyOrder('the types that appear', [...seen], level.types);
  });
});
