import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputsFor } from '../../dist/harness/fuzz/inputs/index.js';
import { needsOf } from '../../dist/protocol/ask.js';
import { OPERATION_NAMES, validatorOf } from '../../dist/protocol/compiled.js';
import { referenceSubject, replyTo } from '../../dist/protocol/reference.js';

const { hello } = referenceSubject();
const sample = (op, numRuns, declared, fixed) =>
  fc.sample(inputsFor(op, { ...hello, ...declared }, fixed), { seed: 1, numRuns });

test.each(OPERATION_NAMES)('the inputs of %s fit its schema, and the oracle answers most of them', (op) => {
  const inputs = sample(op, 40);
  expect(inputs.filter((input) => !validatorOf(op, 'input')(input))).toEqual([]);
  const replies = inputs.map((input) => replyTo(op, input));
  expect(replies.filter(({ error }) => error?.code === 'internal')).toEqual([]);
  expect(replies.filter(({ output }) => output).length).toBeGreaterThanOrEqual(20);
});

test.each([[['seed']], [['tape', 'settings']], [['seed', 'skip', 'gameData', 'typeOrder', 'lootRecords']]])(
  'inputs use all of %j, and nothing else',
  (accepts) => {
    expect(new Set(sample('level.generate', 200, { accepts }).flatMap(needsOf))).toEqual(new Set(accepts));
  },
);

test("a user's overrides go into every input unchanged", () => {
  const fixed = { settings: { MinWaveCount: 2 } };
  for (const input of sample('level.generate', 30, {}, fixed)) {
    expect({ settings: input.settings, gameData: input.gameData }).toEqual(fixed);
  }
});

test.each([
  ['a first draw of 0', 'rows.pick', ({ streams }) => streams.wave.tape?.[0] === 0],
  ['equal costs', 'roster.fill', ({ types }) => new Set(types.map(({ cost }) => cost)).size < types.length],
  ['a cost that equals the budget', 'roster.fill', ({ types, budget }) => types.some(({ cost }) => cost === budget)],
  ['a tie in time', 'zombies.run', ({ script = [] }) => new Set(script.map(({ at }) => at)).size < script.length],
  ['saturation', 'health.snapshot', (input) => replyTo('health.snapshot', input).output.total === 2 ** 31 - 1],
])('at least one input in a hundred has %s', (_, op, has) => {
  expect(sample(op, 1000).filter(has).length).toBeGreaterThanOrEqual(10);
});
