// The Chinese of the rules and the glossary, from features/zh/. Only those who ask for it load it.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../protocol/package.js';
import type { Term } from './glossary.js';
import { chapterName, type Chapter, type Rule } from './registry.js';

type Texts = Record<string, string | undefined>;

/** The texts of one chapter, rule or term, beside what was filed as their translation. */
export interface Translation<Own extends Texts> {
  english: Own;
  /** Its `of` is the digest of the English that it translates. */
  chinese?: Own & { of: string };
}

const files = new Map<string, Record<string, unknown>>();

export function readTranslations(file: string): Record<string, unknown> {
  const path = join(PACKAGE_ROOT, 'features', 'zh', `${file}.json`);
  if (!files.has(file)) files.set(file, existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  return files.get(file)!;
}

function filed<Own extends Texts>(file: string, key: string, english: Own): Translation<Own> {
  return { english, chinese: readTranslations(file)[key] as Translation<Own>['chinese'] };
}

export function translationOfChapter({
  title,
  introduction,
  rules,
}: Chapter): Translation<Pick<Chapter, 'title' | 'introduction'>> {
  return filed(chapterName(rules[0]!), 'chapter', { title, introduction });
}

export function translationOfRule(rule: Rule): Translation<Pick<Rule, 'title' | 'statement' | 'restsOn'>> {
  const { id, title, statement, restsOn } = rule;
  return filed(chapterName(rule), id, { title, statement, restsOn });
}

export function translationOfTerm({ key, term, meaning }: Term): Translation<Pick<Term, 'term' | 'meaning'>> {
  return filed('glossary', key, { term, meaning });
}

/** Wrapping the lines anew leaves it as it is. */
export function digestOf(english: Texts): string {
  const text = Object.values(english).join(' ').replace(/\s+/g, ' ').trim();
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** The Chinese, unless the English has changed since: an outdated rule would be worse than an untranslated one. */
export function current<Own extends Texts>({ english, chinese }: Translation<Own>): Own {
  if (chinese?.of !== digestOf(english)) return english;
  return Object.fromEntries(Object.keys(english).map((name) => [name, chinese[name]])) as Own;
}
