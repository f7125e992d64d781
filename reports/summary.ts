import { group } from 'd3-array';
import type { Coverage, Results, RuleResult } from '../harness/results/schema.js';
import { clipped, percent, plural } from '../language/text.js';
import { advisoriesOf, fixesOf, type Fix } from './fixes.js';
import {
  complaintOf,
  countOf,
  countsText,
  idsOf,
  RULE_VERDICTS,
  rulesByGrade,
  subjectName,
  shownGrade,
} from './tally.js';
import { oneLine, withoutMiddle } from './text.js';
import { whatItExcuses, type Waiver } from './waivers.js';

const MOST_LISTED = 10;
const MARKS = { conforms: '✅', 'does-not-conform': '❌', 'not-judged': '⚠️' };

/** GitHub's Markdown, a few kilobytes however much fails. */
export function summaryOf(results: Results): string {
  const { command, conclusion, headline, require, rules, implementNext, notes, coverage } = results;
  const chapters = [...group(rules, ({ chapter }) => chapter)];
  const blocks = [
    `## ${MARKS[conclusion]} ${headline}`,
    `\`pvz2-oracle ${command} --require ${require}\` on ${code(subjectName(results))}. ${countsText(results)}.`,
    ...(results.advice ? [`**${results.advice}**`] : []),
    ...listed('Fix first', fixesOf(results), fixText),
    ...listed('Advisories, which rest on weaker evidence and do not fail the run', advisoriesOf(results), fixText),
    ...listed('Waivers', results.waivers ?? [], waiverText),
    ...listed('Notes', notes, (note) => codeLines(withoutMiddle(note, 400))),
    ...listed(
      'Implement next',
      implementNext,
      ({ operation, core, rules }) =>
        `${code(operation)}: ${plural(rules, 'rule')} (${core ? 'core' : 'optional probe'})`,
    ),
    '### Rules',
    verdictTable('Grade', rulesByGrade(results)),
    '<details><summary>By chapter and by rule</summary>',
    verdictTable('Chapter', chapters),
    chapters.map(chapterText).join('\n'),
    '</details>',
    ...(coverage ? coverageText(coverage) : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** Text that stays text: no tag, table cell, emphasis, link or formula can start in it. */
function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]|~$&]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function code(text: string): string {
  return `<code>${escaped(text)}</code>`;
}

function codeLines(text: string): string {
  return text.split('\n').map(code).join('<br>');
}

function listed<T>(heading: string, items: readonly T[], textOf: (item: T) => string): string[] {
  if (items.length === 0) return [];
  const lines = items.slice(0, MOST_LISTED).map(textOf);
  if (items.length > MOST_LISTED) lines.push(`… and ${items.length - MOST_LISTED} more, in \`results.json\``);
  return [`### ${heading}`, lines.map((line) => `- ${line}`).join('\n')];
}

function fixText({ rule, cases, followers, diagnosis, unanswered, again }: Fix): string {
  const [first, count] = [cases[0]!, plural(cases.length, 'case')];
  return [
    unanswered
      ? `**An error** left ${unanswered.map(code).join(', ')} unanswered (${count} of ${idsOf([rule, ...followers])})`
      : `**${rule.id}** ${escaped(rule.title)} (${shownGrade(rule)}, ${count})`,
    codeLines(complaintOf(first)),
    ...(first.stderr ? [codeLines(withoutMiddle(first.stderr, 600))] : []),
    ...(diagnosis ? [escaped(diagnosis.sentence)] : []),
    ...(followers.length > 0 && !unanswered ? [`The same mistake explains ${idsOf(followers)}.`] : []),
    ...(again ? [`Again: ${code(clipped(again, 1000))}`] : []),
  ].join('\n  - ');
}

function waiverText(waiver: Waiver): string {
  return `**${waiver.rule}** ${whatItExcuses(waiver)}.${waiver.reason ? ` ${code(withoutMiddle(waiver.reason, 400))}` : ''}`;
}

function chapterText([chapter, rules]: [string, RuleResult[]]): string {
  const groups = [...group(rules, ({ verdict }) => verdict)].map(([verdict, own]) => `${verdict} ${idsOf(own)}`);
  return `- **${escaped(chapter)}:** ${groups.join('; ')}`;
}

function table(heading: readonly string[], rows: readonly (string | number)[][]): string {
  const rule = heading.map((_, column) => (column === 0 ? '-' : '-:'));
  return [heading, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function verdictTable(heading: string, groups: readonly [string, RuleResult[]][]): string {
  const occurs = (verdict: string): boolean => groups.some(([, rules]) => countOf(rules, verdict) > 0);
  const verdicts = RULE_VERDICTS.filter((verdict) => !['inconclusive', 'waived'].includes(verdict) || occurs(verdict));
  return table(
    [heading, ...verdicts],
    groups.map(([name, rules]) => [escaped(name), ...verdicts.map((verdict) => countOf(rules, verdict))]),
  );
}

function coverageText({ suite, engine }: Coverage): string[] {
  const rows = (shares: Coverage['engine'] | Coverage['suite']): (string | number)[][] =>
    shares.map(({ what, covered, total }) => [what, covered, total, percent(covered / total)]);
  return [
    '### Coverage',
    table(['Of the rules, by the suite', 'covered', 'of', 'share'], rows(suite)),
    table(['Of the engine, by the features', 'covered', 'of', 'share'], rows(engine)),
  ];
}
