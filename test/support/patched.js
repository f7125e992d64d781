import { isDeepStrictEqual } from 'node:util';
import { runSuite, suiteOf } from '../../dist/harness/check/check.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { resultsOf } from '../../dist/harness/results/results.js';
import { ask } from '../../dist/protocol/ask.js';
import { referenceSubject } from '../../dist/protocol/reference.js';

let reference;

async function referenceRun() {
  const suite = await suiteOf({});
  return { suite, ...(await runSuite(referenceSubject(), { ...suite, traces: [] }, { require: 'assumed' })) };
}

/**
 * A whole check of a patched engine at the default grade. Cucumber takes most of a check's time, so a scenario to which
 * the engine gives the reference's answers keeps the reference's pass, and only the others are run.
 */
export async function checkPatched(entry, hello = {}) {
  const { suite, cases, evidence } = await (reference ??= referenceRun());
  const patched = patchedSubject(entry);
  const subject = { ...patched, hello: { ...patched.hello, ...hello } };

  const differing = new Set();
  for (const [id, exchanges] of evidence) {
    for (const { op, input, answer } of exchanges) {
      const own = await ask(subject, op, input, { anyGenerator: true });
      if (own.kind !== 'unsupported' && !isDeepStrictEqual(own, answer)) differing.add(id);
    }
  }
  const require = 'documented';
  const run = await runSuite(
    subject,
    { ...suite, scenarios: suite.scenarios.filter(({ id }) => differing.has(id)) },
    { require },
  );
  const all = [...cases.filter(({ id }) => !differing.has(id)), ...run.cases];
  return {
    results: resultsOf({ command: 'check', subject: subject.hello, require, cases: all }),
    evidence: new Map([...evidence, ...run.evidence]),
  };
}
