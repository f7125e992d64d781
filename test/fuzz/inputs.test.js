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

const hasNoRepeats = (items) => new Set(items).size === items.length;
const isInCell = (x, column) => x === undefined || Math.floor((x - 200) / 64) === column;
const zombiesOf = ({ level }) => level.waves.flatMap(({ zombies }) => zombies);

test.each([
  ['one cost for a type', 'roster.select', ({ basic, pool }) => hasNoRepeats([basic, ...pool].map(({ id }) => id))],
  ['an entrance in its cell', 'pipe.admits', ({ entrance }) => isInCell(entrance.x, entrance.column)],
  [
    'pipe ends in cells of their own',
    'pipe.run',
    ({ pipes }) =>
      pipes.every((pipe) => isInCell(pipe.entryX, pipe.entryColumn) && isInCell(pipe.exitX, pipe.exitColumn)) &&
      hasNoRepeats(
        pipes.flatMap(({ row, entryColumn, exitColumn }) => [entryColumn, exitColumn].map((at) => `${row} ${at}`)),
      ),
  ],
  ['nobody in a pipe from the start', 'pipe.run', (input) => !JSON.stringify(input).includes('ZS_StuckInGround')],
  [
    'zombies in rows that exist',
    'battle.run',
    (input) => zombiesOf(input).every(({ row = 5 }) => row >= 5 || row < (input.rowCount ?? 5)),
  ],
  [
    'one sheet for a type',
    'battle.run',
    (input) =>
      zombiesOf(input).every((a, _, all) => all.every((b) => a.type !== b.type || a.launchable === b.launchable)),
  ],
  ['counters in order', 'rows.weights', ({ history = [] }) => history.every(({ a = 0, b = 0 }) => a <= b)],
  [
    'loot records as a level saves them',
    'loot.plan',
    ({ records }) =>
      records.every(
        ({ played, nextDrop, nextScheduling }) =>
          played <= (nextDrop ?? played) && (nextDrop ?? played) <= nextScheduling,
      ),
  ],
  ['a rounded float32', 'health.snapshot', ({ fraction }) => fraction === Math.fround(fraction)],
])('every input has %s', (_, op, has) => {
  expect(sample(op, 200).filter((input) => !has(input))).toEqual([]);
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
