import type { CaseResult, Divergence, RuleResult } from '../../harness/results/schema.js';
import { clipped, plural } from '../../language/text.js';
import { valuesOf } from '../../reports/excerpts.js';
import { withoutRepeats, type Fix } from '../../reports/fixes.js';
import { idsOf, shownGrade } from '../../reports/tally.js';
import { withoutMiddle } from '../../reports/text.js';
import { colour, oneLine } from '../terminal.js';
import { padded } from './columns.js';

const MOST_RULES_IN_FULL = 12;
const MOST_CASES_OF_A_RULE = 3;
const LONGEST_VALUE = 400;
const LONGEST_TEXT = 1600;

export function fixesText(heading: string, fixes: readonly Fix[]): string[] {
  if (fixes.length === 0) return [];
  const rest = fixes.slice(MOST_RULES_IN_FULL).map(({ rule }) => rule);
  return [
    colour.bold(heading),
    ...fixes.slice(0, MOST_RULES_IN_FULL).flatMap((fix) => ['', ...fixText(fix)]),
    ...(rest.length > 0 ? ['', `Also ${idsOf(rest)}. --json has them all.`] : []),
  ];
}

function fixText({ rule, cases, followers, diagnosis, unanswered, again }: Fix): string[] {
  const shown = withoutRepeats(cases).slice(0, MOST_CASES_OF_A_RULE);
  // Each of a fuzz's findings is in a file of its own.
  const commands = new Set([again, ...shown.filter(({ kind }) => kind === 'fuzz').map((result) => result.again)]);
  return [
    unanswered
      ? colour.bold(`An error left ${unanswered.join(', ')} unanswered`)
      : `${colour.bold(padded(`${rule.id}  ${rule.title}`, 56))}  ${shownGrade(rule)}`,
    ...shown.flatMap((result) => caseText(result, rule)),
    ...(cases.length > shown.length ? [`  … and ${plural(cases.length - shown.length, 'more case')}`] : []),
    ...(diagnosis ? [`  ${colour.yellow(diagnosis.sentence)}`] : []),
    ...(unanswered ? [`  It stopped cases of ${idsOf([rule, ...followers])}, and says nothing about the rules.`] : []),
    ...(!unanswered && followers.length > 0 ? [`  The same mistake explains ${idsOf(followers)}.`] : []),
    ...[...commands].flatMap((command) => (command ? `  Again:  ${oneLine(command)}` : [])),
  ];
}

function fields(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => `    ${(index === 0 ? label : '').padEnd(8)}  ${oneLine(line)}`);
}

function field(label: string, text: string | undefined, longest = LONGEST_VALUE): string[] {
  return fields(label, text === undefined ? [] : [clipped(text, longest)]);
}

function linesOf(text: string | undefined): string[] {
  return text ? withoutMiddle(text.trimEnd(), 2 * LONGEST_TEXT).split(/\r?\n/) : [];
}

function caseText(result: CaseResult, rule: RuleResult): string[] {
  const place = [result.file, result.line].filter(Boolean).join(':');
  const grade = result.grade === rule.grade ? '' : `, ${shownGrade(result)}`;
  const { kind, exchange } = result;
  const input = JSON.stringify(exchange?.input);
  const values = valuesOf(result, LONGEST_VALUE);
  return [
    `  ${oneLine([place, result.title].filter(Boolean).join('  '))}  ${colour.dim(oneLine(`(${result.id}${grade})`))}`,
    ...field('input', kind === 'fuzz' ? input : undefined, LONGEST_TEXT),
    ...field('where', result.divergence?.where),
    ...(values ? [...fields('expected', [values.expected]), ...fields('got', [values.actual])] : []),
    // A trace's request is in its file, and an audit's is one of many.
    ...field(
      'request',
      kind === 'scenario' || kind === 'forced' ? input && `${exchange?.op} ${input}` : undefined,
      LONGEST_TEXT,
    ),
    ...fields('error', linesOf(result.message)),
    ...fields('stderr', linesOf(result.stderr)),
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
