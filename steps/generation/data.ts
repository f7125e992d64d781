import { Then, When } from '@cucumber/cucumber';
import type { Input, Output } from '../../protocol/operations.js';
import { expectEqual, expectInAnyOrder } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import { inEveryLevel, type World } from './level.js';

type Settings = Output<'data.profile'>['settings'];

When('the list of worlds is asked for', async function (this: Scenario) {
  await this.ask('data.worlds', {});
});

Then('the worlds are {names}', function (this: Scenario, worlds: string[]) {
  expectInAnyOrder('the worlds', this.answer('data.worlds').worlds, worlds);
});

When('the world {word} is looked up', async function (this: Scenario, world: World) {
  await this.ask('data.world', { world });
});

Then(
  'its basic type is {word}, its flag type {word} and its designer {literal}',
  function (this: Scenario, basic: string, flag: string, designer: string | null) {
    const world = this.answer('data.world');
    expectEqual('the basic type', world.basic, basic);
    expectEqual('the flag type', world.flag, flag);
    expectEqual('the designer', world.designer, designer);
  },
);

Then('its pool is {names}', function (this: Scenario, pool: string[]) {
  expectEqual('the pool', this.answer('data.world').pool, pool);
});

Then('beside its rosters the level has {names}', function (this: Scenario, expected: string[]) {
  inEveryLevel(this, ({ waves, smokeHoles, pipes }) => {
    const has = {
      music: waves.some((wave) => wave.jam !== null),
      dinosaurs: waves.some((wave) => wave.dinos.length > 0),
      portals: waves.some((wave) => wave.portals.length > 0),
      smoke: smokeHoles.length > 0,
      pipes: pipes.length > 0,
    };
    const found = Object.entries(has).flatMap(([name, isThere]) => (isThere ? [name] : []));
    expectEqual('what designers added', found, expected);
  });
});

When('the type {word} is looked up', async function (this: Scenario, type: string) {
  await this.ask('data.zombie', { type });
});

Then("the type's {word} is {literal}", function (this: Scenario, field: keyof Output<'data.zombie'>, value: unknown) {
  expectEqual(field, this.answer('data.zombie')[field], typeof value === 'number' ? Math.fround(value) : value);
});

Then(/^the type (is|is not) a Gargantuar$/, function (this: Scenario, is: string) {
  expectEqual('a Gargantuar', this.answer('data.zombie').gargantuar, is === 'is');
});

When('the {word} profile is looked up', async function (this: Scenario, profile: Input<'data.profile'>['profile']) {
  await this.ask('data.profile', { profile });
});

Then("the profile's {word} is {int}", function (this: Scenario, name: keyof Settings, value: number) {
  expectEqual(name, this.answer('data.profile').settings[name], value);
});

Then(
  "the profile's {word} rows are {numbers}",
  function (this: Scenario, column: 'HitPointsLevel' | 'AttackLevel', values: number[]) {
    const rows = this.answer('data.profile').settings.ZombieLevelStats;
    expectEqual(
      column,
      rows?.map((row) => row[column]),
      values,
    );
  },
);

When('the cell at X {float} and Y {float} is looked up', async function (this: Scenario, x: number, y: number) {
  await this.ask('lawn.cells', { points: [{ x, y }] });
});

Then(
  'it is row {int}, column {int}, with its centre at X {int}',
  function (this: Scenario, row: number, column: number, centreX: number) {
    expectEqual('the cell', this.answer('lawn.cells').cells, [{ row, column, centreX }]);
  },
);
