import { Then, When } from '@cucumber/cucumber';
import { expectEqual, nth } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import { inEveryLevel, type World } from './level.js';

interface Plan {
  flagSpacing: number;
  waves: { budget: number; flag: boolean; final: boolean }[];
}

const planOf = (scenario: Scenario): Plan => scenario.answer('plan.waves', 'level.generate');

function wavesMarked(scenario: Scenario, mark: 'flag' | 'final'): number[] {
  return planOf(scenario).waves.flatMap((wave, index) => (wave[mark] ? [index + 1] : []));
}

When('the waves of level {int} are planned', async function (this: Scenario, level: number) {
  await this.ask('plan.waves', { level });
});

When('the waves of {word} level {int} are planned', async function (this: Scenario, world: World, level: number) {
  await this.ask('plan.waves', { level, world });
});

Then(/^the level (is|is not) a Boss level$/, function (this: Scenario, is: string) {
  expectEqual('a Boss level', this.answer('plan.waves').boss, is === 'is');
});

Then('the level has {int} waves', function (this: Scenario, count: number) {
  expectEqual('the number of waves', planOf(this).waves.length, count);
});

Then('the flag spacing is {int}', function (this: Scenario, spacing: number) {
  expectEqual('the flag spacing', planOf(this).flagSpacing, spacing);
});

Then('the base points are {numbers}', function (this: Scenario, points: number[]) {
  expectEqual(
    'the base points',
    this.answer('plan.waves').waves.map((wave) => wave.basePoints),
    points,
  );
});

Then('the budgets are {numbers}', function (this: Scenario, budgets: number[]) {
  expectEqual(
    'the budgets',
    planOf(this).waves.map((wave) => wave.budget),
    budgets,
  );
});

Then('wave {int} has a budget of {int}', function (this: Scenario, wave: number, budget: number) {
  expectEqual(`wave ${wave}'s budget`, nth('wave', planOf(this).waves, wave).budget, budget);
});

Then('the flag waves are {numbers}', function (this: Scenario, waves: number[]) {
  expectEqual('the flag waves', wavesMarked(this, 'flag'), waves);
});

Then('the only final wave is wave {int}', function (this: Scenario, wave: number) {
  expectEqual('the final wave', wavesMarked(this, 'final'), [wave]);
});

Then(
  'no wave but {numbers} has a flag zombie, and it is {word}',
  function (this: Scenario, allowed: number[], type: string) {
    inEveryLevel(this, ({ waves }) => {
      for (const [index, { flagZombie }] of waves.entries()) {
        const expected = flagZombie !== null && allowed.includes(index + 1) ? type : null;
        expectEqual(`wave ${index + 1}'s flag zombie`, flagZombie, expected);
      }
    });
  },
);

Then('waves {numbers} each have the flag zombie {word}', function (this: Scenario, numbers: number[], type: string) {
  inEveryLevel(this, ({ waves }) => {
    for (const wave of numbers) expectEqual(`wave ${wave}'s flag zombie`, nth('wave', waves, wave).flagZombie, type);
  });
});
