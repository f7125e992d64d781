import { expect, test } from 'vitest';
import { explainedRules } from '../../dist/harness/rules/explained.js';
import { GLOSSARY, namesIn } from '../../dist/harness/rules/glossary.js';
import { citedIds } from '../../dist/scripts/citations.js';
// The sections that were read, by revision and chapter. Add one only after reading it.
import SECTIONS from './analysis-sections.json' with { type: 'json' };

const OUR_REVISION = 'a3bd049';

const rules = explainedRules('en');
const rule = (id) => rules.find((each) => each.id === id);
const idsWhere = (isWrong) => rules.filter(isWrong).map(({ id }) => id);

test('every documented rule cites a section of our revision of the analysis, and rests on nothing else', () => {
  const isSourced = ({ citations, restsOn }) =>
    citations.length > 0 && citations.every(({ revision }) => revision === OUR_REVISION) && restsOn === undefined;
  expect(idsWhere((rule) => rule.grade === 'documented' && !isSourced(rule))).toEqual([]);
});

test('every weaker rule says what it rests on', () => {
  expect(idsWhere(({ grade, restsOn }) => grade !== 'documented' && !/^\S.*\.$/.test(restsOn ?? ''))).toEqual([]);
});

test('every citation is well formed, and names a section that exists', () => {
  const exists = ({ revision, chapter, section }) => SECTIONS[revision]?.[chapter]?.includes(section);
  expect(idsWhere(({ citations }) => !citations.every(exists))).toEqual([]);
  expect(idsWhere(({ statement, restsOn }) => `${statement} ${restsOn}`.includes('Source:'))).toEqual([]);
});

test('a statement opens with a sentence in plain words', () => {
  const isPlain = (sentence) =>
    /^[A-Z]/.test(sentence) &&
    !/^(It|Its|That|This|These|Those|They)\b/.test(sentence) &&
    !/[=<>≤≥·→⌊]|\w\(/.test(sentence) &&
    !namesIn(sentence).some((name) => name.length <= 2);
  expect(idsWhere(({ statement }) => !isPlain(statement.split(/(?<=\.) /)[0]))).toEqual([]);
});

test('every letter and function in a formula is in the glossary, or is introduced by the statement itself', () => {
  const COMMON = ['min', 'max', 'round', 'of', 'no'];
  const unexplained = rules.flatMap(({ id, statement, terms }) => {
    const known = [...COMMON, ...terms.flatMap(({ term }) => namesIn(term))];
    const isSymbol = (name) => name.length <= 2 || statement.includes(`${name}(`);
    const isIntroduced = (name) => statement.includes(`\`${name}\``) || statement.includes(`\`${name} = `);
    return namesIn(statement).flatMap((name) =>
      isSymbol(name) && !known.includes(name) && !isIntroduced(name) ? [`${id}: ${name}`] : [],
    );
  });
  expect(unexplained).toEqual([]);
});

test("a letter has its own chapter's meaning, and a part of a longer name has none", () => {
  const meaning = (id, term) => rule(id).terms.flatMap((each) => (each.term === term ? [each.meaning] : []));
  expect(meaning('CLOCK-03', '`D`')).toEqual([expect.stringContaining('deadline')]);
  expect(meaning('LOOT-03', '`D`')).toEqual([expect.stringContaining('loot entry')]);
  expect(meaning('INTERP-01', '`a`')).toEqual([]);
  expect(meaning('ROW-04', '`Y`')).toEqual([]);
});

test('the glossary has no entry twice, none for the game that no rule uses, and cites only rules that exist', () => {
  expect(new Set(GLOSSARY.map(({ key }) => key)).size).toBe(GLOSSARY.length);
  const used = new Set(rules.flatMap(({ terms }) => terms.map(({ key }) => key)));
  expect(GLOSSARY.filter(({ key, kind }) => kind !== 'oracle' && !used.has(key)).map(({ key }) => key)).toEqual([]);
  expect(GLOSSARY.flatMap(({ meaning }) => citedIds(meaning)).filter((id) => !rule(id))).toEqual([]);
});
