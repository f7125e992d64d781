import type { Command } from 'commander';
import { MISREADINGS } from '../../harness/diagnose/catalog.js';
import { ruleById, rulesOfChapter } from '../../harness/rules/look-up.js';
import { readRules, type Rule, type Scenario } from '../../harness/rules/registry.js';
import { withExamples } from '../options.js';
import { colour, plural, print, printJson } from '../terminal.js';

interface Options {
  chapter?: string;
  misreadings?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('list the rules, or show one with its scenarios')
    .argument('[id]', 'a rule, such as KING-01')
    .option('--chapter <name>', "one chapter's rules")
    .option('--misreadings', 'list the known wrong readings instead')
    .option('--json', 'print as JSON')
    .action(showRules);
  withExamples(command, '', 'KING-01', '--chapter roster --misreadings');
}

function showRules(id: string | undefined, { chapter, misreadings, json }: Options): void {
  const rules = id !== undefined ? [ruleById(id)] : chapter !== undefined ? rulesOfChapter(chapter) : readRules();
  if (misreadings) return showMisreadings(rules, json);
  if (json)
    return printJson(
      rules.map(({ scenarios, ...rule }) => ({
        ...rule,
        scenarios: scenarios.length,
        cases: scenarios.map(({ id, grade, title }) => ({ id, grade, title })),
      })),
    );
  print(id === undefined ? listText(rules) : ruleText(rules[0]!));
}

function showMisreadings(rules: readonly Rule[], json = false): void {
  const found = rules.flatMap(({ id }) => MISREADINGS.filter(({ rule }) => rule === id));
  if (json)
    return printJson(
      found.map(({ name, rule, mistake, cure, breaksLevels = false }) => ({ name, rule, mistake, cure, breaksLevels })),
    );
  const lines = found.flatMap(({ name, rule, mistake, cure }) => [
    `${rule}  ${colour.bold(name)}`,
    `  Mistake: ${mistake}.`,
    `  Cure: ${cure}`,
  ]);
  print([...lines, plural(found.length, 'known misreading')]);
}

function listText(rules: readonly Rule[]): string[] {
  return rules.flatMap(({ id, grade, title, chapter, file }, index) => [
    ...(chapter === rules[index - 1]?.chapter ? [] : [`${colour.bold(chapter)}  ${colour.dim(file)}`]),
    `  ${id.padEnd(11)}  ${grade.padEnd(10)}  ${title}`,
  ]);
}

function ruleText({ id, title, grade, file, line, statement, scenarios }: Rule): string[] {
  return [
    `${colour.bold(`${id}  ${title}`)}  ${grade}`,
    `${file}:${line}`,
    '',
    statement,
    ...scenarios.flatMap(scenarioText),
  ];
}

function scenarioText({ id, title, grade, steps }: Scenario): string[] {
  return [
    '',
    `${colour.bold(title)}  (${id}, ${grade})`,
    ...steps.flatMap(({ text, table = [] }) => [`  ${text}`, ...tableText(table)]),
  ];
}

function tableText(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map((row) => `    | ${row.map((cell, column) => cell.padEnd(width(column))).join(' | ')} |`);
}
