export const LANGS = ['en', 'zh'] as const;
export type Lang = (typeof LANGS)[number];

/** For a page's `lang` attribute. */
export const LANGUAGE_TAGS: Record<Lang, string> = { en: 'en', zh: 'zh-CN' };

/**
 * A table of messages in each language, read as `WORDS[lang].title`. A message with values in it is a function.
 * The English table gives the type, so a message that is missing from the Chinese one breaks the build.
 */
export function translated<Table>(en: Table, zh: NoInfer<Table>): Record<Lang, Table> {
  return { en, zh };
}

/** The punctuation that differs between the languages. */
export const PUNCTUATION = translated(
  {
    list: (items: readonly string[]) => items.join(', '),
    aside: (text: string, aside: string) => `${text} (${aside})`,
    labelled: (label: string, text: string) => `${label}: ${text}`,
    sentences: (sentences: readonly string[]) => sentences.join(' '),
  },
  {
    list: (items) => items.join('、'),
    aside: (text, aside) => `${text}（${aside}）`,
    labelled: (label, text) => `${label}：${text}`,
    sentences: (sentences) => sentences.join(''),
  },
);

/** Said once at the foot of translated text. English needs no such line. */
export const TRANSLATION_NOTICE = translated<string[]>(
  [],
  ['中文由模型翻译（model-translated），如有出入，以英文为准。'],
);
