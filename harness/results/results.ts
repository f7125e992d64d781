import { plural } from '../../language/text.js';
import { CORE_OPERATIONS } from '../../protocol/core.js';
import { isRequired, type Grade } from '../../language/grades.js';
import { PACKAGE } from '../../protocol/package.js';
import type { Hello } from '../../protocol/subject.js';
import type { Evidence } from '../diagnose/diagnose.js';
import type { TriedWaiver } from '../judge/excuses.js';
import { readRules, type Rule } from '../rules/registry.js';
import type { CaseResult, Results, RuleResult } from './schema.js';
import { isFailure, isUndecided, ruleVerdict } from './verdicts.js';

export interface Run {
  command: Results['command'];
  /** A subject's `hello`, or what stands for it when files are judged. */
  subject: Omit<Hello, 'protocol'>;
  require: Grade;
  cases: CaseResult[];
  evidence?: Evidence;
  waivers?: readonly TriedWaiver[];
  advice?: string;
  notes?: readonly string[];
  /** Reasons, other than a case's verdict, why the run fails: a stale baseline, say. */
  complaints?: readonly string[];
  logNext?: Results['logNext'];
  /** It was cut short, so it can fail but cannot pass. */
  interrupted?: boolean;
  /** Report on these rules alone. Default: every rule that a case counts for. */
  onlyRules?: ReadonlySet<string>;
  /** A team's own, which follow ours. */
  ownRules?: readonly Rule[];
}

export const EXIT_STATUS = { conforms: 0, 'does-not-conform': 1, 'not-judged': 2 } as const;

/** The complaint of `--complete`, if it has one. */
export function incompleteness(cases: readonly CaseResult[]): string[] {
  const count = cases.filter(isUndecided).length;
  const kinds = cases.some(({ verdict }) => verdict === 'inconclusive') ? 'unsupported or inconclusive' : 'unsupported';
  return count > 0 ? [`--complete allows no ${kinds} case, and this run has ${plural(count, 'such case')}.`] : [];
}

function rulesOf(result: CaseResult): string[] {
  return result.rules ?? [result.rule];
}

export function resultsOf(run: Run): Results {
  const { command, require, cases, notes = [], complaints = [], waivers = [], advice } = run;
  const { name, version, operations, accepts, generator } = run.subject;
  const summary: Results['summary'] = { passed: 0, failed: 0, advisory: 0, errored: 0, unsupported: 0 };
  for (const { verdict } of cases) summary[verdict] = (summary[verdict] ?? 0) + 1;
  const rules = judgeRules(run);
  const [conclusion, finding] = conclude(run);
  const count = (wanted: RuleResult['verdict']): number => rules.filter(({ verdict }) => verdict === wanted).length;
  const inPart = count('partial') > 0 ? `, and ${count('partial')} more in part` : '';
  const waived = waivers.length > 0 ? `, with ${plural(waivers.length, 'waived rule')}` : '';

  return {
    format: 'pvz2-oracle-results',
    version: summary.inconclusive || summary.waived ? 2 : 1,
    command,
    oracle: PACKAGE.version,
    subject: { name, version, operations, accepts, generator },
    require,
    conclusion,
    headline: `${finding}${waived}: ${count('passed')} of ${rules.length} rules were shown to hold${inPart}.`,
    ...(advice && { advice }),
    ...(waivers.length > 0 && { waivers: waivers.map((waiver) => accountOf(waiver, cases)) }),
    summary,
    fixFirst: failedRules(rules, cases),
    implementNext: missingOperations(run),
    ...(run.logNext && { logNext: run.logNext }),
    notes: [...complaints, ...notes],
    rules,
    cases,
  };
}

function accountOf(
  { rule, reason }: TriedWaiver,
  cases: readonly CaseResult[],
): NonNullable<Results['waivers']>[number] {
  return { rule, reason, excuses: cases.filter(({ waivedBy }) => waivedBy?.includes(rule)).length };
}

function judgeRules({ cases, onlyRules, ownRules = [] }: Run): RuleResult[] {
  const rules = [...readRules(), ...ownRules];
  const byRule = new Map<string, CaseResult[]>(rules.map(({ id }) => [id, []]));
  for (const result of cases) for (const id of rulesOf(result)) byRule.get(id)?.push(result);
  return rules.flatMap(({ id, grade, chapter, title, statement, file, line }) => {
    const own = byRule.get(id)!;
    // A case that never ran fails the run, but is no evidence against its rule.
    const verdict = ruleVerdict(own.map((result) => (result.notRun ? { ...result, verdict: 'unsupported' } : result)));
    const isShown =
      own.length > 0 && (!onlyRules || onlyRules.has(id) || verdict === 'failed' || verdict === 'advisory');
    return isShown ? [{ id, grade, verdict, chapter, title, statement, file, line }] : [];
  });
}

function conclude({ cases, require, complaints = [], interrupted }: Run): [Results['conclusion'], string] {
  if (complaints.length > 0 || cases.some((result) => isFailure(result) && !result.baselined))
    return ['does-not-conform', 'Does not conform'];
  if (interrupted) return ['not-judged', 'Not judged, as the run was cut short'];

  // A trace takes the grade of its weakest field, and has checked the stronger ones too.
  const required = new Set(
    readRules()
      .filter(({ grade }) => isRequired(grade, require))
      .map(({ id }) => id),
  );
  const wasChecked = (result: CaseResult): boolean =>
    (result.verdict === 'passed' || result.verdict === 'failed') &&
    (isRequired(result.grade, require) || Boolean(result.rules?.some((id) => required.has(id))));
  if (!cases.some((result) => wasChecked(result) || result.checkedInPart))
    return ['not-judged', `Not judged, as nothing was checked at the grade ${require}`];
  return ['conforms', cases.some(isFailure) ? 'Matches its baseline of known failures' : 'Conforms'];
}

/** The chapters build on one another, so without a diagnosis the earliest is the likeliest cause. New failures come first. */
function failedRules(rules: readonly RuleResult[], cases: readonly CaseResult[]): string[] {
  const fresh = cases.filter((result) => isFailure(result) && !result.baselined);
  const freshRules = new Set(fresh.map(({ rule }) => rule));
  const inScenarios = new Set(fresh.filter(({ kind }) => kind === 'scenario').map(({ rule }) => rule));
  const rank = (id: string): number => (inScenarios.has(id) ? 0 : freshRules.has(id) ? 1 : 2);
  return rules
    .filter(({ verdict }) => verdict === 'failed')
    .map(({ id }) => id)
    .sort((a, b) => rank(a) - rank(b));
}

/** A whole battle's trace touches most rules, so only what tests a rule by itself is counted. */
function missingOperations({ cases, subject, onlyRules }: Run): Results['implementNext'] {
  const missing = cases.filter(
    ({ verdict, operation }) => verdict === 'unsupported' && operation && !subject.operations.includes(operation),
  );
  const hasScenarios = new Set(missing.flatMap(({ kind, operation }) => (kind === 'scenario' ? operation : [])));
  const unlocked = new Map<string, Set<string>>();
  for (const result of missing) {
    if (result.kind !== 'scenario' && hasScenarios.has(result.operation)) continue;
    const rules = rulesOf(result).filter((id) => onlyRules?.has(id) ?? true);
    unlocked.set(result.operation!, new Set([...(unlocked.get(result.operation!) ?? []), ...rules]));
  }
  return [...unlocked]
    .map(([operation, rules]) => ({
      operation,
      rules: rules.size,
      ruleIds: [...rules].sort(),
      core: CORE_OPERATIONS.some((name) => name === operation),
    }))
    .sort((a, b) => Number(b.core) - Number(a.core) || b.rules - a.rules);
}
