// The search of `rules` and of the page. The page carries this file as it is compiled, so it imports nothing.

/** What is searched of a rule. Each text may hold several languages. */
export interface Searched {
  id: string;
  title: string;
  chapter: string;
  statement: string;
  /** Its scenarios, and whatever else should find it. */
  details: string;
}

/** A word in the title outweighs the same word everywhere else. */
const WEIGHTS = { title: 12, chapter: 4, statement: 3, details: 1 };
const WHOLE_PHRASE = 3;

const FILLERS = new Set(
  `a an the of in on at to for by and or is are be do does it its how what when which why many much
  的 了 是 在 和 与 吗 呢 什么 怎么 如何 多少 为什么 一共 时候 才 算 会 有 哪 哪些`.split(/\s+/),
);

/** What players say, beside what the rules say. */
const SYNONYMS = [
  'chance probability odds likelihood',
  'row lane',
  'health hp hitpoints',
  'win won victory',
  'lose lost loss defeat',
  'die died dying dead death',
  'choose chosen choice pick select',
  'dinosaur dino',
  '概率 几率 机率',
  '血量 生命',
  '冲刺 加速',
  '现代 摩登',
  '胜利 获胜 通关',
].map((line) => line.split(' ').map(stemOf));

const HAN = /\p{Script=Han}+/gu;

function stemOf(word: string): string {
  const singular = word.replace(/(?<=..)ies$/, 'y').replace(/(?<=.[^su])s$/, '');
  const root = singular.replace(/(?<=[aeiou].+)(?:ing|(?<!e)ed)$/, '');
  // After one short syllable an e tells words apart: tape and taped are not tap and tapped.
  if (/^[^aeiou]+[aeiou][^aeiouwxy]e?$/.test(root)) return root === singular ? root : `${root}e`;
  return root.replace(/(?<=...)e$|(?<=.(\p{L}))\1$/u, '');
}

const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

/** The words that stand between spaces, and numbers such as 2.5. */
function spacedWords(text: string): string[] {
  const spaced = folded(text).replace(/['’]s\b/g, '');
  return spaced.replace(HAN, ' ').match(/\d+(?:\.\d+)+|[\p{L}\d]+/gu) ?? [];
}

/** How well a text has a word: 1 for any of its forms, a half for the start of a longer word, or 0. */
function matcherOf(text: string): (term: Term) => number {
  // `LeaderProbability` is found whole, and by its parts.
  const words = [...new Set(spacedWords(`${text} ${text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')}`))];
  const stems = new Set(words.map(stemOf));
  return ({ word, forms }) => {
    // Chinese has no spaces, and a dictionary may divide a sentence otherwise than it divides the query.
    if (forms.some((form) => (form.match(HAN) ? text.includes(form) : stems.has(form)))) return 1;
    return /\p{L}/u.test(word) && words.some((each) => each.startsWith(word)) ? 0.5 : 0;
  };
}

interface Term {
  word: string;
  forms: string[];
}

function termsOf(query: string): Term[] {
  const chinese = (query.match(HAN) ?? []).flatMap((run) =>
    [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(run)].map(({ segment }) => segment),
  );
  const words = [...new Set([...spacedWords(query), ...chinese])];
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words).map((word) => ({
    word,
    forms: SYNONYMS.find((group) => group.includes(stemOf(word))) ?? [stemOf(word)],
  }));
}

/** The rule in `KING-01`, `king-1`, `king 01` or a case's ID. */
function idIn(query: string): string | undefined {
  const [, prefix, number] = /^([a-z]+)(?:-| ?(?=\d\d))(\d+)(?:\.\S*)?$/.exec(folded(query).trim()) ?? [];
  return prefix && `${prefix.toUpperCase()}-${number!.padStart(2, '0')}`;
}

/**
 * Gives the rules that have every word of a query, the best first. If none has, it gives those with the most words,
 * provided that is more than half of them.
 */
export function searchOver<Rule extends Searched>(rules: readonly Rule[]): (query: string) => Rule[] {
  const indexed = rules.map((rule) => {
    const texts = { ...rule, chapter: `${rule.id} ${rule.chapter}` };
    const fields = Object.entries(WEIGHTS).map(([name, weight]) => ({
      weight,
      match: matcherOf(texts[name as keyof typeof WEIGHTS]),
    }));
    return { rule, scoreOf: (term: Term) => fields.reduce((sum, { weight, match }) => sum + weight * match(term), 0) };
  });

  return (query) => {
    const terms = termsOf(query);
    const scored = indexed.map(({ rule, scoreOf }) => {
      // The root prefers a rule that is about every word to one that is much about a single word.
      const scores = terms.map((term) => Math.sqrt(scoreOf(term))).filter((score) => score > 0);
      const isPhrase = terms.length > 1 && folded(rule.title).includes(folded(query).trim());
      return { rule, found: scores.length, score: scores.reduce((a, b) => a + b, isPhrase ? WHOLE_PHRASE : 0) };
    });
    const most = Math.max(...scored.map(({ found }) => found));
    const best = scored.filter(({ found }) => found === most && 2 * found > terms.length);
    const named = rules.filter(({ id }) => id === idIn(query));
    return [...new Set([...named, ...best.sort((a, b) => b.score - a.score).map(({ rule }) => rule)])];
  };
}
