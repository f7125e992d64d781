// Hands the vocabulary to Cucumber, and turns the way in which a scenario ends into a verdict.
import {
  After,
  AfterAll,
  Before,
  BeforeAll,
  DataTable,
  defineParameterType,
  Given,
  Then,
  When,
} from '@cucumber/cucumber';
import { defaultRequirement, gradeOfTags, GRADES, isRequired, type Grade } from '../../protocol/grades.js';
import { referenceSubject } from '../../protocol/reference.js';
import { scenarioSeam, type ScenarioHost } from '../../protocol/scenario-host.js';
import { VOCABULARY } from '../vocabulary.js';
import { Disagreement, Miswritten, NoAnswer } from './errors.js';
import { Scenario } from './scenario.js';
import { takesTable, type Step } from './step.js';
import { WORDS } from './words.js';

// The subject has its own time-out, which can say what went wrong.
const UNTIMED = { timeout: -1 };

// By Cucumber's world, which is left to a team's own steps.
const scenarios = new WeakMap<object, Scenario>();

for (const [name, { pattern, read = String }] of Object.entries(WORDS))
  defineParameterType({ name, regexp: pattern, transformer: read, useForSnippets: false });

for (const step of VOCABULARY) {
  const code = function (this: object, ...words: unknown[]): Promise<unknown> {
    // Cucumber adds a callback, which no step uses. With no table before it, Cucumber would not wait for a promise.
    words.pop();
    if (takesTable(step) && !(words.at(-1) instanceof DataTable)) throw new Miswritten('it needs a table');
    return perform(scenarios.get(this)!, step, words);
  };
  // Cucumber checks that a step takes as many arguments as its sentence has.
  ({ Given, When, Then })[step.keyword](
    step.text,
    UNTIMED,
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
BeforeAll(UNTIMED, async function () {
  if (scenarioSeam.host) return;
  const { adapter, require = defaultRequirement(Boolean(adapter)) } = this.parameters as {
    adapter?: string[];
    require?: Grade;
  };
  if (!GRADES.includes(require)) throw new Error(`"require" must be one of ${GRADES.join(', ')}`);
  if (adapter !== undefined && !Array.isArray(adapter))
    throw new Error('"adapter" must be a list, such as ["python3", "adapter.py"]');
  if (!adapter) console.error('The world parameters name no "adapter", so this checks the reference engine.');
  const subject = adapter
    ? await (await import('../../protocol/process/subject.js')).startAdapter(adapter)
    : referenceSubject();
  scenarioSeam.host = ownHost = { subject, require };
});

AfterAll(UNTIMED, async () => {
  await ownHost?.subject.close();
  const breach = ownHost?.subject.breaches?.[0];
  if (breach) throw new Error(breach.message);
});

Before(function ({ pickle }) {
  scenarios.set(this, new Scenario(gradeOfTags(pickle.tags)));
});

After(function ({ pickle, result }) {
  const scenario = scenarios.get(this);
  if (!scenario) return;
  const { outcome, exchanges, triesDisagree } = scenario;
  const where = { uri: pickle.uri, line: pickle.location!.line };
  const lines = pickle.steps.map(({ text }) => text);
  const fault = scenario.fault ?? unnoticedFault(scenario, lines, result!);
  if (fault === undefined) return scenarioSeam.host!.finished?.({ ...where, outcome, exchanges, triesDisagree });
  scenarioSeam.host!.broken?.({ ...where, fault });
  if (scenario.fault === undefined) throw new Miswritten(fault);
});

/** What keeps a scenario from passing, although none of its steps objected. */
function unnoticedFault(
  { outcome, keywords }: Scenario,
  lines: string[],
  { status, message }: { status: string; message?: string },
): string | undefined {
  if (outcome.verdict !== 'passed') return undefined;
  if (keywords.length === lines.length)
    return keywords.at(-1) === 'Then' ? undefined : 'the scenario must end with a Then, or it expects nothing';
  // A plain Cucumber may have a team's own steps beside ours, and reports on the rest by itself.
  if (ownHost) return undefined;
  const unrun = lines[keywords.length]!;
  return status === 'UNDEFINED'
    ? `no step reads "${unrun}"`
    : `"${unrun}" could not be run: ${message?.split('\n')[0]}`;
}
