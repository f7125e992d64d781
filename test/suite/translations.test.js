import { expect, test } from 'vitest';
import * as chinese from '../../dist/harness/rules/chinese.js';
import { GLOSSARY } from '../../dist/harness/rules/glossary.js';
import { chapterName, readChapters } from '../../dist/harness/rules/registry.js';
import { citedIds } from '../../dist/scripts/citations.js';

const { current, digestOf, readTranslations, translationOfChapter, translationOfRule, translationOfTerm } = chinese;

const files = [
  ...readChapters().map((chapter) => [
    chapterName(chapter.rules[0]),
    [['chapter', translationOfChapter(chapter)], ...chapter.rules.map((rule) => [rule.id, translationOfRule(rule)])],
  ]),
  ['glossary', GLOSSARY.map((term) => [term.key, translationOfTerm(term)])],
];
const translations = files.flatMap(([file, entries]) =>
  entries.map(([key, translation]) => ({ place: `${key} in features/zh/${file}.json`, ...translation })),
);

test('no English text has changed since it was translated', () => {
  const outdated = translations.filter(({ english, chinese }) => chinese?.of !== digestOf(english));
  expect(outdated.map(({ place, english }) => `Translate ${place}, and set "of" to "${digestOf(english)}"`)).toEqual(
    [],
  );
});

test.each(files)('features/zh/%s.json translates nothing that has gone', (file, entries) => {
  expect(Object.keys(readTranslations(file)).filter((key) => !entries.some(([own]) => own === key))).toEqual([]);
});

test('a translation is Chinese, and has the same formulas, figures and rules as the English', () => {
  const exactParts = (text) => {
    const line = text.replace(/\s+/g, ' ');
    const code = line.match(/`[^`]+`/g) ?? [];
    const figures = line.replace(/`[^`]+`|[A-Z]+-\d\d/g, ' ').match(/\d+(?:[.,]\d+)*/g) ?? [];
    return [...new Set([...code, ...figures, ...citedIds(line)])].sort();
  };
  const faults = translations.flatMap(({ place, english, chinese }) =>
    Object.entries(english).flatMap(([name, text]) => {
      if (text === undefined || name === 'term' || !chinese) return [];
      if (!/\p{Script=Han}/u.test(chinese[name])) return [`${place}: its ${name} is not Chinese`];
      const [ours, theirs] = [text, chinese[name]].map(exactParts);
      const lost = ours.filter((part) => !theirs.includes(part));
      const added = theirs.filter((part) => !ours.includes(part) && !/^\d/.test(part));
      return lost.length + added.length > 0 ? [`${place}: its ${name} lacks [${lost}] and adds [${added}]`] : [];
    }),
  );
  expect(faults).toEqual([]);
});

test('a text that has changed is shown in English, and one that was only wrapped anew in Chinese', () => {
  const filed = { of: digestOf({ text: 'Six waves at first.' }), text: '起初有六波。' };
  expect(current({ english: { text: 'Five waves at first.' }, chinese: filed })).toEqual({
    text: 'Five waves at first.',
  });
  expect(current({ english: { text: 'Six waves\nat first.' }, chinese: filed })).toEqual({ text: '起初有六波。' });
});
