import { groups, sum } from 'd3-array';
import type { RuleId } from '../../engine/rule-id.js';
import { spansOf } from '../chapters/clock/spans.js';
import { SIGNS } from '../chapters/signs.js';
import { MISREADINGS } from '../diagnose/catalog.js';
import type { Suspect } from '../diagnose/diagnose.js';
import type { Clue, SignInFindings } from '../diagnose/sign.js';
import type { Finding } from '../judge/inspection.js';
import type { Waiver } from '../mods/mod.js';
import { waive } from '../mods/waivers.js';
import type { CaseResult } from '../results/schema.js';
import { disagrees } from '../results/verdicts.js';
import { MOST_FINDINGS_TRIED } from './audit.js';
import { findingsOf, type InspectedLog } from './inspect.js';

/** A finding may be the work of two causes at once, and then fit neither. */
const LEAST_SHARE = 0.85;

function clueOf({ play, level }: InspectedLog, finding: Finding): Clue {
  const entry = play.entries.find(({ line }) => line === finding.line);
  const life = play.lives.find(({ created, events }) => entry && (created === entry || events.includes(entry)));
  const span = spansOf(play).find(({ wave }) => wave === finding.wave);
  return { finding, play, entry, life, span, level: level?.reading && { ...level.reading, exhibit: level.exhibit } };
}

/** A rule whose failures a misreading accounts for, and how many of them point to it. */
interface Account {
  rule: string;
  fitting: number;
}

/** The rules nearly all of whose findings the misreading would give. */
function accountsOf(sign: SignInFindings, clues: ReadonlyMap<RuleId, Clue[]>): Account[] {
  const accounts = sign.rules.flatMap((rule) => {
    const fits = (clues.get(rule) ?? []).map(sign.fits);
    const isExplained = fits.length > 0 && fits.filter((fit) => fit !== false).length >= LEAST_SHARE * fits.length;
    return isExplained ? { rule, fitting: fits.filter(Boolean).length } : [];
  });
  return sum(accounts, ({ fitting }) => fitting) >= sign.fewest ? accounts : [];
}

/** The misreadings that account for some rules' failures. Where another does so at least as well, naming one would be a guess. */
function suspectsAmong(faulty: readonly InspectedLog[], wrong: readonly CaseResult[]): Suspect[] {
  const found = faulty.flatMap((inspected) => findingsOf(inspected).map((finding) => ({ inspected, finding })));
  const clues = new Map(
    groups(found, ({ finding }) => finding.rule)
      .filter(([rule]) => wrong.some((result) => result.rule === rule))
      .map(([rule, own]) => [
        rule,
        own.slice(0, MOST_FINDINGS_TRIED).map(({ inspected, finding }) => clueOf(inspected, finding)),
      ]),
  );
  const suspects = SIGNS.flatMap((sign) => {
    const accounts =
      'rules' in sign
        ? accountsOf(sign, clues)
        : wrong.flatMap(({ id, rule, distribution }) =>
            id === `audit.${sign.distribution}` && sign.fits(distribution!.bins) ? { rule, fitting: 1 } : [],
          );
    const misreading = MISREADINGS.find(({ name }) => name === sign.misreading)!;
    // One that leaves the findings of its own rule unexplained fits the others by chance.
    const isBelied =
      clues.has(misreading.rule) &&
      'rules' in sign &&
      sign.rules.includes(misreading.rule) &&
      !accounts.some(({ rule }) => rule === misreading.rule);
    return accounts.length > 0 && !isBelied
      ? { misreading, explains: accounts.map(({ rule }) => rule), fitting: sum(accounts, ({ fitting }) => fitting) }
      : [];
  });
  return suspects.filter(
    (one) =>
      !suspects.some(
        (other) =>
          other !== one && other.fitting >= one.fitting && one.explains.every((rule) => other.explains.includes(rule)),
      ),
  );
}

/**
 * A wave that overspends shows no more than that, and is charged to the rule of spending. Where a misreading of another
 * rule gives all such findings, the first is that rule's too.
 */
function withItsOwnCase(cases: CaseResult[], { misreading: { rule }, explains }: Suspect): CaseResult[] {
  const wrong = cases.filter(disagrees);
  const first = wrong.find((result) => explains.includes(result.rule));
  if (!first || wrong.some((result) => result.rule === rule)) return cases;
  return [
    ...cases.filter((result) => result.rule !== rule),
    { ...first, rule, id: `audit.${rule}.1`, more: undefined },
  ];
}

/** Names the misreadings whose signs the faulty levels show. A waived rule needs no explaining. */
export function diagnoseLog(
  faulty: readonly InspectedLog[],
  cases: readonly CaseResult[],
  waivers: readonly Waiver[] = [],
): { cases: CaseResult[]; suspects: Suspect[] } {
  const suspects = suspectsAmong(
    faulty,
    cases.filter((result) => disagrees(waive(result, waivers))),
  );
  return { cases: suspects.reduce(withItsOwnCase, [...cases]), suspects };
}
