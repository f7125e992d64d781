import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import {
  IdGenerator,
  type GherkinDocument,
  type Pickle,
  type Rule as RuleNode,
  type Scenario as ScenarioNode,
} from '@cucumber/messages';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gradeOfTags, type Grade } from '../../language/grades.js';
import { PACKAGE_ROOT } from '../../protocol/package.js';
import type { Chapter, Rule, Scenario, Step } from './registry.js';

export function parseChapters(): Chapter[] {
  return readdirSync(join(PACKAGE_ROOT, 'features'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.feature'))
    .map((path) => readChapter(`features/${path.replaceAll(sep, '/')}`))
    .sort((a, b) => a.number - b.number);
}

function tagged(
  node: { tags: readonly { name: string }[]; location: { line: number } },
  pattern: RegExp,
  file: string,
): string {
  const value = node.tags.map((tag) => pattern.exec(tag.name)?.[1]).find(Boolean);
  if (value === undefined) throw new Error(`${file}:${node.location.line} needs a tag like ${pattern}`);
  return value;
}

export function parseGherkin(text: string, newId: IdGenerator.NewId): GherkinDocument {
  return new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(text);
}

function readChapter(file: string): Chapter {
  const newId = IdGenerator.incrementing();
  const document = parseGherkin(readFileSync(join(PACKAGE_ROOT, file), 'utf8'), newId);
  const pickles = compile(document, file, newId);
  const feature = document.feature!;
  return {
    number: Number(tagged(feature, /^@chapter:(\d+)$/, file)),
    title: feature.name,
    introduction: feature.description.trim().replace(/^ +/gm, ''),
    rules: feature.children.flatMap(({ rule }) => (rule ? [readRule(rule, feature.name, file, pickles)] : [])),
  };
}

function readRule(node: RuleNode, chapter: string, file: string, pickles: readonly Pickle[]): Rule {
  const id = tagged(node, /^@([A-Z]+-\d+)$/, file);
  const scenarios = node.children.flatMap(({ scenario }) =>
    pickles
      .filter((pickle) => pickle.astNodeIds[0] === scenario?.id)
      .map((pickle) => ({
        ...scenarioOf(pickle, id, caseName(scenario!, pickle, file).join('.')),
        note: unwrapped(scenario!.description),
      })),
  );
  const grade = tagged(node, /^@(documented|inferred|assumed)$/, file) as Grade;
  const text = readDescription(node.description);
  return { id, grade, chapter, title: node.name, ...text, file, line: node.location.line, scenarios };
}

export const unwrapped = (text: string): string => text.trim().replace(/\s*\n\s*/g, ' ');

const CITATION = /^ *Source: (\S+), "(.+)", revision (\w+)\.\s*$/gm;

/** Under a rule's title stand its statement, any `Rests on:` line, and a `Source:` line for each citation. */
function readDescription(description: string): Pick<Rule, 'statement' | 'restsOn' | 'citations'> {
  const [statement, restsOn] = description
    .replace(CITATION, '')
    .split(/^ *Rests on:/m)
    .map(unwrapped);
  const citations = [...description.matchAll(CITATION)].map(([, chapter, section, revision]) => ({
    chapter: chapter!,
    section: section!,
    revision: revision!,
  }));
  return { statement: statement!, restsOn, citations };
}

export function scenarioOf(pickle: Pickle, rule: string, name: string): Scenario {
  const { tags, name: title, uri: file, location } = pickle;
  return {
    id: `${rule}.${name}`,
    rule,
    grade: gradeOfTags(tags),
    title,
    file,
    line: location!.line,
    steps: stepsOf(pickle),
  };
}

/** The `@case:` tag and, in an outline, the row's first cell: neither moves when scenarios are reworded or reordered. */
function caseName(scenario: ScenarioNode, pickle: Pickle, file: string): string[] {
  const row = scenario.examples.flatMap((examples) => examples.tableBody).find(({ id }) => id === pickle.astNodeIds[1]);
  return [tagged(scenario, /^@case:([a-z0-9-]+)$/, file), ...(row ? [row.cells[0]!.value] : [])];
}

export const KEYWORDS: Record<string, string> = { Context: 'Given', Action: 'When', Outcome: 'Then' };

function stepsOf({ steps }: Pickle): Step[] {
  return steps.map(({ type, text, argument }, index) => ({
    text: `${type === steps[index - 1]?.type ? 'And' : (KEYWORDS[type!] ?? '*')} ${text}`,
    table: argument?.dataTable?.rows.map((row) => row.cells.map((cell) => cell.value)),
  }));
}
