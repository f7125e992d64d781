import type { RuleId } from '../../engine/rule-id.js';
import { isRequired } from '../../protocol/grades.js';
import type { OperationName } from '../../protocol/operations.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import { BUILT_ON, USED_BY } from '../mods/consequences.js';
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

/** The waived rules that excuse a finding, or a case that disagrees. */
export function excusesOf(
  waivers: readonly TriedWaiver[],
  { rule, restsOn = [] }: { rule: string; restsOn?: Rules },
): RuleId[] {
  return excusesFor(waivers, [rule, ...restsOn]);
}

/** The same for a breach of the first of these rules, which rests on the others. */
function excusesFor(waivers: readonly TriedWaiver[], cited: readonly string[]): RuleId[] {
  const isBehind = (waived: RuleId): boolean =>
    cited.some((rule) => rule === waived || BUILT_ON[waived]?.includes(rule as RuleId));
  return waivers.filter(({ rule, holds }) => rule === cited[0] || (!holds && isBehind(rule))).map(({ rule }) => rule);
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

  return differences.map(({ cited, field, grade }) => {
    const own = excusesFor(waivers, cited);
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
