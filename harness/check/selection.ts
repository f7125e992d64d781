import { OPERATION_NAMES } from '../../protocol/compiled.js';
import { InputError } from '../../protocol/input-error.js';
import { isOperation, referenceSubject } from '../../protocol/reference.js';
import { unknownText } from '../../protocol/suggest.js';
import type { Drill } from '../drills/drill.js';
import type { FiledCase } from '../golden/case.js';
import type { Poll } from '../polls/poll.js';
import { namesCase } from '../results/case-ids.js';
import { ruleById, rulesOfChapter } from '../rules/look-up.js';
import { readRules, type Rule, type Scenario } from '../rules/registry.js';
import { runScenarios } from './scenarios.js';

/** As the user typed them. A case must match each kind that is given, and any value of it. */
export interface Filters {
  rule?: string[];
  chapter?: string[];
  operation?: string[];
  case?: string[];
}

export interface Selection {
  rules?: ReadonlySet<string>;
  operations?: ReadonlySet<string>;
  cases?: readonly string[];
  /** A team's own, to select from beside ours. */
  ownRules?: readonly Rule[];
}

export function selectionOf(
  { rule, chapter, operation, case: cases }: Filters,
  ownRules: readonly Rule[] = [],
): Selection {
  const among = [...readRules(), ...ownRules];
  const named = rule?.map((id) => ruleById(id, among).id);
  const inChapters = chapter?.flatMap((name) => rulesOfChapter(name, among)).map(({ id }) => id);
  const rules = named && inChapters ? named.filter((id) => inChapters.includes(id)) : (named ?? inChapters);
  const unknown = operation?.find((op) => !isOperation(op));
  if (unknown !== undefined) throw new InputError(unknownText('operation', unknown, OPERATION_NAMES));
  return { rules: rules && new Set(rules), operations: operation && new Set(operation), cases, ownRules };
}

export async function selectScenarios(
  among: readonly Rule[],
  { rules, operations, cases }: Selection,
): Promise<Scenario[]> {
  const scenarios = among
    .flatMap((rule) => rule.scenarios)
    .filter(({ id, rule }) => (!rules || rules.has(rule)) && (!cases || cases.some((wanted) => namesCase(wanted, id))));
  if (!operations) return scenarios;

  // Only its steps know which operation a scenario asks, so a run against a subject that offers none finds out.
  const reference = referenceSubject();
  const mute = { ...reference, hello: { ...reference.hello, operations: [] } };
  const runs = await runScenarios(mute, scenarios, { require: 'assumed' });
  return scenarios.filter((_, index) => operations.has(runs[index]!.result.operation!));
}

function isSelected(
  one: { id: string; op: string; rules: readonly string[] },
  { rules, operations, cases }: Selection,
): boolean {
  return (
    (!rules || one.rules.some((rule) => rules.has(rule))) &&
    (!operations || operations.has(one.op)) &&
    (!cases || cases.some((wanted) => namesCase(wanted, one.id)))
  );
}

export function selectTraces(traces: readonly FiledCase[], selection: Selection): FiledCase[] {
  return traces.filter((trace) => isSelected(trace, selection));
}

export function selectDrills(drills: readonly Drill[], selection: Selection): Drill[] {
  return drills.filter((drill) =>
    isSelected({ ...drill, rules: [drill, ...drill.distributions].map(({ rule }) => rule) }, selection),
  );
}

export function selectPolls(polls: readonly Poll[], selection: Selection): Poll[] {
  return polls.filter((poll) => isSelected({ ...poll, rules: poll.distributions.map(({ rule }) => rule) }, selection));
}
