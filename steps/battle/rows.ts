import { Given, Then, When } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectThat, show } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import { askOfScene, sceneOf } from './scene.js';

type World = Input<'rows.pick'>['world'];

const rowsOf = (scenario: Scenario): number[] => scenario.answer('rows.pick', 'rows.choose').rows;
const historyOf = (scenario: Scenario): { a: number; b: number; timestamp: number }[] =>
  scenario.answer('rows.choose', 'spawn.wave').history;
const rowsUsed = (scenario: Scenario): number[] => [...new Set(rowsOf(scenario))].sort((a, b) => a - b);

function setHistory(scenario: Scenario, field: string, values: number[]): void {
  const before = sceneOf(scenario).history as object[] | undefined;
  sceneOf(scenario).history = values.map((value, row) => ({ ...before?.[row], row, [field]: value }));
}

function expectByRow(what: string, actual: number[], expected: number[], slack: (value: number) => number): void {
  const holds =
    actual.length === expected.length && expected.every((value, row) => Math.abs(actual[row]! - value) <= slack(value));
  expectThat(holds, `${what}: about ${show(expected)}`, `${what}: ${show(actual)}`);
}

const relative = (value: number): number => 1e-5 * value;

Given('the draws sweep their whole range', function (this: Scenario) {
  // They sweep it as remainders of 10,000 too, as how a raw value becomes a float is only inferred.
  const tape = [100_000_500, 2_100_009_800, 400_001_900, 1_800_008_400, 700_003_300, 1_400_006_500, 1_100_005_100];
  this.streams.wave = { tape, repeat: true };
});

Given('the board has {int} rows', function (this: Scenario, count: number) {
  sceneOf(this).rowCount = count;
});

Given('the disabled rows are {numbers}', function (this: Scenario, rows: number[]) {
  sceneOf(this).disabledRows = rows;
});

Given('the time is {float}', function (this: Scenario, time: number) {
  sceneOf(this).time = time;
});

Given(
  "the time is {float}, and the rows' timestamps are {numbers}",
  function (this: Scenario, time: number, timestamps: number[]) {
    sceneOf(this).time = time;
    setHistory(this, 'timestamp', timestamps);
  },
);

Given(
  'the counters a start at {numbers} and the counters b at {numbers}',
  function (this: Scenario, a: number[], b: number[]) {
    setHistory(this, 'a', a);
    setHistory(this, 'b', b);
  },
);

When(
  'rows are picked in {word} for {int} of {word}',
  async function (this: Scenario, world: World, count: number, type: string) {
    const { rows } = await this.ask('rows.pick', { world, types: Array<string>(count).fill(type) });
    expectEqual('the number of rows', rows.length, count);
  },
);

When(
  'an action of {word} in {word} asks for the rows {numbers}',
  async function (this: Scenario, type: string, world: World, rows: number[]) {
    await askOfScene(this, 'rows.choose', { world, zombies: rows.map((row) => ({ type, row })) });
  },
);

When('the rows are weighed for {word} in {word}', async function (this: Scenario, type: string, world: World) {
  await askOfScene(this, 'rows.weights', { world, type });
});

Then('the rows given are {numbers}', function (this: Scenario, rows: number[]) {
  expectEqual('the rows', rowsOf(this), rows);
});

Then('the rows used are {numbers}', function (this: Scenario, rows: number[]) {
  expectEqual('the rows used', rowsUsed(this), rows);
});

Then('fewer than {int} picks repeat the row before', function (this: Scenario, most: number) {
  const repeats = rowsOf(this).filter((row, index, rows) => row === rows[index - 1]).length;
  expectThat(repeats < most, `fewer than ${most} picks of the row before`, `${repeats}`);
});

Then('no row is used but {numbers}', function (this: Scenario, rows: number[]) {
  const used = rowsUsed(this);
  expectThat(
    used.every((row) => rows.includes(row)),
    `no row but ${show(rows)}`,
    `the rows ${show(used)}`,
  );
});

Then('the base weights are {numbers}', function (this: Scenario, weights: number[]) {
  expectByRow('the base weights', this.answer('rows.weights').base, weights, relative);
});

Then('the adjusted weights are about {numbers}', function (this: Scenario, weights: number[]) {
  expectByRow('the adjusted weights', this.answer('rows.weights').adjusted, weights, relative);
});

Then('the adjusted weights are exactly {numbers}', function (this: Scenario, weights: number[]) {
  expectEqual('the adjusted weights', this.answer('rows.weights').adjusted, weights.map(Math.fround));
});

Then("the rows' chances are {numbers} percent", function (this: Scenario, chances: number[]) {
  const { adjusted } = this.answer('rows.weights');
  const total = adjusted.reduce((sum, weight) => sum + weight, 0);
  expectByRow(
    'the chances in percent',
    adjusted.map((weight) => Math.fround((100 * weight) / total)),
    chances,
    () => 0.01,
  );
});

Then(
  'the counters a are {numbers} and the counters b are {numbers}',
  function (this: Scenario, a: number[], b: number[]) {
    expectEqual(
      'the counters',
      { a: historyOf(this).map((row) => row.a), b: historyOf(this).map((row) => row.b) },
      { a, b },
    );
  },
);

Then("every row's timestamp is {numbers}", function (this: Scenario, [timestamp]: [number]) {
  expectByRow(
    'the timestamps',
    historyOf(this).map((row) => row.timestamp),
    Array<number>(5).fill(timestamp),
    relative,
  );
});
