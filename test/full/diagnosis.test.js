import { expect, test } from 'vitest';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { diagnose } from '../../dist/harness/diagnose/diagnose.js';
import { checkPatched } from '../support/patched.js';

test.each(MISREADINGS)('a whole check names $rule $name, and no other mistake', async (misreading) => {
  const { results, evidence } = await checkPatched(misreading);
  const { rules, fixFirst } = diagnose(results, evidence);
  expect(rules.flatMap(({ diagnosis }) => diagnosis?.misreading ?? [])).toEqual([misreading.name]);
  if (fixFirst.length > 0) expect(fixFirst[0]).toBe(misreading.rule);
});
