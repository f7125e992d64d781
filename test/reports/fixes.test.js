import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultsText } from '../../dist/cli/text/results.js';
import { excerptsOf, repliesOf } from '../../dist/reports/excerpts.js';
import { advisoriesOf, fixesOf } from '../../dist/reports/fixes.js';
import { caseOf, resultsOn } from './runs.js';

test('two texts that differ are never cut to look alike', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1, 僵😀'), maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(text, text, text, text, (start, ours, theirs, end) => {
      fc.pre(ours !== theirs);
      const { expected, actual } = excerptsOf({ expected: start + ours + end, actual: start + theirs + end }, 40);
      expect(expected.join('')).not.toBe(actual.join(''));
      expect(expected[0]).toBe(actual[0]);
      expect(expected.join('').length).toBeLessThanOrEqual(42);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the terminal shows the end of a long value, if that is where it differs', () => {
  const same = '1, '.repeat(500);
  const text = resultsText(resultsOn([caseOf('failed', { expected: `${same}687`, actual: `${same}1718` })])).join('\n');
  expect(text).toMatch(/expected +….*687\n +got +….*1718/);
});

test('neither the order of fields nor uncounted draws make two replies differ', () => {
  const { expected, actual } = repliesOf({ expected: { a: 1, draws: { wave: 2 }, b: 2 }, actual: { b: 2, a: 1 } });
  expect([expected, actual]).toEqual(['{"a":1,"b":2}', '{"a":1,"b":2}']);
});

test('errors are one fix for each operation, or for each traceback, and come before mistakes', () => {
  const errored = (rule, operation, stderr) => caseOf('errored', { rule, operation, stderr, message: rule });
  const fixes = fixesOf(
    resultsOn([
      caseOf('failed', { rule: 'RNG-01' }),
      errored('PLAN-01', 'plan.waves', 'one'),
      errored('PLAN-02', 'plan.waves', 'one, at level 2'),
      errored('FOOD-01', 'food.plan', 'one'),
      errored('ROW-01', 'rows.pick', 'another'),
    ]),
  );
  expect(fixes.map(({ unanswered, rule }) => unanswered ?? rule.id)).toEqual([
    ['plan.waves', 'food.plan'],
    ['rows.pick'],
    'RNG-01',
  ]);
});

test('failures that follow from an advisory rule are one fix, with its diagnosis', () => {
  const verdicts = { 'PORTAL-01': 'advisory', 'PORTAL-07': 'failed', 'PORTAL-08': 'failed' };
  const results = resultsOn(Object.entries(verdicts).map(([rule, verdict]) => caseOf(verdict, { rule })));
  const diagnosis = { misreading: 'some-name', sentence: 'Shuffle all four.' };
  results.rules.forEach((rule, index) =>
    Object.assign(rule, index === 0 ? { diagnosis } : { followsFrom: 'PORTAL-01' }),
  );
  expect(fixesOf(results)).toMatchObject([
    { rule: { id: 'PORTAL-07' }, diagnosis, followers: [{ id: 'PORTAL-01' }, { id: 'PORTAL-08' }] },
  ]);
  expect(advisoriesOf(results)).toEqual([]);
});
