// Hands the vocabulary to Cucumber, and turns the way in which a scenario ends into a verdict.
import {
  After,
  AfterAll,
  Before,
  BeforeAll,
  DataTable,
  defineParameterType,
  Given,
  setDefaultTimeout,
  setWorldConstructor,
  Then,
  When,
} from '@cucumber/cucumber';
import { distance } from 'fastest-levenshtein';
import { defaultRequirement, gradeOfTags, GRADES, isRequired, type Grade } from '../../protocol/grades.js';
import { referenceSubject } from '../../protocol/reference.js';
import { scenarioSeam, type ScenarioHost } from '../../protocol/scenario-host.js';
import { VOCABULARY } from '../vocabulary.js';
import { Disagreement, Miswritten, NoAnswer } from './errors.js';
import { Scenario } from './scenario.js';
import type { Step } from './step.js';
import { WORDS } from './words.js';

setWorldConstructor(Scenario);
// The subject has its own time-out, which can say what went wrong.
setDefaultTimeout(-1);

for (const [name, { pattern, read = String }] of Object.entries(WORDS))
  defineParameterType({ name, regexp: pattern, transformer: read, useForSnippets: false });

for (const step of VOCABULARY) {
  const code = function (this: Scenario, ...words: unknown[]): Promise<unknown> {
    // Cucumber adds a callback, which no step uses. With no table before it, Cucumber would not wait for a promise.
    words.pop();
    if (step.text.endsWith(':') && !(words.at(-1) instanceof DataTable)) throw new Miswritten('it needs a table');
    return perform(this, step, words);
  };
  // Cucumber checks that a step takes as many arguments as its sentence has.
  ({ Given, When, Then })[step.keyword](
    step.text,
    Object.defineProperty(code, 'length', { value: step.run.length - 1 }),
  );
}

async function perform(scenario: Scenario, { keyword, run }: Step, words: unknown[]): Promise<unknown> {
  try {
    if (keyword === 'Then' && scenario.keywords.findLast((earlier) => earlier !== 'Then') !== 'When')
      throw new Miswritten('a Then needs a When before it, with no Given between them');
    scenario.keywords.push(keyword);
    try {
      await run(scenario, ...(words as never[]));
    } catch (error) {
      if (error instanceof Disagreement) await scenario.ensureKindsAreReported();
      throw error;
    }
    await scenario.ensureKindsAreReported();
    return undefined;
  } catch (error) {
    record(scenario, error);
    // Cucumber has no verdict for an advisory or an unsupported case. Both show as skipped.
    if (scenario.outcome.verdict === 'advisory' || scenario.outcome.verdict === 'unsupported') return 'skipped';
    throw error;
  }
}

function record(scenario: Scenario, error: unknown): void {
  if (error instanceof NoAnswer) scenario.outcome = error.outcome;
  else if (error instanceof Disagreement) {
    const verdict = isRequired(scenario.grade, scenarioSeam.host!.require) ? 'failed' : 'advisory';
    scenario.outcome = { verdict, expected: error.expected, actual: error.actual };
  } else if (error instanceof Miswritten) scenario.fault = error.message;
  else scenario.fault = `a step of pvz2-oracle's own went wrong, which is a bug to report: ${String(error)}`;
}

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
  const where = { uri: pickle.uri, line: pickle.location!.line };
  const fault = this.fault ?? unnoticedFault(this, pickle.steps[this.keywords.length]?.text, result!);
  if (fault === undefined)
    return scenarioSeam.host!.finished?.({ ...where, outcome: this.outcome, exchanges: this.exchanges });
  scenarioSeam.host!.broken?.({ ...where, fault });
  if (this.fault === undefined) throw new Miswritten(fault);
});

/** What keeps a scenario from passing, although none of its steps objected. */
function unnoticedFault(
  { outcome, keywords }: Scenario,
  unrun: string | undefined,
  { status, message }: { status: string; message?: string },
): string | undefined {
  if (outcome.verdict !== 'passed') return undefined;
  if (unrun === undefined)
    return keywords.at(-1) === 'Then' ? undefined : 'the scenario must end with a Then, or it expects nothing';
  if (status !== 'UNDEFINED') return `"${unrun}" could not be run: ${message?.split('\n')[0]}`;
  return `no step reads "${unrun}"; the nearest is "${nearestStep(unrun).text}"`;
}

/** The one with the most of its own words in the line, and the fewest that are not. */
function nearestStep(line: string): Step {
  const typed = line.match(/[a-z'-]+/gi) ?? [];
  const score = ({ text }: Step): number =>
    (text.replace(/\{\w+\}|\(\w+\)|\/\S+/g, '').match(/[a-z'-]+/gi) ?? [])
      .map((word) => (typed.some((each) => distance(each, word) <= word.length / 3) ? word.length : -word.length))
      .reduce((sum, points) => sum + points, 0);
  return VOCABULARY.reduce((best, step) => (score(step) > score(best) ? step : best));
}
