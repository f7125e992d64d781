import type { RuleId } from '../../engine/rule-id.js';
import type { Answer } from '../../protocol/ask.js';
import { sum } from '../judge/values.js';
import type { CaseResult } from '../results/schema.js';
import type { Source } from './ledger.js';

type NoOutput = Exclude<Answer, { kind: 'output' }>;

/** The requests that went unanswered for one reason. */
interface Gap {
  answer: NoOutput;
  first: Source;
  count: number;
  rules: Set<RuleId>;
}

const MOST_REASONS = 10;

function reasonOf(answer: NoOutput): string {
  return answer.kind === 'unsupported' ? answer.reason : answer.kind === 'errored' ? answer.message : 'refused';
}

/** The requests of one operation that got no output. No rule that they bore on has been shown to hold. */
export class Unanswered {
  private readonly gaps = new Map<string, Gap>();

  /** An error counts against `rule`. */
  constructor(
    private readonly op: string,
    private readonly rule: RuleId,
  ) {}

  /** Those with the same reason make one case, and so do those past the first few reasons. */
  add(answer: NoOutput, source: Source, rules: readonly RuleId[]): void {
    const own = `${answer.kind} ${reasonOf(answer)}`;
    const key = this.gaps.has(own) || this.gaps.size < MOST_REASONS ? own : answer.kind;
    const gap = this.gaps.get(key) ?? { answer, first: source, count: 0, rules: new Set() };
    this.gaps.set(key, gap);
    gap.count++;
    for (const rule of rules) gap.rules.add(rule);
  }

  cases(asked: number): CaseResult[] {
    const { op, rule } = this;
    return [...this.gaps.values()].flatMap(({ answer, first, count, rules }, index): CaseResult[] => {
      const caseOf = (verdict: CaseResult['verdict']): CaseResult => ({
        id: `audit.${op}.${verdict}.${index + 1}`,
        kind: 'audit',
        rule,
        grade: 'documented',
        verdict,
        title: count > 1 ? `${first.name}, and ${count - 1} more` : first.name,
        operation: op,
      });
      const share = `${count} of ${asked} requests`;
      if (answer.kind === 'unsupported') {
        const message = count < asked ? `${answer.reason} (${share})` : answer.reason;
        return [{ ...caseOf('unsupported'), rules: [...rules], message }];
      }
      const gap = { ...caseOf('inconclusive'), rules: [...rules], message: `${share} for ${op} ended in an error` };
      // A refusal is a finding, and the ledger has it.
      if (answer.kind === 'refused') return [gap];
      const { message, stderr, notRun } = answer;
      return [{ ...caseOf('errored'), message, stderr, notRun, exchange: first.exchange }, gap];
    });
  }

  notes(asked: number): string[] {
    const missed = sum([...this.gaps.values()].map(({ count }) => count));
    if (missed === 0 || missed === asked) return [];
    return [`${missed} of ${asked} requests for ${this.op} went unanswered, so no rule that they bear on has passed.`];
  }
}
