import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { levelRequest } from '../../dist/cli/options/level.js';
import { depict } from '../../dist/cli/report/depict.js';
import { misreadingSubject } from '../../dist/harness/diagnose/subjects.js';
import { bundledCases } from '../../dist/harness/golden/bundled.js';
import { judgeAnswer } from '../../dist/harness/judge/judge.js';
import { nameOf } from '../../dist/language/names.js';
import { call } from '../../dist/protocol/oracle.js';
import { htmlDocument } from '../../dist/reports/page/document.js';
import { Picture } from '../../dist/reports/pictures/picture.js';
import { openPage } from '../support/browser.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { EVERY_SHAPE } from './every-shape.js';
import { boxesOf, openHtml, PHONE, scrollsSideways, STREAMS, textOf } from './pictures.js';
import { caseOf, reportOn } from './runs.js';

const input = { ...EVERY_SHAPE, tickRate: 10, streams: STREAMS };
const expected = call('battle.run', input);
const indexOf = (kind) => expected.events.findIndex(({ event }) => event === kind);
const withEvents = (events) => ({ ...expected, events });

const divergenceAt = (place) => ({
  path: [],
  where: 'here',
  aspect: 'timing',
  context: { expected: [], actual: [] },
  ...place,
});

/** The picture without the report around it, which is slow to open. */
function openDivergence(context, sides, place) {
  const exchange = { op: 'battle.run', input, expected, ...sides };
  const [depicted, actual] = ['expected', 'actual'].map((side) => depict(exchange, side, divergenceAt(place)));
  return openHtml(context, htmlDocument('', Picture({ depicted, actual })));
}

test('a queue that differs is pointed at, and on a phone both lawns are on screen', async (context) => {
  const index = indexOf('portal-shuffled');
  const { queue, time } = expected.events[index];
  const actual = withEvents(expected.events.with(index, { ...expected.events[index], queue: queue.slice(1) }));
  const divergence = divergenceAt({ path: ['events', index, 'queue'] });
  const exchange = { op: 'battle.run', input, expected, actual };
  const { path } = await reportOn([caseOf('failed', { kind: 'fuzz', divergence, exchange })], { command: 'fuzz' });
  const page = await openPage(context, path('index.html'), { hash: '#PLAN-09', ...PHONE });
  expect(await page.locator('.marked-moment .differs').allInnerTexts()).toEqual(
    [queue, queue.slice(1)].map((types) => `queue: ${JSON.stringify(types)}`),
  );
  expect(await page.locator('.lawn .marked').allTextContents()).toEqual(['p1', 'p1']);
  expect(await textOf(page, '.actual .roll')).toContain(
    `to come: ${queue
      .slice(1)
      .map((type) => nameOf('type', type, 'en'))
      .join(', ')}`,
  );
  const [[line], [log]] = [await boxesOf(page, '.actual .events .marked'), await boxesOf(page, '.actual .events')];
  expect([line.top >= log.top, line.bottom <= log.bottom]).toEqual([true, true]);

  const [[slider], [, lower]] = [await boxesOf(page, '.battle input'), await boxesOf(page, '.lawn')];
  expect(lower.bottom - slider.top).toBeLessThan(PHONE.viewport.height);
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByRole('slider').press('End');
  const marks = await page.locator('.marked-time').evaluateAll((all) => all.map((path) => path.getAttribute('d')));
  expect(marks).toEqual(Array(4).fill(`M${((1000 * time) / expected.time).toFixed(1)},0v100`));
  await page.getByRole('button', { name: 'Go to' }).press('Enter');
  expect(await textOf(page, '.battle output')).toBe(`${time.toFixed(2)} s`);
});

test.for(['expected', 'actual'])('an event that the %s side lacks is marked on the other', async (lacking, context) => {
  const index = indexOf('circle-created');
  const sides = { expected, actual: expected, [lacking]: withEvents(expected.events.toSpliced(index, 1)) };
  const page = await openDivergence(context, sides, { path: ['events', index] });
  expect(await textOf(page, `.marked-moment .${lacking} p`)).toBe('This side has no such event.');
  expect(await page.locator(`.${lacking} .events .marked`).count()).toBe(0);
  expect(await textOf(page, '.events .marked')).toContain('a circle opens');
  expect(await page.locator('.mark-line:visible').count()).toBe(2);
});

/** The first golden battle in which a misreading breaks an invariant, whose finding names no event. */
async function brokenBy(misreading) {
  const subject = misreadingSubject(misreading);
  for (const trace of bundledCases().filter(({ op }) => op === 'battle.run')) {
    const { output } = await subject.call(trace.op, trace.input);
    const { divergence } = judgeAnswer(trace, { kind: 'output', output }, { require: 'documented' });
    if (divergence?.path.length === 0) return [{ ...trace, actual: output }, divergence];
  }
}

test.for([
  ['queue-without-duplicates', 'They part', /^queue: /, 'p1'],
  ['child-in-the-wave', 'They part', /^marker: /, 'p1.1'],
  ['closes-with-last-child', 'They part', /^time: /, 'p1'],
  ['jitter-up-to-thirty', 'The difference that counts', /^x: /, '8.2'],
])('the event in which %s breaks a rule is pointed at', async ([misreading, sentence, field, id], context) => {
  const page = await openDivergence(context, ...(await brokenBy(misreading)));
  expect(await textOf(page, '.marked-moment strong')).toContain(sentence);
  expect(await page.locator('.marked-moment .actual .differs').allInnerTexts()).toContainEqual(
    expect.stringMatching(field),
  );
  expect(await page.locator('.actual .lawn .marked').allTextContents()).toContain(id);
});

test("of the events that differ at a finding's moment, the one about its portal is marked", () => {
  const index = indexOf('portal-emitted');
  const { time, portal } = expected.events[index];
  const extra = { event: 'button-shown', time };
  const actual = withEvents(expected.events.toSpliced(index, 1, extra, { ...expected.events[index], deadline: 1 }));
  const { mark } = depict(
    { op: 'battle.run', input, expected, actual },
    'expected',
    divergenceAt({ time, where: `portal ${portal} (egypt)` }),
  );
  expect(mark.event).toBe(index);
});

test('two battles open at the stated moment, and play as one', async (context) => {
  const page = await openDivergence(context, { actual: call('battle.run', { ...input, script: [] }) }, { time: 15 });
  const circles = (side) => page.locator(`.${side} .lawn .circle:visible`).count();
  expect([await circles('expected'), await circles('actual')]).toEqual([1, 0]);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect
    .poll(() => page.getByRole('slider').inputValue().then(Number), { timeout: 60_000 })
    .toBeGreaterThan(15.5);
  await page.getByRole('button', { name: 'Pause' }).click();
  const cursors = await page.locator('.cursor').evaluateAll((all) => all.map((path) => path.getAttribute('transform')));
  expect([cursors.length, new Set(cursors).size]).toEqual([4, 1]);
});

test('two battles with no stated moment open at their first different event', async (context) => {
  const actual = call('battle.run', { ...input, script: [{ at: 7, tap: true }] });
  expect(await textOf(await openDivergence(context, { actual }), '.battle output')).toBe('7.00 s');
});

test('two levels show what differs in the wave where they part', async (context) => {
  const request = levelRequest({ world: 'egypt', level: 21, seed: 7 });
  const level = call('level.generate', request);
  const actual = { ...level, waves: level.waves.with(1, { ...level.waves[1], jam: 'jam_pop' }) };
  const page = await openDivergence(
    context,
    { op: 'level.generate', input: request, expected: level, actual },
    { wave: 2 },
  );
  expect(await page.locator('.parting .differs').allInnerTexts()).toEqual(['♪ Pop']);
});

test('diff draws two battles, although their files hold no request', async (context) => {
  const cwd = scratchFolder();
  for (const lifetime of ['9', '10']) {
    const { stdout } = await oracle(['battle', '--world', 'egypt', '--level', '1', '--lifetime', lifetime, '--json']);
    writeFileSync(join(cwd, lifetime), stdout);
  }
  expect((await oracle(['diff', '9', '10', '--report', '.'], { cwd })).exitCode).toBe(1);
  const page = await openPage(context, join(cwd, 'index.html'), { hash: '#BATTLE-03' });
  expect(await textOf(page, '.battle output')).toBe('21.00 s');
  expect(await page.locator('.marked-moment .differs').allInnerTexts()).toEqual(['time: 21', 'time: 22']);
  expect(await page.locator('.conventions').count()).toBe(0);
});

test.for([-1e308, 0, 1e308])('a battle whose every number is %d is drawn without an error', async (number, context) => {
  const actual = JSON.parse(JSON.stringify(expected), (_, value) => (typeof value === 'number' ? number : value));
  const page = await openDivergence(context, { actual }, { time: 15 });
  expect(await page.locator('.lawn:visible').count()).toBe(2);
});
