import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readRules } from '../../dist/harness/rules/registry.js';
import { openPage } from '../support/browser.js';
import { oracle, SERVE } from '../support/cli.js';
import { caseOf, reportOn } from './runs.js';

const rules = readRules();
const PHONE = { viewport: { width: 360, height: 740 } };

const shownRules = (page) => page.locator('.rule:visible').evaluateAll((all) => all.map(({ id }) => id));
const widthOf = (page) => page.locator('html').evaluate((html) => html.scrollWidth);

/** The page of one run of the command, for all the tests of a group. */
function pageOf(exitCode, before, after = []) {
  const made = {};
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'pvz2-oracle-'));
    made.file = join(folder, 'index.html');
    expect(await oracle([...before, '--report', folder, ...after])).toMatchObject({ exitCode });
    return () => rmSync(folder, { recursive: true });
  });
  return made;
}

describe('a passing run', () => {
  const made = pageOf(0, ['check']);

  test('is the whole specification, in under 5 MB', async (context) => {
    expect(statSync(made.file).size).toBeLessThan(5e6);
    const page = await openPage(context, made.file);
    expect(await page.locator('h1').textContent()).toContain('Conforms');
    expect(await page.locator('#fix-first').count()).toBe(0);
    expect(await shownRules(page)).toEqual(rules.map(({ id }) => id));
    expect(await page.locator('#map .passed').count()).toBe(rules.length);
    expect(await page.locator('.scenarios > div').count()).toBe(rules.flatMap(({ scenarios }) => scenarios).length);
    const deadLinks = await page
      .locator('a')
      .evaluateAll((links) => links.filter((a) => !a.ownerDocument.getElementById(a.hash.slice(1))).map((a) => a.href));
    expect(deadLinks).toEqual([]);
  });

  test('is searched and filtered by keyboard', async (context) => {
    const page = await openPage(context, made.file);
    await page.getByRole('checkbox', { name: 'assumed' }).press('Space');
    expect(await shownRules(page)).toEqual(rules.filter(({ grade }) => grade === 'assumed').map(({ id }) => id));
    await page.keyboard.press('Space');

    await page.keyboard.press('/');
    await page.keyboard.type('plan-09');
    expect(await shownRules(page)).toContain('PLAN-09');
    expect(await shownRules(page)).not.toContain('RNG-01');
    await page.keyboard.press('Enter');
    await page.locator('#PLAN-09 .statement').waitFor();
    expect(page.url()).toMatch(/#PLAN-09$/);

    await page.getByRole('searchbox').fill('no such words anywhere');
    expect(await page.locator('#filters output').textContent()).toBe(`0 of ${rules.length} rules`);
  });

  test('fits a phone with every rule open, and follows a dark theme', async (context) => {
    const page = await openPage(context, made.file, { ...PHONE, colorScheme: 'dark' });
    await page.getByText('Open all').click();
    expect(await page.locator('.rule[open]').count()).toBe(rules.length);
    expect(await widthOf(page)).toBe(360);
    const background = await page.locator('body').evaluate((body) => globalThis.getComputedStyle(body).backgroundColor);
    expect(Math.max(...background.match(/\d+/g))).toBeLessThan(64);
  });
});

describe('a failing run', () => {
  const made = pageOf(
    1,
    ['check', '--operation', 'plan.waves,level.generate'],
    ['--', ...SERVE, '--misreading', 'multiplier-applied-twice'],
  );

  test('says on its first screen what to fix, and links to expected beside actual', async (context) => {
    const page = await openPage(context, made.file);
    expect(await page.locator('h1').textContent()).toContain('Does not conform');
    const first = page.locator('#fix-first li').first();
    const { y, height } = await first.boundingBox();
    expect(y + height).toBeLessThan(page.viewportSize().height);
    expect(await first.textContent()).toMatch(/PLAN-09.*known misreading.*pvz2-oracle check --rule PLAN-09 --/);

    await first.getByRole('link').first().click();
    const [expected, actual] = ['expected', 'actual'].map((side) => page.locator(`#PLAN-09 .${side} .value`).first());
    await expected.waitFor();
    expect([await expected.textContent(), await actual.textContent()]).toEqual([
      expect.stringContaining('687'),
      expect.stringContaining('1718'),
    ]);
    expect((await expected.boundingBox()).y).toBe((await actual.boundingBox()).y);
  });

  test('filters by verdict, and a link opens a rule that the filter hides', async (context) => {
    const page = await openPage(context, made.file);
    await page.getByRole('checkbox', { name: 'passed' }).check();
    expect(await shownRules(page)).not.toContain('PLAN-09');
    expect(await page.locator('#map a:visible:not(.passed)').count()).toBe(0);
    await page.locator('#fix-first a').first().click();
    await page.locator('#PLAN-09 .statement').waitFor();
  });

  test("opens at a rule's own address, on a phone, with both levels marked where they part", async (context) => {
    const page = await openPage(context, made.file, { ...PHONE, hash: '#PLAN-09' });
    expect(await page.locator('.rule[open]').getAttribute('id')).toBe('PLAN-09');
    const [expected, actual] = await page.locator('#PLAN-09 .parting').allTextContents();
    expect(expected).toMatch(/flag.*final/);
    expect(actual).not.toBe(expected);
    expect(await widthOf(page)).toBe(360);
  });
});

test('an audit shows observed against expected', async (context) => {
  const bins = [
    { label: 'a leader', observed: 0.3, expected: 0.2 },
    { label: 'none', observed: 0.7, expected: 0.8 },
  ];
  const { path } = await reportOn([caseOf('failed', { kind: 'audit', distribution: { samples: 1400, bins } })], {
    command: 'audit',
  });
  const page = await openPage(context, path('index.html'), { hash: '#PLAN-09' });
  const row = page.locator('.distribution li').first();
  expect(await row.textContent()).toBe('a leader30.0% expected 20.0%');
  const [observed, expected] = await Promise.all(
    ['i', 'span'].map((tag) => row.locator(`.spending ${tag}`).boundingBox()),
  );
  expect(observed.width / expected.width).toBeCloseTo(1.5, 1);
});
