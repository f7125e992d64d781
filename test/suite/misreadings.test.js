import { describe, expect, test } from 'vitest';
import { runScenarios } from '../../dist/harness/check/scenarios.js';
import { ALTERNATIVES, MISREADINGS } from '../../dist/harness/misreadings/catalog/index.js';
import { patchedSubject } from '../../dist/harness/misreadings/subjects.js';
import { scenariosThatCatch } from '../../dist/harness/misreadings/trial.js';
import { readRules } from '../../dist/harness/rules/registry.js';

describe.each(MISREADINGS)('misreading $rule $name', (misreading) => {
  test('is caught by a scenario of its own rule, at that grade', async () => {
    expect(await scenariosThatCatch(misreading)).not.toEqual([]);
  });
});

describe.each(ALTERNATIVES)('alternative $rule $name', (alternative) => {
  test('is never accused, and draws an advisory', async () => {
    const scenarios = readRules().flatMap((rule) => rule.scenarios);
    const runs = await runScenarios(patchedSubject(alternative), scenarios, { require: 'documented' });
    const others = runs.map(({ result }) => result).filter(({ verdict }) => verdict !== 'passed');
    const accusations = others.filter(({ verdict }) => verdict !== 'advisory');
    expect(accusations.map(({ id, expected, actual, message }) => ({ id, expected, actual, message }))).toEqual([]);
    expect(others.map(({ rule }) => rule)).toContain(alternative.rule);
  });
});
