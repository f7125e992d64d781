import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelRequest } from '../../dist/cli/options/level.js';
import { depict } from '../../dist/cli/report/depict.js';
import { call } from '../../dist/protocol/oracle.js';
import { picturePage } from '../../dist/reports/page/picture-page.js';
import { openPage } from '../support/browser.js';
import { scratchFolder } from '../support/cli.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 664 } };
export const STREAMS = { wave: { seed: 7 }, global: { seed: 7 }, library: { seed: 5489 } };

export const generated = (world, level) => call('level.generate', levelRequest({ world, level, seed: 7 }));

export function openHtml(context, html, screen = DESKTOP) {
  const file = join(scratchFolder(), 'picture.html');
  writeFileSync(file, html);
  return openPage(context, file, screen);
}

export const openPicture = (context, depicted, screen) => openHtml(context, picturePage(depicted), screen);

export async function openBattle(context, request, screen) {
  const input = { tickRate: 10, streams: STREAMS, ...request };
  const trace = call('battle.run', input);
  const page = await openPicture(context, depict({ op: 'battle.run', input, expected: trace }, 'expected'), screen);
  return { trace, page };
}

export function seek(page, time) {
  return page
    .locator('.battle input')
    .evaluate((input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')), time);
}

export const textOf = (page, selector) => page.locator(selector).innerText();

/** The boxes of those elements that can be seen. */
export function boxesOf(page, selector) {
  return page
    .locator(`${selector}:visible`)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
}

export function overlapping(boxes) {
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.filter((box) => boxes.some((other) => other !== box && meet(box, other)));
}

export const scrollsSideways = (page) => page.locator('html').evaluate((root) => root.scrollWidth > root.clientWidth);

/** The row and column of the cell under the middle of a shape. */
export async function cellUnder(page, selector) {
  const [[box], [grass]] = [await boxesOf(page, `.lawn ${selector}`), await boxesOf(page, '.grass')];
  const index = (start, size, cells) => Math.floor((cells * (box[start] + box[size] / 2 - grass[start])) / grass[size]);
  return [index('y', 'height', 5), index('x', 'width', 9)];
}
