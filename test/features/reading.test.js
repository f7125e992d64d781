import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readOwnRules } from '../../dist/harness/features/own-rules.js';
import { readRules } from '../../dist/harness/rules/registry.js';
import { NAME_LISTS } from '../../dist/steps/names.js';
import { sentenceReading } from '../../dist/steps/sentences.js';
import { VOCABULARY } from '../../dist/steps/vocabulary.js';
import { oracle, ROOT, scratchFolder } from '../support/cli.js';

const CLEAN = `Feature: Kings
  In our mod the multiplier is 3.

  Scenario: A King moves
    Given any seed
    And the board holds:
      | type      | row  |
      | dark_king | 0, 1 |
    When a dark_king arrives in row 2
    Then the newcomer's row is 3 or 4
`;

function read(content) {
  const file = join(scratchFolder(), 'kings.feature');
  writeFileSync(file, content);
  return readOwnRules([file]).flatMap(({ scenarios }) => scenarios.map(({ id, line, steps }) => ({ id, line, steps })));
}

function refusalOf(content) {
  try {
    return read(content);
  } catch ({ message, lines = [] }) {
    return [message, ...lines].join('\n');
  }
}

test.each([
  ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['tabs', CLEAN.replaceAll('  ', '\t').replace('Given ', 'Given\t')],
  ['no-break and ideographic spaces', CLEAN.replaceAll('    ', '\u3000\u3000').replace('any seed', 'any\u00a0 seed')],
  ['a zero-width space', CLEAN.replace('Given', '\u200bGiven')],
  ['full-width marks', CLEAN.replaceAll(':', '：').replaceAll('|', '｜').replace('0, 1', '０，１')],
  ['a curly apostrophe and a full stop', CLEAN.replace("'", '’').replace('or 4', 'or 4.')],
])('a file with %s is read like a clean one', (_, content) => {
  expect(read(content)).toEqual(read(CLEAN));
});

test.each([
  [CLEAN.replace('Given', 'given'), ':5: "given any seed" would not be run'],
  [CLEAN.replace('Given', 'Gvien'), ':5: "Gvien any seed" would not be run'],
  [CLEAN.replace('Scenario', 'Senario'), ':5: "Given any seed" would not be run'],
  [CLEAN.replace('When', 'when'), ':9: "when a dark_king arrives in row 2" cannot stand here'],
  [CLEAN.replace('0, 1 |', '0, 1'), ':8: this row has not as many cells'],
  [CLEAN.replace(/ +\|.*\n/g, ''), ':6: "the board holds:" needs a table'],
  [CLEAN.replace('seed\n', 'seed\n | a |\n'), ':5: "any seed" takes no table'],
  [CLEAN.replace('3 or 4', '3,4'), 'Put a space after each comma'],
  [CLEAN.replace('row 2', 'row <row>'), 'needs a column of that name'],
  [`${CLEAN}Examples:\n| row |`, ':4: the examples of this outline need a row'],
  [`${CLEAN}Scenario: Later`, ':11: this scenario has no steps'],
  [CLEAN.replace('Feature: Kings\n', ''), 'starts with "Feature:"'],
  ['功能：国王', '"# language: zh-CN"'],
  [`# language: chinese\n${CLEAN}`, 'names no language'],
  ['# language: zh-CN\n功能：国王\n场景：一\n那么 预算是 3', 'the sentences are English'],
  ['Feature: Nothing yet', ':1: this feature has no scenario'],
  ['', 'holds no scenario'],
  [Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), 'save it as UTF-8'],
  [Buffer.from(CLEAN.replace('Kings', '\xb9\xfa\xcd\xf5'), 'latin1'), ':1: this is not UTF-8'],
  [CLEAN.replace('3 or 4', '3 or '.repeat(500) + 4), 'longer than the limit'],
  [`${CLEAN}Examples:\n${'| a |\n'.repeat(6000)}`, 'more than the limit of 20000 steps'],
])('mistake %# is refused with its cause', (content, cause) => {
  expect(refusalOf(content)).toContain(cause);
});

test('scenarios and rows with the same name get different IDs', () => {
  const scenario = CLEAN.slice(CLEAN.indexOf('  Scenario'));
  expect(read(`${CLEAN}${scenario}Examples:\n| a |\n| x |\n| x |`).map(({ id }) => id)).toEqual([
    'OWN-kings.a-king-moves',
    'OWN-kings.a-king-moves-2.x',
    'OWN-kings.a-king-moves-2.x-2',
  ]);
});

test("a folder gives each of the team's files once, and none that is hidden or a package's", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  for (const name of ['a.feature', 'B.FEATURE', 'c.feature.txt', '._a.feature', 'node_modules/d.feature', 'notes.txt'])
    writeFileSync(join(folder, name), CLEAN);
  expect(readOwnRules([folder, join(folder, 'a.feature')]).map(({ id }) => id)).toEqual(['OWN-b', 'OWN-a', 'OWN-c']);
  expect(() => readOwnRules([scratchFolder()])).toThrow('holds no .feature file');
});

test('a copy of our own features is read with the same steps', () => {
  const stepsIn = (rules) =>
    rules.flatMap(({ scenarios }) => scenarios.map(({ steps }) => JSON.stringify(steps))).sort();
  expect(stepsIn(readOwnRules([join(ROOT, 'features')]))).toEqual(stepsIn(readRules()));
});

test('steps gives every sentence an example that it reads, and finds one by a word', async () => {
  const { sentences } = JSON.parse((await oracle(['steps', '--json'])).stdout);
  const readBy = (line) => sentenceReading(line.replace(/^\w+ /, ''))?.text;
  expect(sentences.map(({ example }) => readBy(example.text))).toEqual(VOCABULARY.map(({ text }) => text));
  expect(NAME_LISTS.filter(({ example }) => !readBy(example))).toEqual([]);

  const { stdout } = await oracle(['steps', 'Budget']);
  expect(stdout).toContain('Then wave 2 has a budget of 135');
  expect(stdout).not.toContain('smoke');
  expect((await oracle(['steps', 'sunflower'])).exitCode).toBe(2);
});
