import { MISREADINGS } from '../harness/diagnose/catalog.js';
import { scenariosThatCatch } from './catching-scenarios.js';
import type { CaseResult, Coverage } from '../harness/results/schema.js';
import { readRules } from '../harness/rules/registry.js';
import { citingFunctions } from './citations.js';
import { readSources } from './sources.js';

/** What the suite has for each rule. `cases` are those of a whole check of the reference engine. */
export async function suiteCoverage(cases: readonly CaseResult[]): Promise<Omit<Coverage, 'engine'>> {
  const functions = readSources('engine', '.ts').flatMap(citingFunctions);
  const golden = cases.filter(({ kind }) => kind === 'golden');
  const trials: { name: string; rule: string; caught: boolean }[] = [];
  for (const misreading of MISREADINGS)
    trials.push({ ...misreading, caught: (await scenariosThatCatch(misreading)).length > 0 });

  const rules = readRules().map(({ id, scenarios }) => ({
    id,
    scenarios: scenarios.length,
    goldenCases: golden.filter(({ rule, rules = [rule] }) => rules.includes(id)).length,
    misreadings: trials.filter(({ rule }) => rule === id).map(({ name, caught }) => ({ name, caught })),
    functions: functions
      .filter(({ rules }) => rules.includes(id))
      .map(({ name, file, line }) => ({ name, file, line })),
  }));
  return {
    suite: [
      share('rules with a scenario', rules, ({ scenarios }) => scenarios > 0),
      share('rules with a function', rules, ({ functions }) => functions.length > 0),
      share('rules with a golden case', rules, ({ goldenCases }) => goldenCases > 0),
      share('rules with a misreading', rules, ({ misreadings }) => misreadings.length > 0),
      share('misreadings caught', trials, ({ caught }) => caught),
    ],
    rules,
  };
}

function share<T>(what: string, items: readonly T[], isCovered: (item: T) => boolean): Coverage['suite'][number] {
  return { what, covered: items.filter(isCovered).length, total: items.length };
}
