import type { ExplainedRule } from '../../harness/rules/explained.js';
import type { Term } from '../../harness/rules/glossary.js';
import type { Scenario } from '../../harness/rules/registry.js';
import { PUNCTUATION, translated, type Lang } from '../../language/language.js';
import { RULE_WORDS } from '../../language/rule-words.js';
import { plural } from '../../language/text.js';
import { colour } from '../terminal.js';
import { columns, padded } from './columns.js';

const FOUND = translated(
  (count: number, best: string) =>
    `${plural(count, 'rule')}, the best match first. To read one: pvz2-oracle rules ${best}`,
  (count, best) => `共 ${count} 条规则，最相关的在前。查看其中一条：pvz2-oracle rules ${best} --lang zh`,
);

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** Nothing, if it has no lines. */
function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', colour.bold(heading), ...indented(lines)] : [];
}

function termLines(terms: readonly Term[]): string[] {
  return columns(terms.map(({ term, meaning }) => [term, meaning].map((text) => text.replaceAll('`', ''))));
}

function ruleLine({ id, grade, title }: ExplainedRule, lang: Lang): string {
  return `  ${id.padEnd(11)}  ${padded(RULE_WORDS[lang].grades[grade], lang === 'en' ? 10 : 4)}  ${title}`;
}

export function listText(rules: readonly ExplainedRule[], lang: Lang): string[] {
  return rules.flatMap((rule, index) => [
    ...(rule.chapter === rules[index - 1]?.chapter ? [] : [`${colour.bold(rule.chapter)}  ${colour.dim(rule.file)}`]),
    ruleLine(rule, lang),
  ]);
}

export function foundText(rules: readonly ExplainedRule[], terms: readonly Term[], lang: Lang): string[] {
  if (rules.length === 0) return termLines(terms);
  const meanings = terms.length > 0 ? [...termLines(terms), ''] : [];
  return [...meanings, ...rules.map((rule) => ruleLine(rule, lang)), FOUND[lang](rules.length, rules[0]!.id)];
}

export function glossaryText(terms: readonly Term[], lang: Lang): string[] {
  return Object.entries(RULE_WORDS[lang].termKinds)
    .flatMap(([kind, heading]) => section(heading, termLines(terms.filter((term) => term.kind === kind))))
    .slice(1);
}

export function ruleText(rule: ExplainedRule, lang: Lang): string[] {
  const words = RULE_WORDS[lang];
  const { id, title, grade, file, line, statement, source, citations, terms, introduction, facts, scenarios } = rule;
  const paragraphs = introduction.split('\n\n').map((paragraph) => paragraph.replaceAll('\n', ' '));
  return [
    `${colour.bold(`${id}  ${title}`)}  ${words.grades[grade]}`,
    `${file}:${line}`,
    '',
    statement,
    ...section(words.terms, termLines(terms)),
    ...section(grade === 'documented' ? words.source : words.restsOn, [
      source,
      ...new Set(citations.map(({ url }) => url)),
    ]),
    ...section(PUNCTUATION[lang].labelled(words.chapter, rule.chapter), paragraphs),
    ...section(words.facts, facts),
    ...scenarios.flatMap((scenario) => scenarioText(scenario, lang)),
  ];
}

function scenarioText({ id, title, note, grade, steps }: Scenario, lang: Lang): string[] {
  return [
    '',
    `${colour.bold(title)}  (${id}, ${RULE_WORDS[lang].grades[grade]})`,
    ...indented([...(note ? [note] : []), ...steps.flatMap(({ text, table = [] }) => [text, ...tableText(table)])]),
  ];
}

function tableText(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map((row) => `  | ${row.map((cell, column) => cell.padEnd(width(column))).join(' | ')} |`);
}
