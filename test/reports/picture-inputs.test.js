import { describe, expect, test } from 'vitest';
import { levelRequest } from '../../dist/cli/options/level.js';
import { depict, depictBattle } from '../../dist/cli/report/depict.js';
import { call } from '../../dist/protocol/oracle.js';
import { picturePage } from '../../dist/reports/page/picture-page.js';
import { ENGLISH } from '../../dist/reports/pictures/words.js';
import { EVERY_SHAPE, LEVEL } from './every-shape.js';
import { cellUnder, openPicture, PHONE, scrollsSideways, seek, STREAMS, textOf } from './pictures.js';

describe('a play log', () => {
  const [first, second] = ['@Zombie@109', 7];
  const events = [
    { event: 'wave-started', time: 12, wave: 1 },
    { event: 'created', time: 12, zombie: first, type: 'dark', row: 2 },
    { event: 'created', time: 12, zombie: second },
    { event: 'died', time: 19, zombie: first },
    { event: 'created', time: 20, zombie: first, type: 'dark_king', row: 4, x: 700 },
    { event: 'constructor' },
    { event: 'wave-started', time: 30, wave: 2 },
  ].map((event, index) => ({ ...event, line: 100 + index }));

  test('shows only what is known, and opens at its mark', async (context) => {
    const sentence = 'No rule lets <b>this</b> King come here.';
    const page = await openPicture(context, depictBattle({ battle: { events }, mark: { event: 4, sentence } }), PHONE);
    expect(await textOf(page, 'output')).toBe('20.00 s');
    expect(await textOf(page, '.events .mark-line')).toContain(sentence);
    expect(await textOf(page, '.events .marked')).toContain('@Zombie@109 Zombie King arrives in row 4 line 104');
    expect(await cellUnder(page, '.king.marked')).toEqual([4, 7]);
    expect(await page.locator('.marked-time').getAttribute('d')).toBe('M666.7,0v100');
    expect(await textOf(page, '.readings')).toBe('Wave 1');
    expect(await page.locator('.health, .threshold, .deadline').count()).toBe(0);

    await seek(page, 15);
    expect(await page.locator('.lawn .token, .roll .marked').count()).toBe(0);
    expect(await page.locator('.lawn .count').allInnerTexts()).toEqual(['0', '0', '1', '0', '0']);
    expect(await page.locator('.roll > :visible').allTextContents()).toEqual([
      'Row 2 1@Zombie@109 Peasant Zombie (dark)',
      'Row unknown 17 ',
    ]);
    await page.getByRole('button', { name: 'Go to 20.00 s' }).click();
    expect(await textOf(page, 'output')).toBe('20.00 s');
  });

  test('may lack any one field or kind', async (context) => {
    const whole = call('battle.run', { ...EVERY_SHAPE, tickRate: 10, streams: STREAMS }).events;
    const logs = [
      ...[...new Set(whole.flatMap(Object.keys))]
        .slice(1)
        .map((name) => whole.map((event) => ({ ...event, [name]: undefined }))),
      ...[...new Set(whole.map(({ event }) => event))].map((kind) => whole.filter(({ event }) => event !== kind)),
      [],
    ];
    for (const events of logs) {
      const [, figure] = picturePage(depictBattle({ battle: { events }, level: LEVEL })).match(
        /<figure(.*)<\/figure>/s,
      );
      expect(figure).not.toMatch(/undefined|NaN|Infinity/);
    }
    const page = await openPicture(context, depictBattle({ battle: { events: [] } }));
    expect(await textOf(page, '.ending')).toBe('The log ends at 0.00 s.');
  });

  test('keeps its mark and its last event, however long it is', async (context) => {
    const long = Array.from({ length: 9000 }, (_, time) => ({ event: 'requested', time }));
    const battle = { events: [...long, { event: 'won', time: 9000 }] };
    const page = await openPicture(context, depictBattle({ battle, mark: { event: 7000, sentence: 'Too soon.' } }));
    expect(await textOf(page, '.events .marked:visible')).toContain('7000.00');
    await page.getByRole('slider').press('End');
    expect(await textOf(page, '.events')).toContain('the level is won');
  });
});

test('every word comes from the table, every name through nameOf, and wide ones fit', async (context) => {
  const widen = (phrase) => phrase.replace(/(\{\w+\})|[a-z]+/gi, (_, place) => place ?? '僵尸');
  const words = JSON.parse(JSON.stringify(ENGLISH), (_, value) => (typeof value === 'string' ? widen(value) : value));
  const wording = { words, nameOf: () => '路障僵尸' };
  const requests = {
    'battle.run': { ...EVERY_SHAPE, tickRate: 10, streams: STREAMS },
    'level.generate': levelRequest({ world: 'modern', level: 149, seed: 7 }),
  };
  for (const [op, input] of Object.entries(requests)) {
    const page = await openPicture(
      context,
      depict({ op, input, expected: call(op, input) }, 'expected', undefined, wording),
      PHONE,
    );
    const text = await page
      .locator('figure')
      .evaluate(
        (figure) =>
          `${figure.textContent} ${[...(figure.querySelector('template')?.content.children ?? [])].map((each) => each.textContent).join(' ')}`,
      );
    // What is left are the names of streams, the letter in a portal's ID, and each type's ID beside its name.
    const left = text.replace(/\(\w+\)/g, '').match(/[a-z_]+/gi) ?? [];
    expect(left.filter((word) => !['wave', 'global', 'library', 'p'].includes(word))).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
  }
});
