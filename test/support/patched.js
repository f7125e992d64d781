import { runSuite, suiteOf } from '../../dist/harness/check/check.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { runGolden } from '../../dist/harness/golden/run.js';
import { isSame } from '../../dist/harness/judge/values.js';
import { resultsOf } from '../../dist/harness/results/results.js';
import { isFailure } from '../../dist/harness/results/verdicts.js';
import { send } from '../../dist/protocol/ask.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { reachOf } from './reach.js';

const require = 'documented';
const TRACES_AT_A_TIME = 16;
const references = new Map();

const declaring = (subject, hello) => ({ ...subject, hello: { ...subject.hello, ...hello } });

/** The reference declares the same `hello`, so what that leaves unsupported stays unsupported. */
async function referenceRun(hello) {
  const suite = { ...(await suiteOf({})), drills: [], polls: [] };
  return { suite, ...(await runSuite(declaring(referenceSubject(), hello), suite, { require })) };
}

/** By exchange. Replies that are the same as they come need not be checked and normalised. */
const referenceReplies = new WeakMap();

async function answersOtherwise(subject, exchanges) {
  for (const exchange of exchanges) {
    const { op, input, answer } = exchange;
    if (answer.kind === 'unsupported') continue;
    if (!referenceReplies.has(exchange)) referenceReplies.set(exchange, await send(referenceSubject(), op, input));
    if (!isSame(await send(subject, op, input), referenceReplies.get(exchange))) return true;
  }
  return false;
}

/**
 * A check of a patched engine at the default grade, without the drills, which test/drills covers. A case keeps the reference's verdict if the patch cannot reach
 * its operation, or if it is a scenario to which the engine gives the reference's answers. Only the others are run.
 * With `untilFailure` the results end soon after the first failure, which settles the conclusion.
 */
export async function checkPatched(entry, hello = {}, { untilFailure = false } = {}) {
  const key = JSON.stringify(hello);
  if (!references.has(key)) references.set(key, referenceRun(hello));
  const { suite, cases, evidence } = await references.get(key);
  const subject = declaring(patchedSubject(entry), hello);
  const reaches = reachOf(entry);

  const scenarios = [];
  for (const scenario of suite.scenarios) {
    const reached = evidence.get(scenario.id).filter(({ op }) => reaches(op));
    if (await answersOtherwise(subject, reached)) scenarios.push(scenario);
  }
  const traces = suite.traces.filter(({ op }) => reaches(op));
  const run = await runSuite(subject, { ...suite, scenarios, traces: [] }, { require });
  for (let at = 0; at < traces.length && !(untilFailure && run.cases.some(isFailure)); at += TRACES_AT_A_TIME)
    run.cases.push(...(await runGolden(subject, traces.slice(at, at + TRACES_AT_A_TIME), { require })));

  const rerun = new Set([...scenarios, ...traces].map(({ id }) => id));
  const all = [...cases.filter(({ id }) => !rerun.has(id)), ...run.cases];
  return {
    results: resultsOf({ command: 'check', subject: subject.hello, require, cases: all }),
    evidence: new Map([...evidence, ...run.evidence]),
  };
}
