import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRules } from '../../dist/harness/rules/registry.js';
import { openPage } from '../support/browser.js';
import { SERVE } from '../support/cli.js';
import { pageOf, shownRules } from './runs.js';

const rules = readRules();
const PHONE = { viewport: { width: 360, height: 740 } };

const widthOf = (page) => page.locator('html').evaluate((html) => html.scrollWidth);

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
