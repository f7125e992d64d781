import { expect, test } from 'vitest';
import { ALTERNATIVES, MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { scenariosThatCatch } from '../../dist/scripts/catching-scenarios.js';
import { readRules } from '../../dist/harness/rules/registry.js';
import { checkPatched } from '../support/patched.js';

test('every chapter has a misreading, and no two patched engines share a name', () => {
  const chapterOf = (id) => readRules().find((rule) => rule.id === id).chapter;
  expect(new Set(MISREADINGS.map(({ rule }) => chapterOf(rule)))).toEqual(
    new Set(readRules().map(({ chapter }) => chapter)),
  );
  const names = [...MISREADINGS, ...ALTERNATIVES].map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test.each(MISREADINGS)('$rule $name is caught by a scenario of its own rule, at that grade', async (misreading) => {
  expect(await scenariosThatCatch(misreading)).not.toEqual([]);
});

test.each(MISREADINGS.filter(({ breaksLevels }) => breaksLevels))(
  '$rule $name fails when it offers only level.generate, on a generator of its own',
  async (misreading) => {
    const hello = { operations: ['level.generate'], generator: 'own' };
    const { results } = await checkPatched(misreading, hello, { untilFailure: true });
    expect(results.conclusion).toBe('does-not-conform');
  },
);
