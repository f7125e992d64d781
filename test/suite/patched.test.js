import { expect, test } from 'vitest';
import { runSuite, suiteOf } from '../../dist/harness/check/check.js';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { checkPatched } from '../support/patched.js';

const verdictsOf = (cases) => Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict]));

test('the short cut gives each scenario and trace the verdict of a whole run, the unsupported ones too', async () => {
  const misreading = MISREADINGS.find(({ name }) => name === 'multiplier-applied-twice');
  const hello = { operations: ['plan.waves', 'strength.request'], accepts: ['seed'] };
  const subject = patchedSubject(misreading);
  const suite = { ...(await suiteOf({})), drills: [], polls: [] };
  const whole = await runSuite({ ...subject, hello: { ...subject.hello, ...hello } }, suite, {
    require: 'documented',
  });
  const { results } = await checkPatched(misreading, hello);
  expect(verdictsOf(results.cases)).toEqual(verdictsOf(whole.cases));
  expect(Object.values(verdictsOf(whole.cases))).toEqual(expect.arrayContaining(['passed', 'failed', 'unsupported']));
});
