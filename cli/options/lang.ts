import { InvalidArgumentError, Option } from 'commander';
import { LANGS, type Lang } from '../../language/language.js';

export interface LangOptions {
  lang: Lang;
}

/** It also takes a language as a locale names it, such as zh-CN or en_US.UTF-8. */
function parseLang(text: string): Lang {
  const lang = LANGS.find((each) => each === text.toLowerCase().split(/[-_.]/)[0]);
  if (lang === undefined) throw new InvalidArgumentError('It must be en (English) or zh (Simplified Chinese).');
  return lang;
}

export function langOption(what = 'the text'): Option {
  return new Option('--lang <code>', `the language of ${what}: en, or zh for Simplified Chinese`)
    .argParser(parseLang)
    .default('en');
}
