import { marked } from 'marked';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { caseOf, filesIn, reportOn } from './runs.js';

const MARKUP = '</script></code><blink id=x> ]]> <!-- &amp; a|b `c` *d* _e_ [f](g) www.h.invalid \\ "\' 僵尸';
const HOSTILE = `${MARKUP} \u001b[31m\u0000\u202e\uffff\ud800\n# end`;
const UNSAFE = /(?![\n\t])[\p{Cc}\u202e\uffff]/u;
const ADAPTER = [
  process.execPath,
  fileURLToPath(new URL('hostile-adapter.js', import.meta.url)),
  JSON.stringify(HOSTILE),
];

/** Each format is read by a parser that is not ours. `times` is how often the markup must come through as it was. */
async function expectOnlyText(context, { path, read }, times) {
  const occurrences = (text) => text.split(MARKUP).length - 1;
  for (const name of ['index.html', 'junit.xml', 'summary.md']) expect(read(name), name).not.toMatch(UNSAFE);

  const page = await openPage(context, path('index.html'));
  expect(await page.locator('blink').count()).toBe(0);
  expect(await page.locator('script').count()).toBe(1);
  expect(occurrences(await page.locator('main').textContent())).toBeGreaterThanOrEqual(times.page);

  const xml = await page.evaluate((source) => {
    const parsed = new globalThis.DOMParser().parseFromString(source, 'text/xml');
    return { errors: parsed.querySelectorAll('parsererror, blink').length, text: parsed.documentElement.textContent };
  }, read('junit.xml'));
  expect(xml.errors).toBe(0);
  expect(occurrences(xml.text)).toBeGreaterThanOrEqual(times.xml);

  writeFileSync(path('summary.html'), `<meta charset="utf-8">${marked.parse(read('summary.md'))}`);
  const summary = await openPage(context, path('summary.html'));
  expect(await summary.locator('blink, a, em, h1, code *').count()).toBe(0);
  expect(occurrences(await summary.locator('body').textContent())).toBeGreaterThanOrEqual(times.summary);
}

test("an adapter's name, errors, noise and answers stay text in every format", async (context) => {
  const folder = scratchFolder();
  const { exitCode, stdout } = await oracle([
    'check',
    '--rule',
    'PLAN-09,ROSTER-01,STRENGTH-01,FOOD-01',
    '--no-golden',
    '--report',
    folder,
    '--',
    ...ADAPTER,
  ]);
  expect(exitCode).toBe(1);
  expect(stdout).not.toMatch(UNSAFE);
  const files = filesIn(folder);
  expect(JSON.parse(files.read('results.json')).subject.name).toContain(MARKUP);
  await expectOnlyText(context, files, { page: 1, xml: 1, summary: 1 });

  const cucumber = await openPage(context, files.path('cucumber.html'));
  await cucumber.getByText('features/generation/plan.feature').first().waitFor();
  expect(await cucumber.locator('blink').count()).toBe(0);
});

test('so does every other field that someone else can fill', async (context) => {
  const fields = ['id', 'title', 'file', 'expected', 'actual', 'message', 'stderr', 'again'];
  const result = caseOf('failed', {
    ...Object.fromEntries(fields.map((field) => [field, HOSTILE])),
    divergence: { path: [], where: HOSTILE, aspect: 'plan', context: { expected: [HOSTILE], actual: [HOSTILE] } },
    distribution: { samples: 1, bins: [{ label: HOSTILE, observed: 1, expected: 0 }] },
  });
  await expectOnlyText(context, await reportOn([result], { notes: [HOSTILE] }), { page: 13, xml: 6, summary: 6 });
});
