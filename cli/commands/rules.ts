import type { Command } from 'commander';
import { explainedRules, glossaryIn, type ExplainedRule } from '../../harness/rules/explained.js';
import type { Term } from '../../harness/rules/glossary.js';
import { ruleById, rulesOfChapter } from '../../harness/rules/look-up.js';
import { readRules, type Rule } from '../../harness/rules/registry.js';
import { TRANSLATION_NOTICE, type Lang } from '../../language/language.js';
import { plural } from '../../language/text.js';
import { InputError } from '../../protocol/input-error.js';
import { quoted } from '../../protocol/suggest.js';
import { searchOver } from '../../reports/search.js';
import { searchedOf } from '../../reports/searched.js';
import { withExamples } from '../help.js';
import { langOption, type LangOptions } from '../options/lang.js';
import { colour, print, printJson } from '../terminal.js';
import { foundText, glossaryText, listText, ruleText } from '../text/rules.js';

interface Options extends LangOptions {
  chapter?: string;
  glossary?: boolean;
  misreadings?: boolean;
  json?: boolean;
}

/** A rule's ID, or that of one of its cases. */
const ID = /^([a-z]+-\d+)(?:\.\S+)?$/i;
const CHINESE = /\p{Script=Han}/u;

export function define(command: Command): void {
  command
    .description('list the rules, search them, or show one with its source and scenarios')
    .argument('[words...]', 'a rule, such as KING-01, or words to search for, in English or Chinese')
    .option('--chapter <name>', "one chapter's rules")
    .option('--glossary', 'explain the symbols and words instead')
    .option('--misreadings', 'list the known wrong readings instead')
    .addOption(langOption())
    .option('--json', 'print as JSON')
    .action(showRules);
  withExamples(command, '', 'KING-01', 'kings rows', 'KING-01 --lang zh', '--chapter roster --misreadings');
}

async function showRules(words: string[], options: Options): Promise<void> {
  const { lang, chapter, json } = options;
  const query = words.join(' ').normalize('NFKC').trim();
  const show = (lines: string[]): void => print([...lines, ...TRANSLATION_NOTICE[lang].flatMap((line) => ['', line])]);
  if (options.glossary) {
    const terms = query ? termsNamed(query, lang) : glossaryIn(lang);
    if (terms.length === 0) throw new InputError(`the glossary has no ${quoted(query)}; rules --glossary lists it all`);
    return json ? printJson(terms.map(termJson)) : show(glossaryText(terms, lang));
  }

  const ids = query.split(/[\s,]+/).map((word) => ID.exec(word)?.[1]);
  const isByIds = ids.every((id) => id !== undefined);
  const among = isByIds ? ids.map((id) => ruleById(id)) : chapter === undefined ? readRules() : chapterNamed(chapter);
  const isSearch = query !== '' && !isByIds;
  const rules = isSearch ? search(query, among, lang) : explainedRules(lang, among);
  const terms = isSearch ? termsNamed(query, lang) : [];
  if (rules.length + terms.length === 0)
    throw new InputError(`no rule matches ${quoted(query)}; try fewer words, or an ID such as KING-01`);

  if (options.misreadings) return showMisreadings(rules, json);
  if (json) return printJson(rules.map(ruleJson));
  if (isByIds) return show(rules.flatMap((rule, index) => [...(index > 0 ? [''] : []), ...ruleText(rule, lang)]));
  show(isSearch ? foundText(rules, terms, lang) : listText(rules, lang));
}

/** What is typed in Chinese is looked for in the Chinese, whatever the language of the answer. */
const langToFind = (typed: string, lang: Lang): Lang => (CHINESE.test(typed) ? 'zh' : lang);

function chapterNamed(name: string): Rule[] {
  return rulesOfChapter(name, CHINESE.test(name) ? explainedRules('zh') : readRules());
}

function search(query: string, among: readonly Rule[], lang: Lang): ExplainedRule[] {
  const found = searchOver(explainedRules(langToFind(query, lang), among).map(searchedOf))(query);
  const rules = explainedRules(lang, found);
  return found.map(({ id }) => rules.find((rule) => rule.id === id)!);
}

/** `U` names `U(n)`, and 误读 names 误读（misreading）. Only a symbol's letter case matters. */
function termsNamed(query: string, lang: Lang): Term[] {
  const bare = (text: string): string => text.normalize('NFKC').replace(/`|\(.*/g, '');
  const isNamed = ({ kind, term }: Term): boolean =>
    kind === 'symbol'
      ? bare(term) === bare(query)
      : [query, query.replace(/s$/i, '')].some((typed) => bare(term).toLowerCase() === typed.toLowerCase());
  const keys = glossaryIn(langToFind(query, 'en')).flatMap((term) => (isNamed(term) ? [term.key] : []));
  return glossaryIn(lang).filter(({ key }) => keys.includes(key));
}

const termJson = ({ kind, term, meaning }: Term): object => ({ kind, term, meaning });

function ruleJson(rule: ExplainedRule): object {
  const { id, grade, chapter, title, statement, source, citations, terms, file, line, scenarios } = rule;
  return {
    ...{ id, grade, chapter, title, statement, source, citations, terms: terms.map(termJson), file, line },
    scenarios: scenarios.length,
    cases: scenarios.map(({ id, grade, title }) => ({ id, grade, title })),
  };
}

async function showMisreadings(rules: readonly Rule[], json = false): Promise<void> {
  const { MISREADINGS } = await import('../../harness/diagnose/catalog.js');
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
