import type { Envelope } from '@cucumber/messages';
import type { Grade } from '../../protocol/grades.js';
import { InputError } from '../../protocol/input-error.js';
import type { Subject } from '../../protocol/subject.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import type { Evidence } from '../misreadings/diagnose.js';
import type { CaseResult } from '../results/schema.js';
import { readRules, type Scenario } from '../rules/registry.js';
import type { WasLeftOut } from './baseline.js';
import { forcedCases } from './forced-cases.js';
import { runScenarios } from './scenarios.js';
import { namesCase, selectScenarios, type Selection } from './selection.js';

/** What a check will run. It is settled before any adapter starts. */
export interface Suite {
  scenarios: Scenario[];
  size: number;
  wasLeftOut: WasLeftOut;
}

export interface CheckOptions {
  require: Grade;
  onMessage?: (message: Envelope) => void;
  onCase?: () => void;
}

export async function suiteOf(selection: Selection): Promise<Suite> {
  const everyId = readRules().flatMap((rule) => rule.scenarios.map(({ id }) => id));
  const unknown = selection.cases?.find((wanted) => !everyId.some((id) => namesCase(wanted, id)));
  if (unknown !== undefined) throw new InputError(`unknown case ${quoted(unknown)}${suggestion(unknown, everyId)}`);

  const scenarios = await selectScenarios(selection);
  const chosen = scenarios.map(({ id }) => id);
  if (chosen.length === 0) throw new InputError('no case matches all of these filters');
  const leftOut = new Set(everyId);
  for (const id of chosen) leftOut.delete(id);
  return { scenarios, size: chosen.length, wasLeftOut: (id) => leftOut.has(id.split('+')[0]!) };
}

export async function runSuite(
  subject: Subject,
  suite: Suite,
  options: CheckOptions,
): Promise<{ cases: CaseResult[]; evidence: Evidence }> {
  const runs = await runScenarios(subject, suite.scenarios, options);
  return {
    cases: runs.flatMap((run) => [run.result, ...forcedCases(run)]),
    evidence: new Map(runs.map(({ result, exchanges }) => [result.id, exchanges])),
  };
}
