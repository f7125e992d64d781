import type { CaseResult, Divergence, Results, RuleResult } from '../harness/results/schema.js';
import { advisoriesOf, countsText, fixesOf, type Fix } from '../reports/tally.js';
import { clipped } from '../reports/text.js';
import { colour, oneLine, plural } from './terminal.js';

const MOST_RULES_IN_FULL = 12;
const MOST_CASES_OF_A_RULE = 3;
const MOST_NOTES = 20;
const LONGEST_VALUE = 400;

const PAINT = {
  passed: colour.green,
  failed: colour.red,
  advisory: colour.yellow,
  partial: colour.cyan,
  unsupported: colour.dim,
  inconclusive: colour.dim,
};

/** A run for a person: each rule's verdict, then what is wrong, and the conclusion last, where a log ends. */
export function resultsText(
  results: Results,
  own: { before?: string[]; verdicts?: string[]; unsupported?: string[] } = {},
): string[] {
  const sections = [
    own.before ?? [],
    own.verdicts ?? verdictList(results),
    disagreements('Failures', fixesOf(results)),
    disagreements(
      `Advisories (these differ only in what is weaker than ${results.require}, and do not fail the run)`,
      advisoriesOf(results),
    ),
    own.unsupported ?? unsupportedText(results),
    capped(results.notes, MOST_NOTES, 'note').map(oneLine),
    conclusionText(results),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function capped(lines: readonly string[], most: number, noun: string): string[] {
  return lines.length > most
    ? [...lines.slice(0, most), `… and ${plural(lines.length - most, `more ${noun}`)}; --json has them all`]
    : [...lines];
}

function verdictList({ rules, cases }: Results): string[] {
  const chapters = [...new Set(rules.map(({ chapter }) => chapter))];
  return chapters.flatMap((chapter) => {
    const own = rules.filter((rule) => rule.chapter === chapter);
    const isMissing = own.length > 1 && own.every(({ verdict }) => verdict === 'unsupported');
    const lines = isMissing
      ? [`  ${PAINT.unsupported('unsupported')}  ${own.map(({ id }) => id).join(' ')}`]
      : own.map((rule) => verdictLine(rule, cases));
    return [colour.bold(chapter), ...lines];
  });
}

function verdictLine({ id, grade, verdict, title }: RuleResult, cases: readonly CaseResult[]): string {
  const line = `  ${PAINT[verdict](verdict.padEnd(11))}  ${id.padEnd(11)}  ${colour.dim(grade.padEnd(10))}  ${title}`;
  if (verdict !== 'partial') return line;
  const own = cases.filter(({ rule, rules = [rule] }) => rules.includes(id));
  const unrun = own.filter(({ verdict }) => verdict === 'unsupported');
  const need = unrun.find(({ message }) => message?.startsWith('needs'))?.message;
  const doubt = own.find(({ verdict }) => verdict === 'inconclusive')?.message;
  const share = doubt ?? `${own.length - unrun.length} of ${own.length} cases ran${need ? `; one ${need}` : ''}`;
  return `${line}  ${colour.dim(`(${oneLine(share)})`)}`;
}

function disagreements(heading: string, fixes: readonly Fix[]): string[] {
  if (fixes.length === 0) return [];
  const rest = fixes.slice(MOST_RULES_IN_FULL).map(({ rule }) => rule.id);
  return [
    colour.bold(heading),
    ...fixes.slice(0, MOST_RULES_IN_FULL).flatMap((fix) => ['', ...ruleText(fix)]),
    ...(rest.length > 0 ? ['', `Also ${rest.join(', ')}. --json has them all.`] : []),
  ];
}

function ruleText({ rule, cases, followers }: Fix): string[] {
  // An adapter that has been given up on errs in the same words in every case.
  const distinct = cases.filter(({ message }, index) => message === undefined || message !== cases[index - 1]?.message);
  const shown = distinct.slice(0, MOST_CASES_OF_A_RULE);
  const again = rule.again
    ? [rule.again]
    : [...new Set((shown[0]!.kind === 'fuzz' ? shown : shown.slice(0, 1)).flatMap((result) => result.again ?? []))];
  return [
    `${colour.bold(`${rule.id}  ${rule.title}`.padEnd(56))}  ${rule.grade}`,
    ...shown.flatMap((result) => caseText(result, rule)),
    ...(cases.length > shown.length ? [`  … and ${plural(cases.length - shown.length, 'more case')}`] : []),
    ...(rule.diagnosis ? [`  ${colour.yellow(rule.diagnosis.sentence)}`] : []),
    ...(followers.length > 0 ? [`  The same mistake explains ${followers.map(({ id }) => id).join(', ')}.`] : []),
    ...again.map((command) => `  Again:  ${oneLine(command)}`),
  ];
}

function field(label: string, text: string | undefined, longest = LONGEST_VALUE): string[] {
  if (text === undefined) return [];
  return [`    ${label.padEnd(8)}  ${oneLine(clipped(text, longest))}`];
}

function fields(label: string, texts: readonly string[]): string[] {
  return texts.flatMap((text, index) => field(index === 0 ? label : '', text));
}

function caseText(result: CaseResult, rule: RuleResult): string[] {
  const place = [result.file, result.line].filter(Boolean).join(':');
  const grade = result.grade === rule.grade ? '' : `, ${result.grade}`;
  return [
    `  ${oneLine([place, result.title].filter(Boolean).join('  '))}  ${colour.dim(oneLine(`(${result.id}${grade})`))}`,
    ...field('input', result.kind === 'fuzz' ? JSON.stringify(result.exchange?.input) : undefined),
    ...field('where', result.divergence?.where),
    ...field('expected', result.expected),
    ...field('got', result.actual),
    ...field('error', result.message, 4 * LONGEST_VALUE),
    ...fields('stderr', result.stderr ? result.stderr.trimEnd().split('\n') : []),
    ...(result.divergence ? divergenceText(result.divergence) : []),
  ];
}

function divergenceText({ decidedBy, restsOn, earlier, draws, context, sides }: Divergence): string[] {
  const counts = (spent?: Record<string, number>): string =>
    spent
      ? Object.entries(spent)
          .map(([stream, count]) => `${stream} ${count}`)
          .join(', ')
      : 'not reported';
  return [
    ...field('rests on', restsOn?.join(', ')),
    ...field('earlier', earlier),
    ...field('decided', decidedBy),
    ...fields('draws', draws ? [`expected ${counts(draws.expected)}`, `got      ${counts(draws.actual)}`] : []),
    ...fields(sides?.expected ?? 'oracle', context.expected),
    ...fields(sides?.actual ?? 'yours', context.actual),
  ];
}

function unsupportedText({ cases, implementNext }: Results): string[] {
  const reasons = new Map<string, number>();
  for (const { verdict, message = 'no reason given', operation, inputs = 1 } of cases) {
    if (verdict === 'unsupported' && !implementNext.some((next) => next.operation === operation))
      reasons.set(message, (reasons.get(message) ?? 0) + inputs);
  }
  const next = implementNext.slice(0, 3).map(({ operation, rules }) => `${operation} (${plural(rules, 'rule')})`);
  const lines = [
    ...(next.length > 0
      ? [`Missing: ${plural(implementNext.length, 'operation')}. Implement next: ${next.join(', ')}.`]
      : []),
    ...capped(
      [...reasons].map(([reason, count]) => `${plural(count, 'case')}: ${reason}`),
      8,
      'reason',
    ),
  ];
  return lines.length > 0 ? [colour.bold('Unsupported'), ...lines.map((line) => `  ${oneLine(line)}`)] : [];
}

function conclusionText(results: Results): string[] {
  const { subject, require, rules, cases, conclusion, headline } = results;
  const known = cases.filter(({ baselined }) => baselined).length;
  const ruleCounts = Object.keys(PAINT)
    .map((verdict) => `${rules.filter((rule) => rule.verdict === verdict).length} ${verdict}`)
    .filter((count) => count !== '0 inconclusive');
  return [
    oneLine(`${`${subject.name} ${subject.version}`.trim()}, at --require ${require}`),
    `Rules: ${ruleCounts.join(', ')}`,
    `${countsText(results)}${known > 0 ? ` (${known} known to the baseline)` : ''}`,
    colour.bold((conclusion === 'conforms' ? colour.green : colour.red)(headline)),
  ];
}
