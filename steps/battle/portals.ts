import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectInAnyOrder, expectThat, show } from '../support/expect.js';
import { expectRows } from '../support/tables.js';
import type { Scenario } from '../support/world.js';
import { waveOf } from './battle.js';
import { eventsOf } from './events.js';
import { askOfScene, sceneOf } from './scene.js';

type Family = Input<'portal.queue'>['family'];

const deadlinesOf = (scenario: Scenario): number[] =>
  eventsOf(scenario, 'portal-created', 'portal-emitted').map(({ deadline }) => deadline as number);
const childLevels = (scenario: Scenario): number[] => scenario.answers('portal.child').map(({ level }) => level);

Given('a mod makes the {word} family {names}', function (this: Scenario, family: string, types: string[]) {
  (this.overrides.gameData ??= {}).portalFamilies = { [family]: types };
});

Given('the portal is created at {float} seconds', function (this: Scenario, seconds: number) {
  sceneOf(this).createdAt = seconds;
});

Given('the portal belongs to level {int}', function (this: Scenario, level: number) {
  sceneOf(this).level = level;
});

Given(
  'wave {int} of the battle opens a(n) {word} portal in row {int}, column {int}',
  function (this: Scenario, wave: number, family: Family, row: number, column: number) {
    (waveOf(this, wave).portals ??= []).push({ family, row, column });
  },
);

When('the slots of the {word} family are looked up', async function (this: Scenario, family: Family) {
  await this.ask('data.family', { family });
});

When('a portal of the {word} family draws its queue', async function (this: Scenario, family: Family) {
  await this.ask('portal.queue', { family });
});

When(
  "a portal's child at level {int} is drawn once with each of {numbers}",
  async function (this: Scenario, level: number, draws: number[]) {
    for (const draw of draws)
      await this.ask('portal.child', { level, streams: { global: { tape: [draw], repeat: true } } });
  },
);

When('a(n) {word} portal runs for {float} seconds', async function (this: Scenario, family: Family, until: number) {
  sceneOf(this).level ??= 1;
  await askOfScene(this, 'portal.run', { family, row: 2, column: 6, until });
});

Then('the slots are {names}', function (this: Scenario, types: string[]) {
  expectEqual('the slots', this.answer('data.family').types, types);
});

Then('the queue is {names}', function (this: Scenario, types: string[]) {
  expectEqual('the queue', this.answer('portal.queue').queue, types);
});

Then('the queue holds {names} in any order', function (this: Scenario, types: string[]) {
  expectInAnyOrder('the queue', this.answer('portal.queue').queue, types);
});

Then("the children's levels are the same, of {numbers}", function (this: Scenario, allowed: number[]) {
  const levels = childLevels(this);
  expectThat(
    new Set(levels).size === 1 && allowed.includes(levels[0]!),
    `one level for all, ${allowed.join(' or ')}`,
    `the levels ${show(levels)}`,
  );
});

Then("the children's levels are each of {numbers}", function (this: Scenario, levels: number[]) {
  expectInAnyOrder("the children's levels", childLevels(this), levels);
});

Then("the portal's first deadlines are {numbers}", function (this: Scenario, deadlines: number[]) {
  expectEqual("the portal's first deadlines", deadlinesOf(this).slice(0, deadlines.length), deadlines);
});

Then(
  'the portal is first due within {float} seconds, and then every {float} to {float}',
  function (this: Scenario, first: number, least: number, most: number) {
    const deadlines = deadlinesOf(this);
    const rounding = 1e-3;
    const inBounds = (deadline: number, index: number): boolean => {
      const [from, to] = index === 0 ? [0, first] : [deadlines[index - 1]! + least, deadlines[index - 1]! + most];
      return deadline >= from - rounding && deadline <= to + rounding;
    };
    expectThat(
      deadlines.length > 1 && deadlines.every(inBounds),
      `a deadline by ${first}, and then one every ${least} to ${most} seconds`,
      `the deadlines ${show(deadlines)}`,
    );
  },
);

Then("the portal's children are:", function (this: Scenario, table: DataTable) {
  expectRows('the children', this.answer('portal.run').children, table);
});

Then('whether the portal blocks victory is {literal}', function (this: Scenario, blocks: boolean) {
  expectEqual('whether the portal blocks victory', this.answer('portal.run').blocking, blocks);
});
