import { expect, test } from 'vitest';
import { explainedRules } from '../../dist/harness/rules/explained.js';
import { searchOver } from '../../dist/reports/search.js';
import { searchedOf } from '../../dist/reports/searched.js';
import { openPage } from '../support/browser.js';
import { pageOf, shownRules } from './runs.js';

const rules = explainedRules('en');
const everyId = rules.map(({ id }) => id);
const found = (query) => searchOver(rules.map(searchedOf))(query).map(({ id }) => id);
const made = pageOf(0, ['check', '--rule', 'PLAN-09', '--no-golden']);

async function searchFor(page, query) {
  await page.keyboard.press('/');
  await page.keyboard.insertText(query);
}

test('the page ranks as `rules` does, `/` replaces the text, and it says when nothing matches', async (context) => {
  const page = await openPage(context, made.file);
  for (const query of ["Kings' rows", 'leader chance']) {
    await searchFor(page, query);
    expect(await shownRules(page)).toEqual(found(query));
  }
  await searchFor(page, 'xyzzy');
  expect(await page.locator('#nothing').innerText()).toContain('No rule matches “xyzzy”');

  await searchFor(page, 'fisherman');
  await page.getByRole('checkbox', { name: 'passed' }).press('Space');
  expect(await page.locator('#nothing').innerText()).toContain('hide every match');
  await page.keyboard.press('Space');
  await page.locator('[type=search]').clear();
  expect(await shownRules(page)).toEqual(everyId);
  expect(await page.locator('#nothing').innerText()).toBe('');
});

test('Enter opens the best match, and Back and a reload bring back the search and the filters', async (context) => {
  const page = await openPage(context, made.file, { hash: '#RNG-01' });
  await page.getByRole('checkbox', { name: 'documented' }).press('Space');
  await searchFor(page, 'king row');
  const matches = found('king row').filter((id) => rules.find((rule) => rule.id === id).grade === 'documented');
  await page.keyboard.press('Enter');
  await page.locator('#KING-01 .statement').waitFor();

  await page.goto(page.url().replace('KING-01', 'PLAN-09'));
  await expect.poll(() => shownRules(page)).toEqual(everyId);
  for (const step of ['goBack', 'goBack', 'reload']) {
    await page[step]();
    await expect.poll(() => shownRules(page), { message: step }).toEqual(matches);
    expect(await page.locator('[type=search]').inputValue()).toBe('king row');
  }
});

test('Shift+Tab never puts the focus under the bar of filters', async (context) => {
  const page = await openPage(context, made.file, { hash: '#KING-01', viewport: { width: 970, height: 500 } });
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press('Shift+Tab');
    const [focus, bar] = await Promise.all([':focus', '#filters'].map((each) => page.locator(each).boundingBox()));
    expect(focus.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  }
});
