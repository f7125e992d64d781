import type { CaseResult, RuleResult } from './schema.js';

export function isFailure({ verdict }: CaseResult): boolean {
  return verdict === 'failed' || verdict === 'errored';
}

/** It tells against its rule, whether or not that fails the run. */
export function disagrees({ verdict }: Pick<CaseResult, 'verdict'>): boolean {
  return verdict === 'failed' || verdict === 'advisory';
}

/** It neither bears its rule out nor tells against it. */
export function isUndecided({ verdict }: Pick<CaseResult, 'verdict'>): boolean {
  return verdict === 'unsupported' || verdict === 'inconclusive';
}

export function ruleVerdict(cases: readonly CaseResult[]): RuleResult['verdict'] {
  if (cases.some(isFailure)) return 'failed';
  if (cases.some(({ verdict }) => verdict === 'advisory')) return 'advisory';
  if (cases.every(({ verdict }) => verdict === 'unsupported')) return 'unsupported';
  if (cases.every(isUndecided)) return 'inconclusive';
  if (cases.every((result) => result.verdict === 'waived' || isUndecided(result))) return 'waived';
  return cases.every(({ verdict }) => verdict === 'passed') ? 'passed' : 'partial';
}
