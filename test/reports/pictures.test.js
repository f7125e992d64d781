import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../../dist/protocol/oracle.js';
import { openPage } from '../support/browser.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { LEVEL, SCRIPT } from './every-shape.js';
import { caseOf, reportOn } from './runs.js';

async function drawn(context, args) {
  const file = join(scratchFolder(), 'view.html');
  const { exitCode, stdout, stderr } = await oracle([...args, '--json', '--html', file]);
  expect(exitCode, stderr).toBe(0);
  return { output: JSON.parse(stdout), page: await openPage(context, file) };
}

function seek(slider, time) {
  return slider.evaluate((input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')), time);
}

/** The row and column of the cell under the middle of a shape. */
async function cellUnder(page, shape) {
  const [box, first] = await Promise.all([shape.boundingBox(), page.locator('.grass-0').first().boundingBox()]);
  const index = (start, size) => Math.floor((box[start] + box[size] / 2 - first[start]) / first[size]);
  return [index('y', 'height'), index('x', 'width')];
}

test("a level shows each wave's budget, flag and music", async (context) => {
  const { output, page } = await drawn(context, ['generate', '--world', 'eighties', '--level', '36', '--seed', '7']);
  const rows = await page.locator('.level ol > li').allTextContents();
  expect(rows.map((row) => [row.includes('⚑'), row.includes('♪')])).toEqual(
    output.waves.map(({ flag, jam }) => [flag, jam !== null]),
  );
  const budgets = await page.locator('.points .quiet').allTextContents();
  expect(budgets).toEqual(output.waves.map(({ budget }) => `of ${budget}`));
  const outlines = await page
    .locator('.spending span')
    .evaluateAll((all) => all.map((span) => parseFloat(span.style.width)));
  expect(outlines[12] / outlines[4]).toBeCloseTo(output.waves[12].budget / output.waves[4].budget, 1);
});

test("a battle's slider moves the lawn, the cursor and the log", async (context) => {
  const [level, script] = ['level.json', 'script.json'].map((name) => join(scratchFolder(), name));
  writeFileSync(level, JSON.stringify(LEVEL));
  writeFileSync(script, JSON.stringify(SCRIPT));
  const { output, page } = await drawn(context, ['battle', level, '--script', script, '--walking', '--lifetime', '25']);
  const shown = (selector) => page.locator(`.lawn ${selector}:visible`);
  const slider = page.getByRole('slider');

  await slider.press('Home');
  for (const shape of ['.zombie', '.portal', '.circle', '.smoke', '.blocker'])
    expect(await shown(shape).count(), shape).toBe(0);

  await seek(slider, 20);
  expect(await page.locator('output').textContent()).toBe('20.00 s');
  const kingsRow = output.events.find(({ event, zombie }) => event === 'moved' && zombie === '1.1').row;
  const cells = {
    '.king': [kingsRow, 8],
    '.circle': [2, 8],
    '.portal': [3, 5],
    '.smoke': [1, 2],
    '.piped': [4, 7],
    '.blocker': [4, 5],
  };
  for (const [shape, cell] of Object.entries(cells)) expect(await cellUnder(page, shown(shape)), shape).toEqual(cell);
  expect(await shown('.dying').textContent()).toContain('1.4 mummy');
  expect(await page.locator('.events').innerText()).toContain('a blocker is planted');
  expect(await page.locator('.cursor').first().getAttribute('transform')).toBe(
    `translate(${(1000 * 20) / output.time})`,
  );

  const walker = shown('.leader');
  const before = await walker.boundingBox();
  await seek(slider, 22);
  expect((await walker.boundingBox()).x).toBeLessThan(before.x);

  await slider.press('Home');
  await page.getByRole('button', { name: 'Next event' }).press('Enter');
  await page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => slider.inputValue().then(Number), { timeout: 60_000 }).toBeGreaterThan(12);
  await page.getByRole('button', { name: 'Pause' }).click();
  await slider.press('End');
  expect(await page.locator('.events').innerText()).toContain('the level is won');
  expect(await shown('.zombie').count()).toBe(0);
});

const streams = { wave: { seed: 1 }, global: { seed: 1 }, library: { seed: 1 } };
const input = { level: LEVEL, script: SCRIPT, lifetime: 25, tickRate: 10, streams };

async function divergenceWith(context, change, moment = { time: 15 }) {
  const expected = call('battle.run', input);
  const divergence = { path: [], where: '15 s', aspect: 'timing', ...moment, context: { expected: [], actual: [] } };
  const exchange = { op: 'battle.run', input, expected, actual: change(expected) };
  const { path } = await reportOn([caseOf('failed', { kind: 'fuzz', divergence, exchange })], { command: 'fuzz' });
  return openPage(context, path('index.html'), { hash: '#PLAN-09' });
}

test('two battles open at the moment they part, and move together', async (context) => {
  const page = await divergenceWith(context, () => call('battle.run', { ...input, script: [] }));
  const circles = (side) => page.locator(`.${side} .lawn .circle:visible`).count();
  expect(await page.locator('.battle output').allTextContents()).toEqual(['15.00 s', '15.00 s']);
  expect([await circles('expected'), await circles('actual')]).toEqual([1, 0]);
  await page.getByRole('slider').last().press('Home');
  expect(await page.locator('.battle output').allTextContents()).toEqual(['0.00 s', '0.00 s']);
});

test('two battles with no stated moment open at their first different event', async (context) => {
  const page = await divergenceWith(
    context,
    () => call('battle.run', { ...input, script: [{ at: 7, tap: true }] }),
    {},
  );
  expect(await page.locator('.battle output').allTextContents()).toEqual(['7.00 s', '7.00 s']);
});

test('diff draws two battles, although their files hold no request', async (context) => {
  const cwd = scratchFolder();
  for (const lifetime of ['9', '10']) {
    const { stdout } = await oracle(['battle', '--world', 'egypt', '--level', '1', '--lifetime', lifetime, '--json']);
    writeFileSync(join(cwd, lifetime), stdout);
  }
  expect((await oracle(['diff', '9', '10', '--report', '.'], { cwd })).exitCode).toBe(1);
  const page = await openPage(context, join(cwd, 'index.html'), { hash: '#BATTLE-03' });
  expect(await page.locator('.battle output').allTextContents()).toEqual(['21.00 s', '21.00 s']);
});

test.for([-1e308, 0, 1e308])('a battle whose every number is %d is drawn without an error', async (number, context) => {
  const spoil = (battle) =>
    JSON.parse(JSON.stringify(battle), (_, value) => (typeof value === 'number' ? number : value));
  const page = await divergenceWith(context, spoil);
  expect(await page.locator('.lawn:visible').count()).toBe(2);
});
