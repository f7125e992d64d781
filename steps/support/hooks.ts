import {
  After,
  AfterAll,
  Before,
  BeforeAll,
  setDefaultTimeout,
  setDefinitionFunctionWrapper,
} from '@cucumber/cucumber';
import { defaultRequirement, gradeOfTags, GRADES, isRequired, type Grade } from '../../protocol/grades.js';
import { referenceSubject } from '../../protocol/reference.js';
import { scenarioSeam, type Outcome, type ScenarioHost } from '../../protocol/scenario-host.js';
import { Disagreement, NoAnswer } from './expect.js';
import { Scenario } from './world.js';

// The subject has its own time-out, which can say what went wrong.
setDefaultTimeout(-1);

let ownHost: ScenarioHost | undefined;

// Under a plain `cucumber-js`, no harness has left a subject, and the world parameters name one.
BeforeAll(async function () {
  if (scenarioSeam.host) return;
  const { adapter, require = defaultRequirement(Boolean(adapter)) } = this.parameters as {
    adapter?: string[];
    require?: Grade;
  };
  if (!GRADES.includes(require)) throw new Error(`"require" must be one of ${GRADES.join(', ')}`);
  if (adapter !== undefined && !Array.isArray(adapter))
    throw new Error('"adapter" must be a list, such as ["python3", "adapter.py"]');
  const subject = adapter
    ? await (await import('../../protocol/process/subject.js')).startAdapter(adapter)
    : referenceSubject();
  scenarioSeam.host = ownHost = { subject, require };
});

AfterAll(async () => {
  await ownHost?.subject.close();
  const breach = ownHost?.subject.breaches?.[0];
  if (breach) throw new Error(breach.message);
});

Before(function (this: Scenario, { pickle }) {
  this.grade = gradeOfTags(pickle.tags);
});

After(function (this: Scenario, { pickle, result }) {
  const isBroken = this.outcome.verdict === 'passed' && (result!.status !== 'PASSED' || this.exchanges.length === 0);
  const outcome: Outcome = isBroken
    ? {
        verdict: 'errored',
        message: `the scenario itself is broken (${result!.status}): ${result!.message ?? 'a step is undefined, or nothing was asked'}`,
      }
    : this.outcome;
  scenarioSeam.host!.finished?.({ uri: pickle.uri, line: pickle.location!.line, outcome, exchanges: this.exchanges });
});

function outcomeOf(error: unknown, grade: Grade): Outcome {
  if (error instanceof NoAnswer) return error.outcome;
  // Every step copes with the reference's answers, so one that throws has met an answer that the rule cannot give.
  const { expected, actual } =
    error instanceof Disagreement
      ? error
      : { expected: 'an answer that the rule can give', actual: `one that the step could not read (${String(error)})` };
  return { verdict: isRequired(grade, scenarioSeam.host!.require) ? 'failed' : 'advisory', expected, actual };
}

// Cucumber has no verdict for an advisory or an unsupported case. Both show as skipped.
setDefinitionFunctionWrapper(
  (step: (...args: unknown[]) => unknown) =>
    async function (this: unknown, ...args: unknown[]) {
      try {
        return await step.apply(this, args);
      } catch (error) {
        if (!(this instanceof Scenario)) throw error;
        this.outcome = outcomeOf(error, this.grade);
        if (this.outcome.verdict === 'advisory' || this.outcome.verdict === 'unsupported') return 'skipped';
        throw error;
      }
    },
);
