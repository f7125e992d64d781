import { Then, When } from '@cucumber/cucumber';
import { isDeepStrictEqual } from 'node:util';
import type { Input, StreamName } from '../../protocol/operations.js';
import { expectEqual, expectThat } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import type { Level } from './level.js';

When('{int} raw value(s) is/are drawn', async function (this: Scenario, count: number) {
  await this.ask('rng.raw', { count });
});

When('numbers are drawn below {numbers}', async function (this: Scenario, bounds: number[]) {
  await this.ask('rng.below', { bounds });
});

When(
  '{int} whole numbers are drawn from {int} to {int}',
  async function (this: Scenario, count: number, min: number, max: number) {
    await this.ask('rng.range', { min, max, count });
  },
);

When('{int} float(s) is/are drawn up to {float}', async function (this: Scenario, count: number, max: number) {
  await this.ask('rng.float', { max, count });
});

When(
  '{int} floats are drawn between {float} and {float}',
  async function (this: Scenario, count: number, min: number, max: number) {
    await this.ask('rng.float', { min, max, count });
  },
);

When('the list {numbers} is shuffled', async function (this: Scenario, items: number[]) {
  await this.ask('rng.shuffle', { items });
});

Then('the values drawn are {numbers}', function (this: Scenario, values: number[]) {
  expectEqual('the values', this.answer('rng.raw', 'rng.below', 'rng.range').values, values);
});

Then('the last value drawn is {int}', function (this: Scenario, value: number) {
  expectEqual('the last value', this.answer('rng.raw').values.at(-1), value);
});

Then('the floats drawn are {numbers}', function (this: Scenario, values: number[]) {
  expectEqual('the floats', this.answer('rng.float').values, values.map(Math.fround));
});

Then('the shuffled list is {numbers}', function (this: Scenario, items: number[]) {
  expectEqual('the shuffled list', this.answer('rng.shuffle').items, items);
});

const ASPECTS = {
  types: (level: Level) => level.types.toSorted(),
  rosters: (level: Level) => level.waves.map((wave) => wave.zombies),
  dinosaurs: (level: Level) => level.waves.map((wave) => wave.dinos),
};
type Aspect = keyof typeof ASPECTS;

function bothAgree(scenario: Scenario, aspect: Aspect): boolean {
  const [first, second] = scenario.answers('level.generate').map((level) => ASPECTS[aspect](level));
  return isDeepStrictEqual(first, second);
}

When(
  'it is generated again with {stream} seed {int}',
  async function (this: Scenario, stream: StreamName, seed: number) {
    const { world, level } = this.exchanges[0]!.input as Input<'level.generate'>;
    await this.ask('level.generate', { world, level, streams: { [stream]: { seed } } });
  },
);

Then('both levels have the same {word}', function (this: Scenario, aspect: Aspect) {
  expectThat(bothAgree(this, aspect), `the same ${aspect} in both levels`, `different ${aspect}`);
});

Then('the two levels differ in their {word}', function (this: Scenario, aspect: Aspect) {
  expectThat(!bothAgree(this, aspect), `different ${aspect} in the two levels`, `the same ${aspect}`);
});

Then("the level's only portal is in row {int}", function (this: Scenario, row: number) {
  const portals = this.answer('level.generate').waves.flatMap((wave) => wave.portals);
  expectEqual(
    "the portals' rows",
    portals.map((portal) => portal.row),
    [row],
  );
});
