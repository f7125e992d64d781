import type { RuleId } from '../../engine/rule-id.js';
import { plural } from '../../language/text.js';
import { isRequired, weakest, type Grade } from '../../language/grades.js';
import { excusesOf, type TriedWaiver } from '../judge/excuses.js';
import { gradeOfFinding, type Inspection } from '../judge/inspection.js';
import type { CaseResult } from '../results/schema.js';
import { chapterOf, gradeOf } from '../rules/registry.js';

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
  findings: Omit<CaseResult, 'id' | 'kind' | 'rule' | 'verdict'>[];
}

const MOST_FINDINGS_OF_A_RULE = 20;

const samples = (count: number): string => plural(count, 'sample');

/** The inspections of many samples, folded rule by rule. */
export class Ledger {
  private readonly accounts = new Map<RuleId, Account>();

  constructor(private readonly waivers: readonly TriedWaiver[] = []) {}

  /** Whether waivers excuse all that was found. */
  excuses({ findings }: Inspection): boolean {
    return findings.every((finding) => excusesOf(this.waivers, finding).length > 0);
  }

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
    for (const finding of findings) {
      const { rule, where, expected, actual, line = source.line } = finding;
      // It is booked to the waived rule that it follows from, where it cannot crowd out a finding that stands.
      const [booked = rule] = this.waivers
        .filter(({ holds }) => !holds)
        .map((waiver) => waiver.rule)
        .filter((waived) => finding.restsOn?.includes(waived));
      if (booked !== rule) this.accountOf(rule, grade).doubt ??= booked;
      const account = this.accountOf(booked, grade);
      const own = weakest([grade, gradeOfFinding(finding)]);
      account.findingCount++;
      // Findings that rest on a guess must not crowd out one that does not.
      if (account.findings.filter((kept) => kept.grade === own).length < MOST_FINDINGS_OF_A_RULE)
        account.findings.push({
          grade: own,
          title: `${name}, ${where}`,
          expected,
          actual,
          ...source,
          ...(line && { line }),
        });
    }
  }

  private isWaived(rule: RuleId): boolean {
    return this.waivers.some((waiver) => waiver.rule === rule);
  }

  private accountOf(rule: RuleId, grade: Grade): Account {
    if (!this.accounts.has(rule))
      this.accounts.set(rule, {
        grade: weakest([grade, gradeOf(rule)]),
        checked: 0,
        broken: 0,
        unchecked: new Map(),
        findingCount: 0,
        findings: [],
      });
    return this.accounts.get(rule)!;
  }

  /** The rules that some sample bore on. */
  rules(): RuleId[] {
    return [...this.accounts.keys()];
  }

  /** The documented rules that some sample broke. A waived plan is not among them, as a level is held to its own. */
  brokenRules(): RuleId[] {
    return [...this.accounts]
      .filter(
        ([, { broken, findings }]) =>
          broken > 0 && (findings.length === 0 || findings.some(({ grade }) => grade === 'documented')),
      )
      .map(([rule]) => rule)
      .filter((rule) => chapterOf(rule) !== 'plan' || !this.isWaived(rule));
  }

  /** `eachSample`: say so when a rule went unchecked in any sample, and not only when it did in all of them. */
  cases(require: Grade, { eachSample }: { eachSample: boolean }): CaseResult[] {
    return [...this.accounts].flatMap(
      ([rule, { grade, checked, unchecked, doubt, findings, findingCount }]): CaseResult[] => {
        const caseOf = (name: string | number) =>
          ({ id: `audit.${rule}.${name}`, kind: 'audit', rule, grade }) as const;
        const more = findingCount - findings.length;
        const listed = more > 0 ? findings.with(-1, { ...findings.at(-1)!, more }) : findings;
        if (listed.length > 0)
          return listed.map((finding, index) => ({
            ...caseOf(index + 1),
            verdict: isRequired(finding.grade, require) ? 'failed' : 'advisory',
            ...finding,
          }));

        const cases: CaseResult[] = [];
        if (checked > 0)
          cases.push({ ...caseOf('holds'), verdict: 'passed', title: `It holds in ${samples(checked)}` });
        if (doubt) {
          const message = `cannot be told apart from ${doubt} until that holds`;
          cases.push({
            ...caseOf('in-doubt'),
            verdict: 'inconclusive',
            blockedBy: doubt,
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
      },
    );
  }

  notes(): string[] {
    return [...this.accounts]
      .filter(([rule, { findingCount }]) => findingCount > MOST_FINDINGS_OF_A_RULE && !this.isWaived(rule))
      .map(
        ([rule, { broken, findingCount }]) =>
          `${rule} is broken ${findingCount} times, in ${samples(broken)}. The first ${MOST_FINDINGS_OF_A_RULE} are kept.`,
      );
  }
}
