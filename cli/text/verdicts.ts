import widthOf from 'fast-string-width';
import type { CaseResult, Results, RuleResult } from '../../harness/results/schema.js';
import { countOf, RULE_VERDICTS, shownGrade } from '../../reports/tally.js';
import { colour, oneLine } from '../terminal.js';
import { padded } from './columns.js';

/** Up to this many lines fit on a screen, and are not folded. */
export const MOST_UNFOLDED = 20;

export const PAINT = {
  passed: colour.green,
  failed: colour.red,
  advisory: colour.yellow,
  partial: colour.cyan,
  unsupported: colour.dim,
  inconclusive: colour.dim,
  waived: colour.magenta,
};

/** A line for each rule or, of many rules, for each chapter. */
export function verdictList({ rules, cases }: Results, verbose = false): string[] {
  const chapters = [...new Set(rules.map(({ chapter }) => chapter))];
  const rulesOf = (chapter: string): RuleResult[] => rules.filter((rule) => rule.chapter === chapter);
  if (verbose || rules.length <= MOST_UNFOLDED)
    return chapters.flatMap((chapter) => [
      colour.bold(chapter),
      ...rulesOf(chapter).map((rule) => verdictLine(rule, cases)),
    ]);
  const width = Math.max(...chapters.map((chapter) => widthOf(chapter)));
  return [
    ...chapters.map((chapter) => `${colour.bold(padded(chapter, width))}  ${countsLine(rulesOf(chapter))}`),
    colour.dim('--verbose lists every rule.'),
  ];
}

/** The rules that went wrong are named. */
function countsLine(rules: readonly RuleResult[]): string {
  return RULE_VERDICTS.filter((verdict) => countOf(rules, verdict) > 0)
    .map((verdict) => {
      const ids = rules.filter((rule) => rule.verdict === verdict).map(({ id }) => id);
      const named = verdict === 'failed' || verdict === 'advisory' ? ` (${ids.join(', ')})` : '';
      return PAINT[verdict](`${ids.length} ${verdict}${named}`);
    })
    .join(', ');
}

function verdictLine({ id, grade, verdict, title }: RuleResult, cases: readonly CaseResult[]): string {
  const line = `  ${PAINT[verdict](verdict.padEnd(11))}  ${id.padEnd(11)}  ${colour.dim(shownGrade({ id, grade }).padEnd(10))}  ${title}`;
  if (verdict !== 'partial') return line;
  const own = cases.filter(({ rule, rules = [rule] }) => rules.includes(id));
  const unrun = own.filter(({ verdict, notRun }) => verdict === 'unsupported' || notRun);
  const need = unrun.find(({ message }) => message?.startsWith('needs'))?.message;
  const doubt = own.find(({ verdict }) => verdict === 'inconclusive' || verdict === 'waived')?.message;
  const share = doubt ?? `${own.length - unrun.length} of ${own.length} cases ran${need ? `; one ${need}` : ''}`;
  return `${line}  ${colour.dim(`(${oneLine(share)})`)}`;
}
