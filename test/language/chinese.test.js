import { expect, test } from 'vitest';
import { oracle } from '../support/cli.js';
import { englishIn } from '../support/language.js';

const textOf = async (...args) => (await oracle(args)).stdout;

test.each(['dark', 'eighties', 'dino', 'modern', 'steam'])(
  'a level and a battle of %s are all in Chinese',
  async (world) => {
    for (const command of [
      ['generate'],
      ['battle', '--rush', '--walking', '--auto-next'],
      ['battle', '--until', '15'],
    ]) {
      const text = await textOf(...command, '--world', world, '--level', '36', '--lang', 'zh');
      expect(text).toContain('第 36 关：共 13 波');
      expect(text).toContain('模型翻译');
      expect(englishIn(text)).toEqual([]);
    }
  },
);

test('a name gives the same level as the ID, and JSON keeps the IDs in either language', async () => {
  const byId = await textOf('generate', '--world', 'dark', '--level', '4', '--json');
  for (const world of ['Dark Ages', '黑暗时代', 'DARK'])
    expect(await textOf('generate', '--world', world, '--level', '4', '--json', '--lang', 'zh-CN')).toBe(byId);
});

test('the draws line up under their Chinese headings', async () => {
  const text = await textOf('generate', '--world', 'egypt', '--level', '1', '--explain', '--lang', 'zh');
  const [headings, first] = text.slice(text.indexOf('随机流')).split('\n');
  const cellsBefore = (line, word) => line.slice(0, line.indexOf(word)).replace(/\p{Script=Han}/gu, '..').length;
  expect(cellsBefore(headings, '规则')).toBe(cellsBefore(first, 'FOOD-'));
});

test('a language that we lack is refused', async () => {
  const { exitCode, stderr } = await oracle(['generate', '--world', 'dark', '--level', '4', '--lang', 'fr']);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('It must be en (English) or zh (Simplified Chinese).');
});
