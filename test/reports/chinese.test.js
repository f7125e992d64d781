import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGE_WORDS } from '../../dist/reports/page/chinese.js';
import { openPage } from '../support/browser.js';
import { oracle, scratchFolder, SERVE } from '../support/cli.js';
import { shownRules } from './runs.js';

/** Each phrase of a table, by its path. */
function phrasesOf(table, path = '') {
  if (typeof table === 'string') return [[path, table]];
  return Object.entries(table).flatMap(([name, value]) => phrasesOf(value, `${path}.${name}`));
}

test('a Chinese phrase has the places for values that its English has', () => {
  const places = (table) => phrasesOf(table).map(([path, text]) => [path, text.match(/\{\w+\}/g)?.sort()]);
  expect(Object.fromEntries(places(PAGE_WORDS.zh))).toEqual(Object.fromEntries(places(PAGE_WORDS.en)));
});

test('a report in Chinese names the broken rule, explains it, and is searched in either language', async (context) => {
  const folder = scratchFolder();
  const run = ['check', '--rule', 'PLAN-05', '--no-golden', '--lang', 'zh', '--report', folder];
  const { stdout, exitCode } = await oracle([...run, '--', ...SERVE, '--misreading', 'local-increment']);
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining('PLAN-05  所有世界的点数都取自共用设置表')]);
  expect(readFileSync(join(folder, 'results.json'), 'utf8')).not.toMatch(/\p{Script=Han}/u);

  const page = await openPage(context, join(folder, 'index.html'), { hash: '#PLAN-04' });
  expect(await page.locator('html').getAttribute('lang')).toBe('zh-CN');
  expect(await page.locator('h1').innerText()).toContain('不符合规则');
  expect(await page.locator('#fix-first h3').innerText()).toContain('所有世界的点数都取自共用设置表');
  expect(await page.locator('#PLAN-04 .terms').innerText()).toContain('显示的关卡数');
  expect(await page.locator('#PLAN-04 .source').innerText()).toContain('The underlying progression');
  expect(await page.locator('footer').innerText()).toContain('model-translated');

  await page.locator('#PLAN-04').getByRole('link', { name: '波次索引' }).click();
  expect(await page.locator('#glossary dt:target + dd').innerText()).toContain('索引 3 是第 4 波');
  for (const query of ['国王的行', 'kings rows']) {
    await page.locator('[type=search]').fill(query);
    expect((await shownRules(page))[0]).toBe('KING-01');
  }
});

test.each([
  ['generate', '黑暗时代第 6 关波次一览'],
  ['battle', '黑暗时代第 6 关战斗记录'],
])('%s draws its page in Chinese', async (command, title) => {
  const file = join(scratchFolder(), 'page.html');
  await oracle([command, '--world', 'dark', '--level', '6', '--seed', '1', '--lang', 'zh', '--html', file]);
  const page = readFileSync(file, 'utf8');
  for (const part of ['<html lang="zh-CN"', `<h1>${title}</h1>`, '农夫僵尸', 'model-translated'])
    expect(page.includes(part), part).toBe(true);
});
