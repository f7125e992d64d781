import { loadConfiguration, loadSupport, runCucumber, type ISupportCodeLibrary } from '@cucumber/cucumber/api';
import type { Envelope } from '@cucumber/messages';
import { PACKAGE_ROOT } from '../../protocol/package.js';
import { scenarioSeam, type ScenarioHost } from '../../protocol/scenario-host.js';
import type { Scenario } from '../rules/registry.js';
import { stage } from './staging.js';

// Absolute globs match nothing when the path has brackets in it, so all paths are relative to the package.
const environment = { cwd: PACKAGE_ROOT, env: {} };

// Node imports the steps once, so a second load would find none.
let support: ISupportCodeLibrary | undefined;

/** Runs these scenarios under Cucumber, against the host's subject. Runs may not overlap. */
export async function runUnderCucumber(
  scenarios: readonly Scenario[],
  host: ScenarioHost,
  onMessage: (message: Envelope) => void,
): Promise<void> {
  // With no paths, Cucumber would run everything.
  if (scenarios.length === 0) return;
  const { pathOf, fileOf, clear } = stage(scenarios);
  const lines = new Map<string, string>();
  for (const { file, line } of scenarios) lines.set(file, `${lines.get(file) ?? pathOf(file)}:${line}`);

  scenarioSeam.host = {
    ...host,
    finished: (run) => host.finished?.({ ...run, uri: fileOf(run.uri) }),
    broken: (run) => host.broken?.({ ...run, uri: fileOf(run.uri) }),
  };
  try {
    await run([...lines.values()], (message) => onMessage(renamed(message, fileOf)));
  } finally {
    scenarioSeam.host = undefined;
    clear();
  }
}

async function run(paths: string[], onMessage: (message: Envelope) => void): Promise<void> {
  const provided = { paths, import: ['dist/steps/index.js'] };
  const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
  support ??= await loadSupport(runConfiguration, environment);
  // Cucumber insists on one formatter, and ours are drawn from the results.
  const formats = { ...runConfiguration.formats, stdout: './dist/harness/check/silent-formatter.js' };
  await runCucumber({ ...runConfiguration, formats, support }, environment, onMessage);
}

function renamed(message: Envelope, fileOf: (uri: string) => string): Envelope {
  const kind = (['source', 'gherkinDocument', 'pickle'] as const).find((each) => message[each]);
  return kind ? { [kind]: { ...message[kind], uri: fileOf(message[kind]!.uri!) } } : message;
}
