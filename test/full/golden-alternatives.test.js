import { expect, test } from 'vitest';
import { bundledCases } from '../../dist/harness/golden/bundled.js';
import { runGolden } from '../../dist/harness/golden/run.js';
import { ALTERNATIVES } from '../../dist/harness/misreadings/catalog/index.js';
import { patchedSubject } from '../../dist/harness/misreadings/subjects.js';
import { isFailure } from '../../dist/harness/results/results.js';

const cases = bundledCases();

test.each(ALTERNATIVES)('no golden case accuses the alternative $rule $name', async (alternative) => {
  const results = await runGolden(patchedSubject(alternative), cases, { require: 'documented' });
  expect(results.filter(isFailure).map(({ id, rule }) => `${id} ${rule}`)).toEqual([]);
});
