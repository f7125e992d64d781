import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boxesOf, DESKTOP, overlapping, PHONE, scrollsSideways } from '../reports/pictures.js';
import { openPage } from '../support/browser.js';
import { oracle, scratchFolder } from '../support/cli.js';

async function openOdds(context, screen, ...args) {
  const file = join(scratchFolder(), 'odds.html');
  await oracle(['odds', '--world', 'dark', '--samples', '20', '--html', file, ...args]);
  return openPage(context, file, screen);
}

/** Where the text of a cell ends. */
const rightOf = (cell) =>
  cell.evaluate((element) => {
    const range = element.ownerDocument.createRange();
    range.selectNodeContents(element.firstChild);
    return Math.round(range.getBoundingClientRect().right);
  });

test.for([DESKTOP, PHONE])('at $viewport.width px a chance stands under its heading', async (screen, context) => {
  const page = await openOdds(context, screen, '--level', '54');
  const cells = ['th:text-is("chance")', 'td:text-is("100.0%")'].map((cell) => page.locator(cell).first());
  const [heading, figure] = await Promise.all(cells.map(rightOf));
  expect(heading).toBe(figure);
  expect(heading).toBeLessThan(screen.viewport.width);
  expect((await boxesOf(page, '.bars i')).length > 0).toBe(screen === DESKTOP);
});

test("on a phone a chart's labels can be read", async (context) => {
  const page = await openOdds(context, PHONE, '--zombie', 'king');
  const [[chart], labels] = [await boxesOf(page, 'svg'), await boxesOf(page, 'svg text')];
  expect(labels.filter(({ height, left }) => height < 11 || left < chart.left)).toEqual([]);
  expect([overlapping(labels), await scrollsSideways(page)]).toEqual([[], false]);
});

test('a Boss level of the bundled game is not drawn as a chance of 0', async (context) => {
  const mod = ['--settings', '{"BossInterval":7}'];
  const page = await openOdds(context, DESKTOP, '--level', '4-6', '--zombie', 'dark', ...mod);
  expect(await page.locator('path.bundled').getAttribute('d')).toBe('M76,14L696,14');
});
