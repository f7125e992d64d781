import { execa } from 'execa';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CORE_OPERATIONS } from '../../dist/protocol/core.js';
import { auditText } from '../../dist/cli/text/audit.js';
import { fuzzText } from '../../dist/cli/text/fuzz.js';
import { OPERATION_NAMES } from '../../dist/protocol/compiled.js';
import { openPage } from '../support/browser.js';
import { oracle, ROOT, SERVE } from '../support/cli.js';
import { caseOf, pageOf, reportOn, resultsOn } from './runs.js';

const misreading = (name) => ['--', ...SERVE, '--misreading', name];
const topOf = async (page, selector) => (await page.locator(selector).first().boundingBox()).y;

describe('a failed scenario', () => {
  const made = pageOf(1, ['check', '--rule', 'PLAN-09', '--no-golden'], misreading('multiplier-applied-twice'));

  test('shows its request, and its command is copied by keyboard', async (context) => {
    const page = await openPage(context, made.file, { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.locator('#fix-first a').last().focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.locator('#fix-first').getByText('Copied').waitFor();
    expect(made.text).toContain(`Again:  ${await page.evaluate(() => navigator.clipboard.readText())}\n`);

    await page.locator('#fix-first a').first().click();
    expect(await page.locator('#PLAN-09 .request').first().innerText()).toMatch(/plan\.waves\s+\{"level":\d+\}/);
    expect(made.text).toMatch(/request +plan\.waves \{"level":\d+\}/);
  });

  test('has a command that runs, when the oracle was started by its path', async () => {
    const options = { cwd: ROOT, reject: false };
    const args = ['check', '--rule', 'PLAN-09', '--no-golden', ...misreading('multiplier-applied-twice')];
    const [, again] = /Again: +(.*)/.exec((await execa('node', ['dist/cli/main.js', ...args], options)).stdout);
    expect(again).toMatch(/^node dist.cli.main\.js check/);
    expect((await execa(again, { ...options, shell: true })).stdout).toContain('Does not conform');
  });
});

describe('a run with advisories alone', () => {
  const made = pageOf(0, ['check', '--rule', 'BATTLE-04,PLAN-09', '--no-golden'], misreading('walks-in-columns'));

  test('is not green, and names the mistake on its first screen and in its summary', async (context) => {
    const page = await openPage(context, made.file);
    expect(await page.locator('.hero.advisory h1').textContent()).toContain('Conforms with advisories on 1 rule');
    expect(await page.locator('#advisories').innerText()).toMatch(
      /do not fail the run[^]*BATTLE-04[^]*multiply it by 64/,
    );
    expect(await topOf(page, '#advisories .again')).toBeLessThan(page.viewportSize().height);
    expect(made.read('summary.md')).toMatch(/Advisories[^]*multiply it by 64/);
  });
});

describe('a crash', () => {
  const adapter = [process.execPath, fileURLToPath(new URL('crashing-adapter.js', import.meta.url))];
  const made = pageOf(1, ['check', '--chapter', 'plan,strength', '--no-golden'], ['--', ...adapter]);
  const TRACEBACK = /Error: no such wave\n +at /g;

  test('is one thing to fix, with its traceback, and fails no rule that never ran', async (context) => {
    const page = await openPage(context, made.file);
    expect(await page.locator('#fix-first li').count()).toBe(1);
    for (const text of [await page.locator('.advice').first().innerText(), made.text]) {
      expect(text.match(TRACEBACK)).toHaveLength(1);
      expect(text).toMatch(/An error left plan\.waves unanswered[^]*later cases never ran/);
      expect(text).not.toContain('explains');
    }
    const { rules, cases } = JSON.parse(made.read('results.json'));
    const tried = new Set(
      cases.filter(({ verdict, notRun }) => verdict === 'errored' && !notRun).map(({ rule }) => rule),
    );
    expect(rules.filter(({ verdict }) => verdict === 'failed').map(({ id }) => id)).toEqual([...tried]);
    expect(tried).not.toContain('PLAN-09');
  });

  test('comes after a line for each chapter, unless every rule is asked for', async () => {
    expect(made.text.split('\n').indexOf('Failures')).toBeLessThan(8);
    expect(made.text).toMatch(/^The wave plan +\d+ failed \(PLAN-01, /);
    const { stdout } = await oracle(['check', '--chapter', 'plan,strength', '--no-golden', '--verbose']);
    expect(stdout).toMatch(/passed +STRENGTH-08 +documented/);
  });
});

describe('a fuzz', () => {
  const made = pageOf(
    1,
    ['fuzz', '--operation', 'level.generate', '--cases', '10'],
    misreading('multiplier-applied-twice'),
  );

  test('shows its smallest input above the pictures, and both replies where they differ', async (context) => {
    const page = await openPage(context, made.file, { hash: '#PLAN-09' });
    expect(await page.locator('#PLAN-09 .request').first().innerText()).toMatch(/smallest input[^]*"level":1,/);
    expect(await topOf(page, '#PLAN-09 .request')).toBeLessThan(await topOf(page, '#PLAN-09 .level'));
    const marked = (side) => page.locator(`#PLAN-09 .replies .${side} mark`).first().textContent();
    expect([await marked('expected'), await marked('actual')]).toEqual([
      expect.stringMatching(/^687,/),
      expect.stringMatching(/^1718,/),
    ]);
  });
});

test('every missing operation has a link to its rules, and the core ones come first', async (context) => {
  const missing = ['rng.raw', ...CORE_OPERATIONS.filter((op) => op !== 'plan.waves')];
  const { path } = await reportOn(missing.map((operation) => caseOf('unsupported', { operation })));
  const page = await openPage(context, path('index.html'));
  expect(await page.locator('#implement-next a').allInnerTexts()).toEqual([...missing.slice(1), '1 optional probe']);
  await page.locator('#implement-next').getByText('battle.run').click();
  expect(await page.locator(':target').innerText()).toMatch(/battle\.run[^]*Plays a level[^]*Takes level/);
  expect(await page.locator('#operations a[href="#PLAN-09"]').count()).toBe(missing.length);
});

test('a passing audit has a line for each distribution, which opens to observed against expected', async (context) => {
  const bins = [
    { label: 'none', observed: 0.75, expected: 0.8, trials: 4 },
    { label: 'a leader', observed: 0.3, expected: 0.2, trials: 50 },
  ];
  const tested = (rule) => caseOf('passed', { rule, kind: 'audit', distribution: { samples: 1400, bins } });
  const { path } = await reportOn([tested('ROSTER-09'), tested('ROW-12')], { command: 'audit' });
  const page = await openPage(context, path('index.html'));
  const lines = page.locator('#distributions div summary');
  expect(await lines.allTextContents()).toEqual(
    ['ROSTER-09', 'ROW-12'].map((id) => `✓${id} A case 1400 samples · a leader30.0% expected 20.0%`),
  );
  await lines.first().click();
  const row = page.locator('#distributions [open] li').last();
  const [observed, expected] = await Promise.all(
    ['i', 'span'].map((tag) => row.locator(`.spending ${tag}`).boundingBox()),
  );
  expect(observed.width / expected.width).toBeCloseTo(1.5, 1);
});

test('every distribution of a whole check has its line, with an outcome that can happen', async (context) => {
  const bins = [0, 0.5].map((share) => ({ label: `one in ${1 / share}`, observed: share, expected: share, trials: 9 }));
  const cases = Array.from({ length: 150 }, (_, index) =>
    caseOf('passed', { id: `poll.${index}`, kind: 'audit', distribution: { samples: 9, bins } }),
  );
  const page = await openPage(context, (await reportOn(cases)).path('index.html'));
  const lines = await page.locator('#distributions details > summary').allTextContents();
  expect(lines).toEqual(Array(150).fill(expect.stringContaining('one in 2')));
  expect(auditText(resultsOn(cases)).join()).not.toContain('one in Infinity');
});

test('a fuzz of many operations lists those that went wrong, and the rest when asked', () => {
  const passed = OPERATION_NAMES.map((operation) => caseOf('passed', { id: operation, operation, inputs: 2 }));
  const results = resultsOn([...passed, caseOf('failed', { operation: 'plan.waves', inputs: 1 })], { command: 'fuzz' });
  const others = OPERATION_NAMES.length - 1;
  expect(fuzzText(results).slice(1, 3).join()).toMatch(
    new RegExp(`^  plan.waves +2 +1 .*,  ${others} operations +${2 * others} +- `),
  );
  expect(fuzzText(results, { verbose: true }).join()).toContain('  rng.raw ');
});

test('an input that was never shrunk is not called the smallest', async () => {
  const exchange = { op: 'plan.waves', input: { level: 77 }, expected: {}, actual: {} };
  const pageWith = async (inputs) =>
    (await reportOn([caseOf('failed', { kind: 'fuzz', inputs, exchange })], { command: 'fuzz' })).read('index.html');
  expect([await pageWith(1), await pageWith(0)].map((html) => html.includes('smallest input'))).toEqual([true, false]);
});
