import { defineParameterType, Then, When } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectInAnyOrder } from '../support/expect.js';
import type { Scenario } from '../support/world.js';

type Parameter = Pick<Input<'interp.value'>, 'low' | 'high' | 'levels'>;

function rangeOf(text: string): Parameter['low'] {
  const ends = text.split('..').map(Number);
  return { min: ends[0]!, max: ends.at(-1)! };
}

defineParameterType({
  name: 'parameter',
  regexp: /([-\d.]+) → ([-\d.]+) over levels ([\d.]+)/,
  transformer: (low, high, levels): Parameter => ({ levels: rangeOf(levels), low: rangeOf(low), high: rangeOf(high) }),
  useForSnippets: false,
});

When(
  '{parameter} is interpolated at level {int}',
  async function (this: Scenario, parameter: Parameter, level: number) {
    await this.ask('interp.value', { level, ...parameter });
  },
);

When(
  '{parameter} is interpolated at level {int}, with every draw each of {numbers}',
  async function (this: Scenario, parameter: Parameter, level: number, draws: number[]) {
    for (const draw of draws) {
      await this.ask('interp.value', { level, ...parameter, streams: { global: { tape: [draw], repeat: true } } });
    }
  },
);

Then('the interpolated value is {int}', function (this: Scenario, value: number) {
  expectEqual('the value', this.answer('interp.value').value, value);
});

Then('the interpolated values are {numbers}, in any order', function (this: Scenario, values: number[]) {
  expectInAnyOrder(
    'the values',
    this.answers('interp.value').map(({ value }) => value),
    values,
  );
});
