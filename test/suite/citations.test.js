import { expect, test } from 'vitest';
import { readRules } from '../../dist/harness/rules/registry.js';
import { citedIds, citingFunctions } from '../../dist/scripts/citations.js';
import { readSources } from '../../dist/scripts/sources.js';

const ids = readRules().map(({ id }) => id);
const engine = readSources('engine', '.ts');

test('every rule has a scenario', () => {
  expect(readRules().flatMap(({ id, scenarios }) => (scenarios.length > 0 ? [] : [id]))).toEqual([]);
});

test('every rule is cited by the doc comment of an engine function', () => {
  const cited = engine.flatMap(citingFunctions).flatMap(({ rules }) => rules);
  expect(ids.filter((id) => !cited.includes(id))).toEqual([]);
});

test('neither the engine nor a feature cites a rule that does not exist', () => {
  const strays = [...engine, ...readSources('features', '.feature')].flatMap(({ file, text }) =>
    citedIds(text).flatMap((id) => (ids.includes(id) ? [] : [`${file}: ${id}`])),
  );
  expect(strays).toEqual([]);
});

test('only the doc comment of a function counts as implementing a rule', () => {
  const text = [
    '/** ONE-01 */ export const LIMIT = 1;',
    '/** ONE-02 */ export interface Wave { /** ONE-03 */ next(): void }',
    '/** Plans. TWO-01, TWO-2 */ export function plan() { /* ONE-04 */ return "ONE-05"; }',
    '/** TWO-03 */ export const pick = () => 1;',
    'class Lawn {',
    '/** TWO-04 */ mow() {} }',
    '// ONE-06',
    'function silent() {}',
  ].join('\n');
  expect(citingFunctions({ file: 'a.ts', text })).toEqual([
    { name: 'plan', file: 'a.ts', line: 3, rules: ['TWO-01', 'TWO-2'] },
    { name: 'pick', file: 'a.ts', line: 4, rules: ['TWO-03'] },
    { name: 'mow', file: 'a.ts', line: 6, rules: ['TWO-04'] },
  ]);
});
