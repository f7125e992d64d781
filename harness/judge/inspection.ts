import type { RuleId } from '../../engine/rule-id.js';
import type { Aspect } from '../../protocol/aspects.js';
import { weakest, type Grade } from '../../language/grades.js';
import { aspectOfRule } from '../chapters/index.js';
import { gradeOf } from '../rules/registry.js';

/** Something that no draws could have produced under a rule. */
export interface Breach {
  /** In the game's terms: "wave 4". */
  where: string;
  /** One-based. */
  wave?: number;
  time?: number;
  /** In the file that was read. */
  line?: number;
  expected: string;
  actual: string;
  /** The other rules without which it would be no breach. It has the weakest of their grades. */
  restsOn?: readonly RuleId[];
}

export interface Finding extends Breach {
  rule: RuleId;
  aspect: Aspect;
}

/** A rule that a test may be about: whether it bears on what was seen, and whether it would explain a breach there. */
export type Suspect = readonly [rule: RuleId, bears: boolean, explains?: boolean];

/** What one level or battle says about each rule. A rule that does not bear on it is in none of the three. */
export class Inspection {
  readonly findings: Finding[] = [];
  readonly checked = new Set<RuleId>();
  /** Why it cannot show a rule, or a part of one. */
  readonly unchecked = new Map<RuleId, string>();
  private readonly testedTogether: RuleId[][] = [];

  /** States an invariant. The rule counts as checked, and has a finding unless it holds. */
  insist(rule: RuleId, holds: boolean, breach: () => Breach): boolean {
    this.checked.add(rule);
    if (!holds) this.refute(rule, breach());
    return holds;
  }

  /** One test of several rules. A breach is charged to the first that explains it, so the most general comes last. */
  insistAmong(suspects: readonly Suspect[], holds: boolean, breach: () => Breach): boolean {
    const bearing = suspects.filter(([, bears]) => bears);
    if (holds) this.check(...bearing.map(([rule]) => rule));
    else this.insist((bearing.find(([, , explains = true]) => explains) ?? suspects.at(-1)!)[0], false, breach);
    return holds;
  }

  /** An invariant that may also rest on weaker rules. If it does, it bears nothing out, and its finding has their grade. */
  suppose(rule: RuleId, restsOn: readonly RuleId[], holds: boolean, breach: () => Breach): boolean {
    if (restsOn.length === 0) return this.insist(rule, holds, breach);
    if (!holds) this.findings.push({ rule, aspect: aspectOfRule(rule), restsOn, ...breach() });
    return holds;
  }

  /** The findings that no reading of the weaker rules excuses. */
  get certain(): Finding[] {
    return this.findings.filter((finding) => gradeOfFinding(finding) === 'documented');
  }

  /** The failing half of `insist`: for a test too weak to bear its rule out, or whose fault decides which rule broke. */
  refute(rule: RuleId, breach: Breach): void {
    this.findings.push({ rule, aspect: aspectOfRule(rule), ...breach });
  }

  /** The passing half: for several rules that one test bears out. */
  check(...rules: RuleId[]): void {
    for (const rule of rules) this.checked.add(rule);
    this.testedTogether.push(rules);
  }

  /** The broken rule that shares a test with this one. That test failed, so it bore out neither. */
  doubtOn(rule: RuleId): RuleId | undefined {
    const sharesTest = (other: RuleId): boolean =>
      this.testedTogether.some((rules) => rules.includes(rule) && rules.includes(other));
    return this.findings.find((finding) => sharesTest(finding.rule))?.rule;
  }

  skip(reason: string, ...rules: RuleId[]): void {
    for (const rule of rules) if (!this.unchecked.has(rule)) this.unchecked.set(rule, reason);
  }
}

export function gradeOfFinding({ rule, restsOn = [] }: Finding): Grade {
  return weakest([rule, ...restsOn].map(gradeOf));
}

export type Where = string | Omit<Breach, 'expected' | 'actual'>;

export function breach(where: Where, expected: string, actual: string | number): Breach {
  return { ...(typeof where === 'string' ? { where } : where), expected, actual: String(actual) };
}

export function inWave(index: number): Pick<Breach, 'where' | 'wave'> {
  return { where: `wave ${index + 1}`, wave: index + 1 };
}
