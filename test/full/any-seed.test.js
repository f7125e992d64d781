import { expect, test } from 'vitest';
import { runScenarios } from '../../dist/harness/check/scenarios.js';
import { readRules } from '../../dist/harness/rules/registry.js';
import { referenceSubject } from '../../dist/protocol/reference.js';

const scenarios = readRules()
  .flatMap((rule) => rule.scenarios)
  .filter(({ steps }) => steps.some(({ text }) => /\bany (\d+ )?(seed|fair)/.test(text)));

test('the scenarios that claim to hold for any seed hold for forty more', async () => {
  const reference = referenceSubject();
  for (let shift = 1; shift <= 40; shift++) {
    const reseeded = (input) =>
      JSON.parse(JSON.stringify(input), (name, value) => (name === 'seed' ? value + 1000 * shift : value));
    const subject = {
      ...reference,
      hello: { ...reference.hello, generator: 'own' },
      call: (op, input) => reference.call(op, reseeded(input)),
    };
    const runs = await runScenarios(subject, scenarios, { require: 'assumed' });
    expect(
      runs.map(({ result }) => result).filter(({ verdict }) => verdict === 'failed' || verdict === 'errored'),
    ).toEqual([]);
  }
});
