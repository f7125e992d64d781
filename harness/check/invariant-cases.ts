import { inspect } from '../chapters/inspect.js';
import { excusesOf, type TriedWaiver } from '../judge/excuses.js';
import type { CaseResult } from '../results/schema.js';
import { besideOracle, type ScenarioRun } from './scenarios.js';

/**
 * A case for each rule that a scenario's levels or battles break whatever the draws.
 * The scenario keeps its own verdict, as the broken rule may be none of its business.
 */
export function invariantCases({ result, exchanges }: ScenarioRun, waivers: readonly TriedWaiver[] = []): CaseResult[] {
  const cases = new Map<string, CaseResult>();
  for (const exchange of exchanges) {
    const { op, input, answer } = exchange;
    if (answer.kind !== 'output') continue;
    for (const finding of inspect(op, input, answer.output).certain) {
      const { rule, where, expected, actual } = finding;
      if (excusesOf(waivers, finding).length > 0) continue;
      if (cases.has(rule) || (rule === result.rule && result.verdict === 'failed')) continue;
      const { file, line } = result;
      const title = `${op}, whatever the draws: ${where}`;
      const id = `${result.id}+${rule}`;
      cases.set(rule, {
        id,
        kind: 'forced',
        rule,
        grade: 'documented',
        verdict: 'failed',
        title,
        operation: op,
        file,
        line,
        expected,
        actual,
        exchange: besideOracle(exchange),
      });
    }
  }
  return [...cases.values()];
}
