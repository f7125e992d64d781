import { Then, When } from '@cucumber/cucumber';
import { expectEqual, nth } from '../support/expect.js';
import type { Scenario } from '../support/world.js';

When('the waves of level {int} are planned', async function (this: Scenario, level: number) {
  await this.ask('plan.waves', { level });
});

Then('wave {int} has a budget of {int}', function (this: Scenario, wave: number, budget: number) {
  const { waves } = this.answer('plan.waves', 'level.generate');
  expectEqual(`wave ${wave}'s budget`, nth<{ budget: number }>('wave', waves, wave).budget, budget);
});
