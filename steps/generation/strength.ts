import { Given, Then, When } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectAbout, expectEqual, expectFloat32, expectThat } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import { inEveryLevel, instructionsOf } from './level.js';

When('the zombie levels of level {int} are worked out', async function (this: Scenario, level: number) {
  await this.ask('strength.request', { level });
});

Then('the zombie-level value is {float}', function (this: Scenario, value: number) {
  expectFloat32('the zombie-level value', this.answer('strength.request').value, value);
});

Then('the lower zombie level is {int} and the upper is {int}', function (this: Scenario, least: number, most: number) {
  const { lower, upper } = this.answer('strength.request');
  expectEqual('the lower and upper levels', [lower, upper], [least, most]);
});

Then('the upper level needs a draw below {float}', function (this: Scenario, bound: number) {
  expectFloat32('the bound', this.answer('strength.request').threshold, bound);
});

When(
  '{int} instructions of level {int} get their zombie levels',
  async function (this: Scenario, count: number, level: number) {
    await this.ask('strength.roll', { level, count });
  },
);

Then('their zombie levels are {numbers}', function (this: Scenario, levels: number[]) {
  expectEqual('the zombie levels', this.answer('strength.roll').levels, levels);
});

Then(
  'every instruction has a zombie level from {int} to {int}',
  function (this: Scenario, least: number, most: number) {
    inEveryLevel(this, (generated) => {
      for (const { type, level } of instructionsOf(generated)) {
        expectThat(
          level >= least && level <= most,
          `zombie levels from ${least} to ${most}`,
          `a level ${level} ${type}`,
        );
      }
    });
  },
);

When('a level {int} {word} is made', async function (this: Scenario, zombieLevel: number, type: string) {
  await this.ask('strength.stats', { type, zombieLevel });
});

When(
  'a level {int} {word} is made and gets the leader changes {names}',
  async function (this: Scenario, zombieLevel: number, type: string, marks: ('mark' | 'unmark')[]) {
    await this.ask('strength.stats', { type, zombieLevel, marks });
  },
);

Then('it is made with {float} body and {float} helmet health', function (this: Scenario, body: number, helmet: number) {
  const zombie = this.answer('strength.stats');
  expectEqual('body and helmet health', [zombie.body, zombie.helmet], [body, helmet]);
  expectEqual('maximum body and helmet health', [zombie.maxBody, zombie.maxHelmet], [body, helmet]);
});

Then('its attack multiplier is {float}', function (this: Scenario, attack: number) {
  expectFloat32('the attack multiplier', this.answer('strength.stats').attack, attack);
});

Then('its zombie level is still {int}', function (this: Scenario, level: number) {
  expectEqual('the zombie level', this.answer('strength.stats').level, level);
});

const biter = (): Partial<Input<'strength.bite'>> => ({});

Given(
  'the biter has an EatDPSRatio of {float}, an extra rate of {float} and a base rate of {float}',
  function (this: Scenario, eatDpsRatio: number, extraRate: number, baseRate: number) {
    Object.assign(this.given(biter), { eatDpsRatio, extraRate, baseRate });
  },
);

Given('the biter has an attack pace of {float}', function (this: Scenario, pace: number) {
  this.given(biter).pace = pace;
});

Given('the biter is a leader', function (this: Scenario) {
  this.given(biter).leader = true;
});

When(
  'a level {int} {word} bites for {float} second(s)',
  async function (this: Scenario, zombieLevel: number, type: string, seconds: number) {
    await this.ask('strength.bite', { type, zombieLevel, seconds, ...this.given(biter) });
  },
);

Then('the base bite rate is {float}', function (this: Scenario, rate: number) {
  expectAbout('the base bite rate', this.answer('strength.bite').rate, rate);
});

Then('the bite deals about {float}', function (this: Scenario, damage: number) {
  expectAbout('the damage', this.answer('strength.bite').damage, damage);
});
