import { expect, test } from 'vitest';
import { explainedRules } from '../../dist/harness/rules/explained.js';
import { searchOver } from '../../dist/reports/search.js';
import { searchedOf } from '../../dist/reports/searched.js';

const rules = explainedRules('en').map(searchedOf);
const search = searchOver(rules);
const idsOf = (found) => found.map(({ id }) => id);

test.for([
  ["Kings' rows", 'KING-01'],
  ['kings', 'KING-01'],
  ['king row', 'KING-01'],
  ['the King’s lane', 'KING-01'],
  ['leader chance', 'ROSTER-09'],
  ['LeaderProbability', 'ROSTER-09'],
  ['retreating leaders', 'STRENGTH-09'],
  ['flag wave 2.5', 'PLAN-07'],
  ['gargant wast', 'FOOD-05'],
  ['diamonds dropped xyzzy', 'LOOT-07'],
  ['plan-9', 'PLAN-09'],
  ['ＰＬＡＮ－０９', 'PLAN-09'],
  ['king 02', 'KING-02'],
  ['KING-03.some-case', 'KING-03'],
])('"%s" finds %s first', ([query, id]) => {
  expect(search(query)[0].id).toBe(id);
});

test('words that differ by a last e are kept apart, each with its own forms', () => {
  const titles = ['A tape', 'A tap', 'It moves'];
  const find = searchOver(titles.map((title) => ({ id: title, title, chapter: '', statement: '', details: '' })));
  const found = ['tape', 'tapes', 'taped', 'taps', 'tapped', 'moving'].map((word) => idsOf(find(word)).join());
  expect(found).toEqual(['A tape', 'A tape', 'A tape', 'A tap', 'A tap', 'It moves']);
});

test('every rule is first for its own title', () => {
  expect(rules.map(({ title }) => search(title)[0].title)).toEqual(rules.map(({ title }) => title));
});

test.for(['xyzzy', 'king xyzzy', 'icking', '', '(*', '咖啡'])('"%s" finds nothing', (query) => {
  expect(search(query)).toEqual([]);
});

test('Chinese is found without spaces, and beside English', () => {
  const ruleOf = (id, title, statement) => ({ id, title, statement, chapter: '', details: '' });
  const find = searchOver([
    ruleOf('A-01', '传送门的队列', '国王不会从传送门出现在任何一行。'),
    ruleOf('A-02', '僵尸国王排除自己所在的行', 'dark_king会换行。'),
    ruleOf('A-03', '首领只尝试一次', '概率为0.4。'),
  ]);
  expect(idsOf(find('国王的行'))).toEqual(['A-02', 'A-01']);
  expect(idsOf(find('传送门队列'))).toEqual(['A-01']);
  expect(idsOf(find('首领几率是多少？'))).toEqual(['A-03']);
  expect(idsOf(find('king排除'))).toEqual(['A-02']);
});
