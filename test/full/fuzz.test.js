import { expect, test } from 'vitest';
import { fuzz } from '../../dist/harness/fuzz/fuzz.js';
import { ALTERNATIVES } from '../../dist/harness/diagnose/catalog.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { isFailure } from '../../dist/harness/results/verdicts.js';
import { OPERATION_NAMES } from '../../dist/protocol/compiled.js';

test.each(ALTERNATIVES)('a default fuzz does not accuse the alternative $rule $name', async (alternative) => {
  const options = { operations: OPERATION_NAMES, seed: 1, cases: 5000, require: 'documented' };
  const { cases } = await fuzz(patchedSubject(alternative), options);
  expect(cases.filter(isFailure)).toEqual([]);
});
