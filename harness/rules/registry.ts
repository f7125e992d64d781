import { basename } from 'node:path';
import type { RuleId } from '../../engine/rule-id.js';
import type { Grade } from '../../language/grades.js';
import { readBuilt } from '../../protocol/package.js';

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

let rules: readonly Rule[] | undefined;
let byId: ReadonlyMap<string, Rule> | undefined;

/** The rules, in the order of their chapters. The features are the only list of them. */
export function readRules(): readonly Rule[] {
  return (rules ??= readChapters().flatMap((chapter) => chapter.rules));
}

/** The build has parsed them. */
export function readChapters(): readonly Chapter[] {
  return readBuilt('chapters');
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
