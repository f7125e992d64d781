import { defineParameterType, Then } from '@cucumber/cucumber';
import { expectEqual, expectInAnyOrder, expectThat, show } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import { DETAILS, type Value } from './details.js';

const plural = (name: string): string => (name.endsWith('y') ? `${name.slice(0, -1)}ies` : `${name}s`);
const SINGULARS = new Map(Object.keys(DETAILS).map((name) => [plural(name), name]));

defineParameterType({
  name: 'detail',
  regexp: new RegExp(Object.keys(DETAILS).join('|')),
  transformer: String,
  useForSnippets: false,
});
defineParameterType({
  name: 'details',
  regexp: new RegExp([...SINGULARS.keys()].join('|')),
  transformer: (name: string) => SINGULARS.get(name)!,
  useForSnippets: false,
});
defineParameterType({
  name: 'either',
  regexp: /\w+(?:(?:, | or )\w+)*/,
  transformer: (text: string) => text.split(/, | or /),
  useForSnippets: false,
});

const inEachTry = (scenario: Scenario, detail: string): string[][] =>
  DETAILS[detail]!(scenario).map((values) => values.map(String));

function expectEvery(scenario: Scenario, detail: string, expected: string, holds: (value: Value) => boolean): void {
  for (const values of DETAILS[detail]!(scenario)) {
    expectThat(values.length > 0, `${detail}: ${expected}`, 'none at all');
    for (const value of values) expectThat(holds(value), `${detail}: ${expected}`, `${detail}: ${show(value)}`);
  }
}

Then('every/the {detail} is {either}', function (this: Scenario, detail: string, allowed: string[]) {
  expectEvery(this, detail, allowed.join(' or '), (value) => allowed.includes(String(value)));
});

Then(
  'every/the {detail} is from {float} to {float}',
  function (this: Scenario, detail: string, least: number, most: number) {
    expectEvery(this, detail, `from ${least} to ${most}`, (value) => Number(value) >= least && Number(value) <= most);
  },
);

Then('the {detail} is at least {int}', function (this: Scenario, detail: string, least: number) {
  expectEvery(this, detail, `at least ${least}`, (value) => Number(value) >= least);
});

Then('the {details} are {names}', function (this: Scenario, detail: string, expected: string[]) {
  for (const values of inEachTry(this, detail)) expectEqual(plural(detail), values, expected);
});

Then('the {details} are, in any order, {names}', function (this: Scenario, detail: string, expected: string[]) {
  for (const values of inEachTry(this, detail)) expectInAnyOrder(plural(detail), values, expected);
});

Then('the {details} are all different', function (this: Scenario, detail: string) {
  for (const values of inEachTry(this, detail))
    expectThat(
      values.length > 1 && new Set(values).size === values.length,
      `several ${plural(detail)}, all different`,
      show(values),
    );
});

Then('the {details} are the same in every try', function (this: Scenario, detail: string) {
  const [first, ...others] = inEachTry(this, detail);
  expectThat(first!.length > 0, `some ${plural(detail)}`, 'none at all');
  for (const values of others) expectEqual(`${plural(detail)}, as in the first try`, values, first!);
});

Then(
  'over all tries, the {detail} takes just the values {names}',
  function (this: Scenario, detail: string, expected: string[]) {
    expectInAnyOrder(`values of the ${detail} over all tries`, [...new Set(inEachTry(this, detail).flat())], expected);
  },
);

Then(
  'the {details} are {names} in one try and {names} in the other',
  function (this: Scenario, detail: string, one: string[], other: string[]) {
    expectInAnyOrder(`${plural(detail)} of the two tries`, inEachTry(this, detail), [one, other]);
  },
);

Then(
  'every {detail} is {word} in one try and {word} in the other',
  function (this: Scenario, detail: string, one: string, other: string) {
    const seen = inEachTry(this, detail).map((values) => [...new Set(values)]);
    expectInAnyOrder(`${detail} in the two tries`, seen, [[one], [other]]);
  },
);
