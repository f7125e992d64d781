import { isDeepStrictEqual } from 'node:util';
import type { DrawCounts, StreamName } from '../../protocol/operations.js';
import { schemaOf } from '../../protocol/compiled.js';
import { distinct } from '../details/detail.js';
import { FACTS } from '../details/facts.js';
import { see } from '../details/index.js';
import { expectThat, lookUp, Miswritten, NoAnswer } from '../support/errors.js';
import { canPair, Expected, type Value } from '../support/expected.js';
import type { Scenario } from '../support/scenario.js';
import { show } from '../support/show.js';
import { step, steps } from '../support/step.js';

/** A subject may leave its counts out, and a scenario about them is then unsupported. */
export function drawsFrom({ draws }: { draws?: DrawCounts }, stream: StreamName): number {
  const count = draws?.[stream];
  if (count === undefined)
    throw new NoAnswer({ verdict: 'unsupported', message: 'needs the draw counts in the reply' });
  return count;
}

function drawCounts(scenario: Scenario, stream: StreamName): number[] {
  if (!schemaOf(scenario.op).properties.input.properties!.streams?.required?.includes(stream))
    throw new Miswritten(`${scenario.op} does not draw from the ${stream} stream`);
  return scenario.read('draws', { [scenario.op]: (output: object) => drawsFrom(output, stream) });
}

/** The step that holds each try's values to what the scenario says of them. `how` words that for a failure. */
function eachTry(how: string, holds: (values: Value[], expected: Expected) => boolean) {
  return (scenario: Scenario, name: string, text: string): void => {
    const seen = see(scenario, name);
    const expected = seen.expected(text);
    scenario.inEachTry(seen.tries, (values) =>
      expectThat(holds(values, expected), `the ${name}: ${how}${text}`, `the ${name}: ${show(values)}`),
    );
  };
}

const areAll = (values: Value[], expected: Expected): boolean => values.every((value) => expected.allows(value));
const areSomeAndAll = (values: Value[], expected: Expected): boolean => values.length > 0 && areAll(values, expected);
const expectValues = eachTry('', (values, expected) => expected.matches(values));

function severalTries<T>(tries: T[]): T[] {
  if (tries.length < 2) throw new Miswritten('the scenario lacks a Given such as "2 tries with any seeds"');
  return tries;
}

function expectSame(scenario: Scenario, what: string, tries: Value[][]): void {
  const [first] = severalTries(tries) as [Value[]];
  expectThat(first.length > 0, `some ${what}`, 'none at all');
  scenario.triesDisagree = tries.some((values) => !isDeepStrictEqual(values, first));
  scenario.inEachTry(tries, (values) =>
    expectThat(isDeepStrictEqual(values, first), `the ${what} of the first try: ${show(first)}`, show(values)),
  );
}

function oneAndOther(holds: (values: Value[], expected: Expected) => boolean) {
  return (scenario: Scenario, name: string, one: string, other: string): void => {
    const seen = see(scenario, name);
    if (seen.tries.length !== 2) throw new Miswritten('this step needs exactly two tries');
    const tests = [one, other].map((text) => (values: Value[]) => holds(values, seen.expected(text)));
    expectThat(canPair(tests, seen.tries), `the ${name} of the two tries: (${one}), (${other})`, show(seen.tries));
  };
}

export const detailThens = steps('Then', 'Details', [
  step('the {detail} is/are {expected}', 'A value, or a whole list, which may be "in any order".', expectValues),
  step('every {detail} is {expected}', 'There are some, and each is as stated.', eachTry('each ', areSomeAndAll)),
  step('the {detail} are among {expected}', 'Each is one of these, if there are any.', eachTry('none but ', areAll)),
  step(
    'no {detail} is {expected}',
    'None is one of these.',
    eachTry('never ', (values, expected) => !values.some((value) => expected.allows(value))),
  ),
  step(
    'the {detail} include {expected}',
    'All of "a and b" are there, or one of "a or b".',
    eachTry('among them ', (values, expected) => expected.isWithin(values)),
  ),
  step('the {detail} are all different', 'There are several, and none comes twice.', (s, name: string) =>
    s.inEachTry(see(s, name).tries, (values) =>
      expectThat(
        values.length > 1 && distinct(values).length === values.length,
        `several ${name}, all different`,
        show(values),
      ),
    ),
  ),
  step(
    'the level has {expected} {detail}',
    'Counts them, as in "the level has 6 waves".',
    (s, text: string, name: string) => expectValues(s, `number of ${name}`, text),
  ),
  step(
    'the {thing} {is} {phrase}',
    'A fact, such as "the level is not won".',
    (s, thing: string, is: boolean, fact: string) => {
      const sentence = (so: boolean): string => `the ${thing} is ${so ? '' : 'not '}${fact}`;
      const facts = s.read(`whether ${sentence(true)}`, lookUp(`fact about the ${thing}`, fact, FACTS[thing]!));
      s.inEachTry(facts, (so) => expectThat(so === is, sentence(is), sentence(so)));
    },
  ),
  step(
    'the {stream} stream gave {expected} value(s)',
    'How many raw values were spent.',
    (s, stream: StreamName, text: string) =>
      s.inEachTry(drawCounts(s, stream), (count) => new Expected(text).check(`values drawn from ${stream}`, [count])),
  ),
]);

export const tryThens = steps('Then', 'Details over several tries', [
  step('the {detail} is/are the same in every try', 'There are some, and the tries agree on them.', (s, name: string) =>
    expectSame(s, name, see(s, name).tries),
  ),
  step(
    'the {stream} stream gave as many values in every try',
    'The tries agree on the draws spent.',
    (s, stream: StreamName) =>
      expectSame(
        s,
        `values drawn from ${stream}`,
        drawCounts(s, stream).map((count) => [count]),
      ),
  ),
  step('the {detail} differ(s) between the tries', 'Not all the tries agree.', (s, name: string) => {
    const tries = severalTries(see(s, name).tries);
    expectThat(distinct(tries.map(show)).length > 1, `tries that differ in the ${name}`, `always ${show(tries[0])}`);
  }),
  step(
    'over all tries, the {detail} is/are {expected}',
    "Joins the tries' values into one list.",
    (s, name: string, text: string) => {
      const seen = see(s, name);
      seen.expected(text).check(`the ${name} over all tries`, seen.pooled);
    },
  ),
  step(
    'over all tries, the {detail} takes just the values {names}',
    'Each of these is seen, and no other.',
    (s, name: string, allowed: string[]) => {
      const seen = see(s, name);
      const values = distinct(seen.tries.flat());
      seen.expected(`${show(allowed)}, in any order`).check(`the values of the ${name} over all tries`, values);
    },
  ),
  step(
    'in {expected} try,/tries, the {detail} is {expected}',
    'Counts the tries in which it is so.',
    (s, times: string, name: string, text: string) => {
      const seen = see(s, name);
      const count = severalTries(seen.tries).filter((values) => seen.expected(text).matches(values)).length;
      new Expected(times).check(`tries in which the ${name} is ${text}`, [count]);
    },
  ),
  step(
    'the {detail} are {expected} in one try and {expected} in the other',
    'Two whole lists, whichever try gives which.',
    oneAndOther((values, expected) => expected.matches(values)),
  ),
  step(
    'every {detail} is {expected} in one try and {expected} in the other',
    'Two values, whichever try gives which.',
    oneAndOther(areSomeAndAll),
  ),
  step('the level is lost up to X {expected}', 'The greatest X that loses, of those tried.', (s, text: string) => {
    const lostAt = s.read('a loss', {
      'loss.check': ({ lost }, { zombies }) => (lost ? (zombies[0]?.x ?? null) : null),
    });
    const xs = severalTries(lostAt).filter((x) => x !== null);
    expectThat(
      xs.length > 0 && new Expected(text).allows(Math.max(...xs)),
      `a loss up to X ${text}`,
      `a loss at X: ${show(xs)}`,
    );
  }),
]);
