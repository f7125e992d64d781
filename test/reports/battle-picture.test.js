import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { depictBattle } from '../../dist/cli/report/depict.js';
import { nameOf } from '../../dist/language/names.js';
import { openPage } from '../support/browser.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { EVERY_SHAPE } from './every-shape.js';
import {
  boxesOf,
  cellUnder,
  DESKTOP,
  generated,
  openBattle,
  openPicture,
  overlapping,
  PHONE,
  scrollsSideways,
  seek,
  textOf,
} from './pictures.js';

test("a level shows its seed, and each wave's budget, flag zombie, music and zombie levels", async (context) => {
  const file = join(scratchFolder(), 'level.html');
  const { stdout } = await oracle([...'generate --world eighties --level 36 --seed 7 --json --html'.split(' '), file]);
  const [{ waves }, page] = [JSON.parse(stdout), await openPage(context, file)];
  expect(await textOf(page, 'figcaption')).toContain('Seed 7.');
  const rows = await page.locator('.level ol > li').allTextContents();
  expect(
    rows.map((row) => [row.includes(`flag zombie: ${nameOf('type', 'eighties_flag', 'en')}`), row.includes('♪')]),
  ).toEqual(waves.map(({ flag, final, jam }) => [flag || final, jam !== null]));
  waves.forEach(({ zombies, budget }, index) => {
    expect(rows[index]).toContain(`of ${budget}`);
    for (const { type, level } of zombies) expect(rows[index]).toContain(`${nameOf('type', type, 'en')} L${level}`);
  });
  const outlines = await boxesOf(page, '.spending span');
  expect(outlines[12].width / outlines[4].width).toBeCloseTo(waves[12].budget / waves[4].budget, 1);
});

test('the slider moves the lawn, the cursor and the log', async (context) => {
  const { trace, page } = await openBattle(context, EVERY_SHAPE);
  await page.getByRole('slider').press('Home');
  expect(await boxesOf(page, '.lawn :is(.token, .circle, .smoke, .blocker)')).toEqual([]);

  await seek(page, 20);
  expect(await textOf(page, 'output')).toBe('20.00 s');
  const kingsRow = trace.events.findLast(({ event, zombie }) => event === 'moved' && zombie === '1.1').row;
  const cells = {
    '.king': [kingsRow, 8],
    '.circle': [2, 8],
    '.portal': [3, 5],
    '.smoke': [1, 2],
    '.piped': [4, 7],
    '.entry': [4, 7],
    '.exit': [4, 5],
    '.blocker': [4, 5],
  };
  for (const [shape, cell] of Object.entries(cells)) expect(await cellUnder(page, shape), shape).toEqual(cell);
  expect(await textOf(page, '.roll')).toContain('1.4 Mummy Zombie L1 (mummy), dying');
  expect(await textOf(page, '.events')).toContain('a blocker is planted');
  expect(await page.locator('.cursor').first().getAttribute('transform')).toBe(
    `translate(${1000 * (20 / trace.time)})`,
  );

  const [before] = await boxesOf(page, '.lawn .leader');
  await seek(page, 22);
  expect((await boxesOf(page, '.lawn .leader'))[0].x).toBeLessThan(before.x);
});

test.for([
  ['modern', 149],
  ['dark', 149],
  ['steam', 99],
  ['eighties', 149],
])('in %s %d, every zombie is counted and named, and nothing covers another', async ([world, level], context) => {
  const { trace, page } = await openBattle(context, { level: generated(world, level), lifetime: 10 });
  const opening = Number(await page.getByRole('slider').getAttribute('value'));
  const past = (kind) => trace.events.filter(({ event, time }) => event === kind && time <= opening);
  const dead = new Set(past('died').map(({ zombie }) => zombie));
  const rowOf = (id) =>
    trace.events.findLast((each) => each.zombie === id && 'row' in each && each.time <= opening).row;
  const living = past('created').filter(({ zombie }) => !dead.has(zombie));
  const pieces =
    past('created').length - past('erased').length + past('portal-created').length - past('portal-removed').length;
  expect(living.length).toBeGreaterThan(20);

  for (const { viewport } of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await expect.poll(async () => overlapping(await boxesOf(page, '.ticks > *'))).toEqual([]);
    await expect.poll(() => scrollsSideways(page)).toBe(false);
    const tokens = await boxesOf(page, '.lawn .token');
    expect([tokens.length, overlapping(tokens)]).toEqual([pieces, []]);
    if (viewport === DESKTOP.viewport) expect(await page.locator('.dots').count()).toBe(0);
    const sizes = await page
      .locator('.lawn :is(small, .count, div:not(.dots) > .token)')
      .evaluateAll((all) => all.map((each) => parseFloat(globalThis.getComputedStyle(each).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  }
  const rows = [0, 1, 2, 3, 4].map((row) => living.filter(({ zombie }) => rowOf(zombie) === row));
  expect(await page.locator('.lawn .count').allInnerTexts()).toEqual(rows.map(({ length }) => String(length)));
  const lists = await page.locator('.roll dd').allInnerTexts();
  rows.forEach((row, index) => {
    for (const { zombie, type, level } of row)
      expect(lists[index]).toContain(`${zombie} ${nameOf('type', type, 'en')} L${level} (${type})`);
  });
  await page.locator(`.lawn [title^="${living.at(-1).zombie} "]`).click();
  expect(await textOf(page, '.picked-piece')).toContain(living.at(-1).type);
});

test.for([
  ['the level is won', { lifetime: 10 }],
  ['reaches the house', { walking: true }],
])('the end of the slider says "%s"', async ([ending, conventions], context) => {
  const { page } = await openBattle(context, { level: generated('egypt', 1), ...conventions });
  await page.getByRole('slider').press('End');
  expect(await page.locator('.events li:visible').last().innerText()).toContain(ending);
});

test('so it does when the slider rounds its end down', async (context) => {
  const events = [{ event: 'won', time: Math.fround(178.15) }];
  const page = await openPicture(context, depictBattle({ battle: { events } }));
  await page.getByRole('slider').press('End');
  expect(Number(await page.getByRole('slider').inputValue())).toBeLessThan(events[0].time);
  expect(await textOf(page, '.events')).toContain('the level is won');
});

test("the clock is read out, and a portal's phases differ", async (context) => {
  const { trace, page } = await openBattle(context, { ...EVERY_SHAPE, walking: false });
  const first = (kind, wave) => trace.events.find((each) => each.event === kind && each.wave === wave);
  await seek(page, 5);
  expect(await textOf(page, '.readings')).toBe('Countdown · deadline 12.00 s');
  const { time, total, threshold } = first('snapshot', 1);
  await seek(page, time + 0.05);
  expect(await textOf(page, '.readings')).toBe(
    `Wave 1 · health ${total} of ${total} · threshold ${threshold} · deadline ${first('deadline', 1).deadline.toFixed(2)} s`,
  );
  await seek(page, first('health', 1).time + 0.05);
  expect(await textOf(page, '.readings')).toContain(`health ${first('health', 1).health} of ${total}`);

  const looks = new Set();
  for (const phase of ['portal-created', 'portal-opened', 'portal-closing']) {
    await seek(page, first(phase).time + 0.05);
    looks.add((await page.locator('.lawn .portal').screenshot()).toString('base64'));
  }
  expect(looks.size).toBe(3);
  expect(await textOf(page, '.roll')).toContain('Ancient Egypt portal closing in column 5');
});

test('a stopped battle gives its seed, its conventions, the key to IDs and what was in the way', async (context) => {
  const file = join(scratchFolder(), 'battle.html');
  await oracle([...'battle --world egypt --level 1 --seed 7 --walking --until 13 --html'.split(' '), file]);
  const text = await textOf(await openPage(context, file), '.battle');
  for (const part of [
    'Stopped at 13.00 s',
    'Seed 7',
    'die after 10 s',
    'They walk',
    'Zombie 3.2 is',
    'clock, which has not',
    '): 1.1',
  ])
    expect(text).toContain(part);
});

test('harm is told as the health that is left, in the text and in the page', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'script.json'), '[{ "at": 13, "zombie": "1.1", "damage": 100 }]');
  const level = ['--world', 'egypt', '--level', '1', '--until', '14'];
  const { stdout } = await oracle(['battle', ...level, '--script', 'script.json', '--html', 'page.html'], { cwd });
  expect(stdout).toContain('1.1 is harmed: body 170, helmet 0 left');
  expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toContain('1.1 is harmed, body 170 left');
});
