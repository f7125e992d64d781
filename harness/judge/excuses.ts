import type { RuleId } from '../../engine/rule-id.js';
import { isRequired } from '../../language/grades.js';
import type { OperationName } from '../../protocol/operations.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import { BUILT_ON, BUILT_ON_IN_BATTLE, SHARES_BUILT_ON, USED_BY } from '../mods/consequences.js';
import type { Waiver } from '../mods/mod.js';
import { gradeOf } from '../rules/registry.js';
import type { Rules } from './field.js';
import type { Finding } from './inspection.js';
import type { Comparison } from './walk.js';

export interface TriedWaiver extends Waiver {
  /** The subject passes the rule's own scenarios, so nothing else can follow from a change to it. */
  holds?: boolean;
  /** Set if the subject changes the rule as a known misreading does: whether that alone gives this answer. */
  explains?: (exchange: Exchange) => boolean;
}

/** The waived rules whose known change accounts for the whole of an answer. */
export function explainersOf(waivers: readonly TriedWaiver[], exchange: Exchange): RuleId[] {
  return waivers.filter(({ explains }) => explains?.(exchange)).map(({ rule }) => rule);
}

/** A finding, a difference, or a case that disagrees. */
interface Breached {
  rule: string;
  restsOn?: Rules;
  operation?: string;
  distribution?: object;
}

/** The waived rules that excuse it. */
export function excusesOf(waivers: readonly TriedWaiver[], breached: Breached): RuleId[] {
  const { rule, restsOn = [], operation, distribution } = breached;
  const mayBeInBattle = operation?.endsWith('.run') ?? true;
  const tables = [BUILT_ON, mayBeInBattle ? BUILT_ON_IN_BATTLE : {}, distribution ? SHARES_BUILT_ON : {}];
  const followsFrom = (waived: RuleId): boolean =>
    restsOn.includes(waived) || tables.some((table) => table[waived]?.includes(rule as RuleId));
  return waivers
    .filter((waiver) => waiver.rule === rule || (!waiver.holds && followsFrom(waiver.rule)))
    .map((waiver) => waiver.rule);
}

/**
 * The waived rules that excuse each of an answer's differences, which come in the order that the game decides them.
 * Past a waived one the two answers have parted, so what comes later is left to the invariants.
 */
function excusesOfEach(
  waivers: readonly TriedWaiver[],
  op: OperationName,
  differences: readonly Comparison[],
): RuleId[][] {
  const broken = waivers.filter(({ holds }) => !holds).map(({ rule }) => rule);
  const at = differences[0]?.at;
  /** Whether it parted them in something that is the same on any generator, and so can move any later value. */
  const parted = new Map(broken.filter((rule) => at && USED_BY[rule]?.(op, at)).map((rule) => [rule, false]));

  return differences.map(({ rule, cited, field, grade }) => {
    const own = excusesOf(waivers, { rule, restsOn: cited, operation: op });
    const earlier = [...parted]
      .filter(([rule, inFixed]) => (inFixed || !field.fixed) && isRequired(gradeOf(rule), grade))
      .map(([rule]) => rule);
    // No entry of the catalog is worked out from another.
    if (field.aspect !== 'data')
      for (const rule of own) if (broken.includes(rule)) parted.set(rule, Boolean(parted.get(rule) || field.fixed));
    return own.length > 0 ? own : earlier;
  });
}

/** What is wrong with an answer, apart from what the rules in `waivedBy` excuse. */
export interface Wrong {
  differences: Comparison[];
  findings: Finding[];
  waivedBy: RuleId[];
}

export function withoutExcused(
  waivers: readonly TriedWaiver[],
  op: OperationName,
  differences: Comparison[],
  findings: Finding[],
): Wrong {
  const ofDifferences = excusesOfEach(waivers, op, differences);
  const ofFindings = findings.map((finding) => excusesOf(waivers, finding));
  return {
    differences: differences.filter((_, index) => ofDifferences[index]!.length === 0),
    findings: findings.filter((_, index) => ofFindings[index]!.length === 0),
    waivedBy: [...new Set([...ofDifferences, ...ofFindings].flat())],
  };
}
