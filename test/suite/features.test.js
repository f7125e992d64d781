import { beforeAll, expect, test } from 'vitest';
import { runScenarios } from '../../dist/harness/check/scenarios.js';
import { readRules } from '../../dist/harness/rules/registry.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { VOCABULARY } from '../../dist/steps/vocabulary.js';

const rules = readRules();
const scenarios = rules.flatMap((rule) => rule.scenarios);
const ids = (items) => items.map(({ id }) => id);
const repeats = (names) => names.filter((name, index) => names.indexOf(name) !== index);

let runs;
const messages = [];
beforeAll(async () => {
  runs = await runScenarios(referenceSubject(), scenarios, {
    require: 'assumed',
    onMessage: (message) => messages.push(message),
  });
});

test('the reference engine passes every scenario', () => {
  const others = runs.map(({ result }) => result).filter(({ verdict }) => verdict !== 'passed');
  expect(others.map(({ id, expected, actual, message }) => ({ id, expected, actual, message }))).toEqual([]);
});

test('playing the scenarios directly sends the requests, and gives the results, that Cucumber does', async () => {
  expect(await runScenarios(referenceSubject(), scenarios, { require: 'assumed' })).toEqual(runs);
});

test('no two rules or cases share an ID, and a case ID is safe on a command line', () => {
  expect(repeats([...ids(rules), ...ids(scenarios)])).toEqual([]);
  expect(ids(scenarios).filter((id) => !/^[A-Z]+-\d\d(\.[a-z0-9-]+){1,2}$/.test(id))).toEqual([]);
});

test('every rule has a statement, and a scenario at its own grade', () => {
  expect(ids(rules.filter((rule) => rule.statement === ''))).toEqual([]);
  const isShown = (rule) => rule.scenarios.some(({ grade }) => grade === rule.grade || rule.grade !== 'documented');
  expect(ids(rules.filter((rule) => !isShown(rule)))).toEqual([]);
});

test('every scenario expects something, and asks one operation, so that --operation can select it', () => {
  expect(ids(scenarios.filter(({ steps }) => !steps.some(({ text }) => text.startsWith('Then'))))).toEqual([]);
  const mixed = runs.filter(({ exchanges }) => new Set(exchanges.map(({ op }) => op)).size !== 1);
  expect(ids(mixed.map(({ result }) => result))).toEqual([]);
});

test('a subject that takes tapes and no seeds passes the scenarios that hold for any seed', async () => {
  const subject = referenceSubject();
  subject.hello.accepts = subject.hello.accepts.filter((name) => name !== 'seed');
  const anySeed = scenarios.filter(({ steps }) => steps.some(({ text }) => / any seed$/.test(text)));
  const results = (await runScenarios(subject, anySeed, { require: 'assumed' })).map(({ result }) => result);
  expect(ids(results.filter(({ verdict }) => verdict !== 'passed'))).toEqual([]);
});

test('the vocabulary has at most 140 steps, each with a meaning, and the features use them all', () => {
  expect(VOCABULARY.length).toBeLessThanOrEqual(140);
  expect(VOCABULARY.filter(({ meaning }) => !/^\S.{5,118}\.$/.test(meaning)).map(({ text }) => text)).toEqual([]);
  const steps = messages.flatMap(({ testCase }) => testCase?.testSteps ?? []);
  const used = new Set(steps.flatMap(({ stepDefinitionIds = [] }) => stepDefinitionIds));
  const defined = messages.flatMap(({ stepDefinition }) => stepDefinition ?? []);
  expect(defined).toHaveLength(VOCABULARY.length);
  expect(defined.filter(({ id }) => !used.has(id)).map(({ pattern }) => pattern.source)).toEqual([]);
});
