import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectInAnyOrder } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import { askOfScene, sceneOf, zombiesIn } from './scene.js';

type Level = Input<'battle.run'>['level'];
type Wave = Level['waves'][number];

export function levelOf(scenario: Scenario): Level {
  return sceneOf(scenario).level as Level;
}

export function waveOf(scenario: Scenario, wave: number): Wave {
  return levelOf(scenario).waves[wave - 1]!;
}

/** A row of the table is one instruction. Without a type, it only says that its wave exists. */
Given('a battle in {word} with the waves:', function (this: Scenario, world: string, table: DataTable) {
  const rows = zombiesIn(table);
  const waves = Array.from({ length: Number(rows.at(-1)!.wave) }, () => ({ zombies: [] as object[] }));
  for (const { wave, ...zombie } of rows) if (zombie.type) waves[Number(wave) - 1]!.zombies.push(zombie);
  sceneOf(this).level = { world, waves };
});

Given('the battle is at level {int}', function (this: Scenario, level: number) {
  levelOf(this).level = level;
});

Given('the battle has a flag every {int} wave(s)', function (this: Scenario, spacing: number) {
  levelOf(this).flagSpacing = spacing;
});

Given('wave {int} of the battle brings {int} plant food', function (this: Scenario, wave: number, quota: number) {
  waveOf(this, wave).plantFood = quota;
});

Given('wave {int} of the battle brings the flag zombie {word}', function (this: Scenario, wave: number, type: string) {
  waveOf(this, wave).flagZombie = type;
});

Given(
  'wave {int} of the battle brings a {word} in row {int}',
  function (this: Scenario, wave: number, type: string, row: number) {
    waveOf(this, wave).dinos = [{ type, row }];
  },
);

When('the battle runs', async function (this: Scenario) {
  await askOfScene(this, 'battle.run');
});

When('the battle runs for {float} second(s)', async function (this: Scenario, until: number) {
  await askOfScene(this, 'battle.run', { until });
});

Then('the battle ends in {word}', function (this: Scenario, outcome: string) {
  expectEqual<string>('the outcome', this.answer('battle.run').outcome, outcome);
});

Then('the battle stops at {float} seconds with its clock still running', function (this: Scenario, seconds: number) {
  const { outcome, time, blockers } = this.answer('battle.run');
  expectEqual(
    'the end',
    { outcome, time, running: blockers.clock },
    { outcome: 'stopped', time: seconds, running: true },
  );
});

Then(/^the clock has finished, and victory waits for (.+)$/, function (this: Scenario, ids: string) {
  const { outcome, blockers } = this.answer('battle.run');
  expectEqual('the end', { outcome, running: blockers.clock }, { outcome: 'stopped', running: false });
  expectInAnyOrder('what blocks victory', [...blockers.zombies, ...blockers.portals], ids.split(/, | and /));
});
