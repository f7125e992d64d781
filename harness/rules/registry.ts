import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import {
  IdGenerator,
  type GherkinDocument,
  type Pickle,
  type Rule as RuleNode,
  type Scenario as ScenarioNode,
} from '@cucumber/messages';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { RuleId } from '../../engine/rule-id.js';
import { gradeOfTags, type Grade } from '../../protocol/grades.js';
import { PACKAGE_ROOT } from '../../protocol/package.js';

export interface Step {
  /** With its keyword. */
  text: string;
  table?: string[][];
}

/** One case: a scenario, or one row of an outline's examples. */
export interface Scenario {
  id: string;
  rule: string;
  grade: Grade;
  title: string;
  /** What it says before its steps, such as how its values are worked out. */
  note?: string;
  /** Relative to the package, with forward slashes. */
  file: string;
  line: number;
  steps: Step[];
  /** A team wrote it for their own game, so it is judged as written. */
  own?: boolean;
  /** The text to run in place of its file's. */
  gherkin?: string;
}

/** A section of the published analysis. */
export interface Citation {
  /** The name of the chapter's file. */
  chapter: string;
  /** Its heading. */
  section: string;
  revision: string;
}

export interface Rule {
  id: string;
  grade: Grade;
  /** The title of its feature. */
  chapter: string;
  title: string;
  statement: string;
  /** What an inferred or assumed rule rests on. */
  restsOn?: string;
  citations: Citation[];
  file: string;
  line: number;
  scenarios: Scenario[];
}

export interface Chapter {
  number: number;
  title: string;
  introduction: string;
  rules: Rule[];
}

/** How the ID of a team's own rule starts. */
export const OWN_PREFIX = 'OWN-';

let chapters: readonly Chapter[] | undefined;
let rules: readonly Rule[] | undefined;
let byId: ReadonlyMap<string, Rule> | undefined;

/** The rules, in the order of their chapters. The features are the only list of them. */
export function readRules(): readonly Rule[] {
  return (rules ??= readChapters().flatMap((chapter) => chapter.rules));
}

export function readChapters(): readonly Chapter[] {
  return (chapters ??= readdirSync(join(PACKAGE_ROOT, 'features'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.feature'))
    .map((path) => readChapter(`features/${path.replaceAll(sep, '/')}`))
    .sort((a, b) => a.number - b.number));
}

/** The short name that `--chapter` takes. */
export function chapterName(rule: Rule): string {
  return basename(rule.file, '.feature');
}

function ruleWith(id: RuleId): Rule {
  byId ??= new Map(readRules().map((rule) => [rule.id, rule]));
  return byId.get(id)!;
}

export const gradeOf = (id: RuleId): Grade => ruleWith(id).grade;
export const chapterOf = (id: RuleId): string => chapterName(ruleWith(id));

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

const unwrapped = (text: string): string => text.trim().replace(/\s*\n\s*/g, ' ');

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
