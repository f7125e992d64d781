// Runs a step, and turns the way in which a scenario ends into a verdict.
import { isRequired } from '../../language/grades.js';
import { Disagreement, Miswritten, NoAnswer } from './errors.js';
import type { Scenario } from './scenario.js';
import type { Step } from './step.js';
import type { Table } from './tables.js';

/** Gives the error that ends the scenario, if there is one. The scenario has a record of it. */
export async function perform(
  scenario: Scenario,
  { keyword, run }: Step,
  words: unknown[],
  table?: Table,
): Promise<unknown> {
  try {
    if (keyword === 'Then' && scenario.keywords.findLast((earlier) => earlier !== 'Then') !== 'When')
      throw new Miswritten('a Then needs a When before it, with no Given between them');
    scenario.keywords.push(keyword);
    try {
      await run(scenario, ...((table ? [...words, table] : words) as never[]));
    } catch (error) {
      if (error instanceof Disagreement) await scenario.ensureKindsAreReported();
      throw error;
    }
    await scenario.ensureKindsAreReported();
    return undefined;
  } catch (error) {
    record(scenario, error);
    return error;
  }
}

function record(scenario: Scenario, error: unknown): void {
  if (error instanceof NoAnswer) scenario.outcome = error.outcome;
  else if (error instanceof Disagreement) {
    const verdict = isRequired(scenario.grade, scenario.host.require) ? 'failed' : 'advisory';
    scenario.outcome = { verdict, expected: error.expected, actual: error.actual };
  } else if (error instanceof Miswritten) scenario.fault = error.message;
  else scenario.fault = `a step of pvz2-oracle's own went wrong, which is a bug to report: ${String(error)}`;
}

/** The fault of a scenario whose steps have all run without objecting. */
export function faultInEnding({ keywords }: Scenario): string | undefined {
  return keywords.at(-1) === 'Then' ? undefined : 'the scenario must end with a Then, or it expects nothing';
}

export function tellHost(
  { host, outcome, exchanges, triesDisagree, fault }: Scenario,
  where: { uri: string; line: number },
): void {
  if (fault === undefined) host.finished?.({ ...where, outcome, exchanges, triesDisagree });
  else host.broken?.({ ...where, fault });
}
