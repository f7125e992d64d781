import { InputError } from '../../protocol/input-error.js';
import { refuseInput } from '../../protocol/named.js';
import { quoted, suggestion, unknownText } from '../../protocol/suggest.js';
import { chapterName, readRules, type Rule } from './registry.js';

export function ruleById(id: string, among = readRules(), refuse = refuseInput): Rule {
  const ids = among.map((rule) => rule.id);
  const rule = among.find((rule) => rule.id.toUpperCase() === id.toUpperCase());
  return rule ?? refuse(unknownText('rule', id, ids));
}

/** A chapter goes by its file's name, its title, or the prefix of its rules' IDs. */
export function rulesOfChapter(name: string, among = readRules()): Rule[] {
  const namesOf = (rule: Rule): string[] => [
    chapterName(rule),
    rule.chapter.toLowerCase(),
    rule.id.split('-')[0]!.toLowerCase(),
  ];
  const rules = among.filter((rule) => namesOf(rule).includes(name.toLowerCase()));
  if (rules.length > 0) return rules;
  const chapters = [...new Set(among.map(chapterName))];
  throw new InputError(
    `unknown chapter ${quoted(name)}${suggestion(name, chapters) || `; the chapters are ${chapters.join(', ')}`}`,
  );
}
