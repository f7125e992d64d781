import { runScenarios } from '../harness/check/scenarios.js';
import { readRules } from '../harness/rules/registry.js';
import type { Misreading } from '../harness/diagnose/patch.js';
import { patchedSubject } from '../harness/diagnose/subjects.js';

/** The scenarios of a misreading's own rule that it fails at that rule's grade. */
export async function scenariosThatCatch(misreading: Misreading): Promise<string[]> {
  const { scenarios, grade } = readRules().find((rule) => rule.id === misreading.rule)!;
  const runs = await runScenarios(patchedSubject(misreading), scenarios, { require: misreading.showsAt ?? grade });
  return runs.filter(({ result }) => result.verdict === 'failed').map(({ result }) => result.id);
}
