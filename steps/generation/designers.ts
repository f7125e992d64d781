import { When } from '@cucumber/cucumber';
import type { Scenario } from '../support/world.js';
import { askInEachTry } from './tries.js';

When(
  'the dinosaurs of level {int} are planned over {int} waves',
  async function (this: Scenario, level: number, waveCount: number) {
    await askInEachTry(this, 'dino.plan', { level, waveCount });
  },
);

When('rows are drawn for events of {numbers} dinosaurs', async function (this: Scenario, counts: number[]) {
  await askInEachTry(this, 'dino.rows', { counts });
});

When('a subset of {int} portal family/families is chosen', async function (this: Scenario, size: number) {
  await askInEachTry(this, 'modern.families', { size });
});

When(
  'the portals of level {int} are planned over {int} waves',
  async function (this: Scenario, level: number, waveCount: number) {
    await askInEachTry(this, 'modern.plan', { level, waveCount });
  },
);

When('the Steam board of level {int} is set up', async function (this: Scenario, level: number) {
  await askInEachTry(this, 'steam.setup', { level });
});

When('the plant-food quotas of level {int} are drawn', async function (this: Scenario, level: number) {
  await askInEachTry(this, 'food.plan', { level });
});
