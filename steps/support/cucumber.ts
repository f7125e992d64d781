// Hands the vocabulary to Cucumber.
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
import { defaultRequirement, gradeOfTags, GRADES, type Grade } from '../../language/grades.js';
import { referenceSubject } from '../../protocol/reference.js';
import { scenarioSeam, type ScenarioHost } from '../../protocol/scenario-host.js';
import { VOCABULARY } from '../vocabulary.js';
import { Miswritten } from './errors.js';
import { faultInEnding, perform, tellHost } from './perform.js';
import { Scenario } from './scenario.js';
import { takesTable } from './step.js';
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
    const table = words.at(-1) instanceof DataTable ? (words.pop() as DataTable).raw() : undefined;
    if (takesTable(step) && !table) throw new Miswritten('it needs a table');
    const scenario = scenarios.get(this)!;
    return perform(scenario, step, words, table).then((error) => statusOf(scenario, error));
  };
  // Cucumber checks that a step takes as many arguments as its sentence has.
  ({ Given, When, Then })[step.keyword](
    step.text,
    UNTIMED,
    Object.defineProperty(code, 'length', { value: step.run.length - 1 }),
  );
}

/** Cucumber has no verdict for an advisory or an unsupported case. Both show as skipped. */
function statusOf({ outcome }: Scenario, error: unknown): 'skipped' | undefined {
  if (outcome.verdict === 'advisory' || outcome.verdict === 'unsupported') return 'skipped';
  if (error) throw error;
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
  scenarios.set(this, new Scenario(gradeOfTags(pickle.tags), scenarioSeam.host!));
});

After(function ({ pickle, result }) {
  const scenario = scenarios.get(this);
  if (!scenario) return;
  const lines = pickle.steps.map(({ text }) => text);
  const unnoticed = scenario.fault === undefined ? unnoticedFault(scenario, lines, result!) : undefined;
  scenario.fault ??= unnoticed;
  tellHost(scenario, { uri: pickle.uri, line: pickle.location!.line });
  if (unnoticed) throw new Miswritten(unnoticed);
});

/** What keeps a scenario from passing, although none of its steps objected. */
function unnoticedFault(
  scenario: Scenario,
  lines: string[],
  { status, message }: { status: string; message?: string },
): string | undefined {
  const { outcome, keywords } = scenario;
  if (outcome.verdict !== 'passed') return undefined;
  if (keywords.length === lines.length) return faultInEnding(scenario);
  // A plain Cucumber may have a team's own steps beside ours, and reports on the rest by itself.
  if (ownHost) return undefined;
  const unrun = lines[keywords.length]!;
  return status === 'UNDEFINED'
    ? `no step reads "${unrun}"`
    : `"${unrun}" could not be run: ${message?.split('\n')[0]!.replace(/^Error: /, '')}`;
}
