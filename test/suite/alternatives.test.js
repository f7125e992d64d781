import { expect, test } from 'vitest';
import { ALTERNATIVES } from '../../dist/harness/diagnose/catalog.js';
import { isFailure } from '../../dist/harness/results/verdicts.js';
import { readRules } from '../../dist/harness/rules/registry.js';
import { checkPatched } from '../support/patched.js';

test('every inferred or assumed rule has an alternative', () => {
  const weaker = readRules().filter(({ grade }) => grade !== 'documented');
  expect(new Set(ALTERNATIVES.map(({ rule }) => rule))).toEqual(new Set(weaker.map(({ id }) => id)));
});

test.each(ALTERNATIVES)(
  '$rule $name passes at the default grade, with an advisory on its rule',
  async (alternative) => {
    const { results } = await checkPatched(alternative);
    const accusations = results.cases
      .filter(isFailure)
      .map(
        ({ id, rule, expected, actual, message }) =>
          `${id} ${rule}: ${message ?? `expected ${expected}, got ${actual}`}`,
      );
    expect(accusations).toEqual([]);
    expect(
      results.cases.filter(({ kind, verdict }) => kind === 'golden' && verdict === 'unsupported').map(({ id }) => id),
    ).toEqual([]);
    expect(results.conclusion).toBe('conforms');
    expect(results.rules.find(({ id }) => id === alternative.rule).verdict).toBe('advisory');
  },
);
