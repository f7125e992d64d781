import type { RuleId } from '../../engine/rule-id.js';
import { isRequired, type Grade } from '../../protocol/grades.js';
import type { Inspection } from '../judge/inspection.js';
import type { CaseResult } from '../results/schema.js';

/** Which sample a finding is in. */
export type Source = Pick<CaseResult, 'file' | 'line' | 'operation' | 'exchange'> & { name: string };

interface Account {
  grade: Grade;
  /** These count samples. */
  checked: number;
  broken: number;
  unchecked: Map<string, number>;
  /** A broken rule that shares its test. */
  doubt?: RuleId;
  findingCount: number;
  findings: Omit<CaseResult, 'id' | 'kind' | 'rule' | 'grade' | 'verdict'>[];
}

const MOST_FINDINGS_OF_A_RULE = 20;

const samples = (count: number): string => `${count} sample${count === 1 ? '' : 's'}`;

/** The inspections of many samples, folded rule by rule. */
export class Ledger {
  private readonly accounts = new Map<RuleId, Account>();

  add(seen: Inspection, { name, ...source }: Source, grade: Grade = 'documented'): void {
    const { findings, checked, unchecked } = seen;
    for (const rule of checked) {
      const [account, doubt] = [this.accountOf(rule, grade), seen.doubtOn(rule)];
      if (doubt) account.doubt ??= doubt;
      else account.checked++;
    }
    for (const [rule, reason] of unchecked) {
      const reasons = this.accountOf(rule, grade).unchecked;
      reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
    }
    for (const rule of new Set(findings.map((finding) => finding.rule))) this.accountOf(rule, grade).broken++;
    for (const { rule, where, expected, actual } of findings) {
      const account = this.accountOf(rule, grade);
      if (++account.findingCount <= MOST_FINDINGS_OF_A_RULE)
        account.findings.push({ title: `${name}, ${where}`, expected, actual, ...source });
    }
  }

  private accountOf(rule: RuleId, grade: Grade): Account {
    if (!this.accounts.has(rule))
      this.accounts.set(rule, { grade, checked: 0, broken: 0, unchecked: new Map(), findingCount: 0, findings: [] });
    return this.accounts.get(rule)!;
  }

  /** The rules that some sample bore on. */
  rules(): RuleId[] {
    return [...this.accounts.keys()];
  }

  /** The documented rules that some sample broke. */
  brokenRules(): RuleId[] {
    return [...this.accounts]
      .filter(([, { broken, grade }]) => broken > 0 && grade === 'documented')
      .map(([rule]) => rule);
  }

  /** `eachSample`: say so when a rule went unchecked in any sample, and not only when it did in all of them. */
  cases(require: Grade, { eachSample }: { eachSample: boolean }): CaseResult[] {
    return [...this.accounts].flatMap(([rule, { grade, checked, unchecked, doubt, findings }]): CaseResult[] => {
      const caseOf = (name: string | number) => ({ id: `audit.${rule}.${name}`, kind: 'audit', rule, grade }) as const;
      const verdict = isRequired(grade, require) ? 'failed' : 'advisory';
      if (findings.length > 0) return findings.map((finding, index) => ({ ...caseOf(index + 1), verdict, ...finding }));

      const cases: CaseResult[] = [];
      if (checked > 0) cases.push({ ...caseOf('holds'), verdict: 'passed', title: `It holds in ${samples(checked)}` });
      if (doubt) {
        const message = `cannot be told apart from ${doubt} until that holds`;
        cases.push({
          ...caseOf('in-doubt'),
          verdict: 'inconclusive',
          title: `It shares a test with ${doubt}`,
          message,
        });
      }
      if (checked > 0 && !eachSample) return cases;
      [...unchecked].forEach(([message, count], index) => {
        const title = `Not checked, or only in part, in ${samples(count)}`;
        cases.push({ ...caseOf(`unchecked.${index + 1}`), verdict: 'unsupported', title, message });
      });
      return cases;
    });
  }

  notes(): string[] {
    return [...this.accounts]
      .filter(([, { findingCount }]) => findingCount > MOST_FINDINGS_OF_A_RULE)
      .map(
        ([rule, { broken, findingCount }]) =>
          `${rule} is broken ${findingCount} times, in ${samples(broken)}. The first ${MOST_FINDINGS_OF_A_RULE} are kept.`,
      );
  }
}
