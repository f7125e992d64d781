import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import { expectEqual, expectInAnyOrder } from '../support/expect.js';
import { rowsOf } from '../support/words.js';
import type { Scenario } from '../support/world.js';
import { levelOf } from './battle.js';
import { eventsOf } from './events.js';
import { askOfScene, sceneOf, script, type Moment } from './scene.js';

type Cell = { row: number; column: number };

const span = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Holes stand as Steam sets them up, and deal 30 damage. */
Given('a smoke hole with a start time of {float} seconds', function (this: Scenario, startTime: number) {
  const holes = levelOf(this) ? (levelOf(this).smokeHoles ??= []) : ((sceneOf(this).holes ??= []) as object[]);
  holes.push({ row: holes.length + 1, column: 5, startTime, damage: 30 });
});

Given('these plants stand on the lawn:', function (this: Scenario, table: DataTable) {
  sceneOf(this).plants = rowsOf(table);
});

Given('{moment} the smoke of hole {int} is cleared', function (this: Scenario, moment: Moment, hole: number) {
  script(this, moment, { clearSmoke: { hole } });
});

Given(
  '{moment} the smoke of hole {int} is cleared, with an extra delay of {float} seconds',
  function (this: Scenario, moment: Moment, hole: number, extraDelay: number) {
    script(this, moment, { clearSmoke: { hole, extraDelay } });
  },
);

When('the smoke runs for {float} seconds', async function (this: Scenario, until: number) {
  await askOfScene(this, 'smoke.run', { until });
});

When('active smoke is given steps of {numbers} seconds', async function (this: Scenario, steps: number[]) {
  await this.ask('smoke.passes', { steps });
});

When('smoke from row {int}, column {int} makes one pass', async function (this: Scenario, row: number, column: number) {
  await askOfScene(this, 'smoke.targets', { hole: { row, column } });
});

Then(
  'the steps deal {numbers} passes, and {float} seconds are left over',
  function (this: Scenario, passes: number[], left: number) {
    expectEqual('the passes of each step', this.answer('smoke.passes').passes, passes);
    expectEqual('the seconds left over', this.answer('smoke.passes').accumulated, left);
  },
);

Then('the smoke has dealt {int} passes', function (this: Scenario, count: number) {
  expectEqual('the number of passes', eventsOf(this, 'smoke-pass').length, count);
});

Then(
  'the pass hits one plant in each of rows {int} to {int}, columns {int} to {int}',
  function (this: Scenario, top: number, bottom: number, left: number, right: number) {
    const hit = this.answer('smoke.targets').plants.map((index) => (sceneOf(this).plants as Cell[])[index]);
    const cells = span(top, bottom).flatMap((row) => span(left, right).map((column) => ({ row, column })));
    expectInAnyOrder('the cells of the plants hit', hit, cells);
  },
);
