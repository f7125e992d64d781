import { Given, Then, When } from '@cucumber/cucumber';
import type { Input, Output } from '../../protocol/operations.js';
import { expectEqual, expectInAnyOrder, expectThat, show } from '../support/expect.js';
import type { Scenario } from '../support/world.js';

type Holder = Omit<Input<'loot.drop'>, 'moments'>;
type Event = Output<'battle.run'>['events'][number];
type Loot = NonNullable<Input<'battle.run'>['level']['loot']>;

const holder = (): Holder => ({});
const extras = (): { plantFood?: number; music?: string; loot: Loot } => ({ loot: [] });

const eventsOf = (scenario: Scenario): Event[] => scenario.answer('spawn.wave', 'battle.run').events;

Given('a loot holder that carries plant food', function (this: Scenario) {
  this.given(holder).carrier = true;
});

Given('a loot holder that is not allowed to drop plant food', function (this: Scenario) {
  this.given(holder).mayDrop = false;
});

Given('a loot holder with code {int}', function (this: Scenario, code: number) {
  this.given(holder).lootCode = code;
});

Given('the roster has a plant-food quota of {int}', function (this: Scenario, quota: number) {
  this.given(extras).plantFood = quota;
});

Given('the roster comes with the music {word}', function (this: Scenario, music: string) {
  this.given(extras).music = music;
});

Given(
  "the roster's zombie {int} is tagged with {word}",
  function (this: Scenario, number: number, loot: Loot[number]['loot']) {
    this.given(extras).loot.push({ wave: 1, zombie: number - 1, loot });
  },
);

When(
  'a plant-food quota of {int} is handed to {names}',
  async function (this: Scenario, quota: number, types: string[]) {
    await this.ask('food.carriers', { quota, types });
  },
);

When('the holder goes through {names}', async function (this: Scenario, moments: Input<'loot.drop'>['moments']) {
  await this.ask('loot.drop', { ...this.given(holder), moments });
});

When('a roster of {names} runs its action', async function (this: Scenario, types: string[]) {
  const { plantFood, music } = this.given(extras);
  await this.ask('spawn.wave', {
    world: 'eighties',
    actions: [{ zombies: types.map((type) => ({ type })), plantFood, music }],
  });
});

When('a roster of one {word} finds another in every row', async function (this: Scenario, type: string) {
  await this.ask('spawn.wave', {
    world: 'dark',
    zombies: [0, 1, 2, 3, 4].map((row) => ({ id: `old${row}`, type, row })),
    actions: [{ zombies: [{ type }], plantFood: this.given(extras).plantFood }],
  });
});

When(
  'a roster of {names} is fought as the only wave, until all have died',
  async function (this: Scenario, types: string[]) {
    const { plantFood, music, loot } = this.given(extras);
    const wave = { zombies: types.map((type) => ({ type })), plantFood, jam: music };
    await this.ask('battle.run', {
      level: { world: 'eighties', waves: [wave], loot },
      lifetime: 1,
      tickRate: 4,
      until: 30,
    });
  },
);

Then('the plant food is carried by zombie(s) {numbers}', function (this: Scenario, numbers: number[]) {
  expectInAnyOrder(
    'carriers',
    this.answer('food.carriers').carriers.map((index) => index + 1),
    numbers,
  );
});

Then('{int} of the quota is/are left unused', function (this: Scenario, unused: number) {
  expectEqual('unused quota', this.answer('food.carriers').unused, unused);
});

Then('the holder drops {names}', function (this: Scenario, items: string[]) {
  expectEqual<string[]>('drops', this.answer('loot.drop').drops, items);
});

Then("only the roster's zombie {int} drops {word}", function (this: Scenario, number: number, item: string) {
  const droppers = eventsOf(this).flatMap((event) =>
    event.event === 'dropped' && event.item === item ? [event.zombie] : [],
  );
  expectEqual(`zombies that drop ${item}`, [...new Set(droppers)], [`1.${number}`]);
});

Then("the roster's snapshot records {int} health", function (this: Scenario, total: number) {
  expectEqual(
    'initial health',
    eventsOf(this).flatMap((event) => (event.event === 'snapshot' ? [event.total] : [])),
    [total],
  );
});

Then(
  '{word} is announced once, after all {int} zombies are placed',
  function (this: Scenario, music: string, count: number) {
    const heard = eventsOf(this).flatMap((event) =>
      event.event === 'music' ? [event.music] : event.event === 'placed' ? ['placed'] : [],
    );
    const expected = [...Array<string>(count).fill('placed'), music];
    expectThat(show(heard) === show(expected), show(expected), show(heard));
  },
);
