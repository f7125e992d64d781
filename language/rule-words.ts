import { translated } from './language.js';

/** The words around a rule, in a terminal, a report and the manual alike. */
export const RULE_WORDS = translated(
  {
    grades: { documented: 'documented', inferred: 'inferred', assumed: 'assumed', own: 'own' },
    source: 'Source',
    restsOn: 'Rests on',
    chapter: 'Chapter',
    terms: 'Symbols and words',
    facts: 'From the catalog',
    glossary: 'Glossary',
    termKinds: { symbol: 'Symbols', game: 'Words for the game', oracle: 'Words of our own' },
  },
  {
    grades: { documented: '有据', inferred: '推断', assumed: '假定', own: '自定' },
    source: '出处',
    restsOn: '依据',
    chapter: '所属章',
    terms: '符号与术语',
    facts: '目录中的数值',
    glossary: '术语表',
    termKinds: { symbol: '符号', game: '游戏术语', oracle: '本工具的术语' },
  },
);
