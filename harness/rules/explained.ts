// The rules as a reader gets them: in one language, and with all that it takes to read one alone.
import { PUNCTUATION, translated, type Lang } from '../../language/language.js';
import { current, translationOfChapter, translationOfRule, translationOfTerm } from './chinese.js';
import { factsOf, namesOf } from './facts.js';
import { GLOSSARY, termsUsedBy, type Term } from './glossary.js';
import { readChapters, type Chapter, type Citation, type Rule } from './registry.js';

export interface ExplainedRule extends Rule {
  citations: (Citation & { url: string })[];
  /** What it rests on, and the sections that it cites, as sentences. */
  source: string;
  /** What its chapter says before its rules. */
  introduction: string;
  /** The entries of the glossary that it uses. */
  terms: Term[];
  /** The values from the catalog that its scenarios rely on. */
  facts: string[];
  /** The English of its texts, which finds it in a search whatever the language. */
  english: Pick<Rule, 'title' | 'chapter' | 'statement'>;
  /** The names of its zombies and worlds, which find it too. */
  names: string[];
}

const CITED = translated(
  ({ chapter, section, revision }: Citation) =>
    `The analysis at pvzwiki.com, chapter ${chapter}, section "${section}", revision ${revision}.`,
  ({ chapter, section, revision }) => `pvzwiki.com 的分析，${chapter} 一章，“${section}”一节，修订版 ${revision}。`,
);

const urlOf = ({ chapter, revision }: Citation): string =>
  `https://github.com/pvzwiki/pvz2-endless/blob/${revision}/src/content/en/${chapter}.mdx`;

function termIn(lang: Lang, { key, kind, term, meaning }: Term): Term {
  const english = { key, kind, term, meaning };
  return lang === 'en' ? english : { ...english, ...current(translationOfTerm(english)) };
}

export function glossaryIn(lang: Lang): Term[] {
  return GLOSSARY.map((term) => termIn(lang, term));
}

function explain(rule: Rule, chapter: Pick<Chapter, 'title' | 'introduction'>, lang: Lang): ExplainedRule {
  const { title, statement, restsOn } = lang === 'en' ? rule : current(translationOfRule(rule));
  return {
    ...rule,
    title,
    statement,
    restsOn,
    chapter: chapter.title,
    introduction: chapter.introduction,
    citations: rule.citations.map((citation) => ({ ...citation, url: urlOf(citation) })),
    source: PUNCTUATION[lang].sentences([...(restsOn ? [restsOn] : []), ...rule.citations.map(CITED[lang])]),
    terms: termsUsedBy(rule).map((term) => termIn(lang, term)),
    facts: factsOf(rule, lang),
    english: { title: rule.title, chapter: rule.chapter, statement: rule.statement },
    names: namesOf(rule),
  };
}

/** These of our rules, or all of them, in the order of their chapters. */
export function explainedRules(lang: Lang, only?: readonly Pick<Rule, 'id'>[]): ExplainedRule[] {
  return readChapters().flatMap((chapter) => {
    const rules = chapter.rules.filter(({ id }) => only?.some((rule) => rule.id === id) ?? true);
    const texts = lang === 'en' || rules.length === 0 ? chapter : current(translationOfChapter(chapter));
    return rules.map((rule) => explain(rule, texts, lang));
  });
}

/** A team's own rule stands as they wrote it. */
export function unexplained(rule: Rule): ExplainedRule {
  return { ...rule, citations: [], source: '', introduction: '', terms: [], facts: [], english: rule, names: [] };
}
