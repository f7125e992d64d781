import { expect, test } from 'vitest';
import { followPage, MANUAL, pagesWithCommands, readPage } from '../support/manual.js';

test.for(pagesWithCommands())('the quick commands of %s do what it shows', async (page, context) => {
  await followPage(page, context);
});

test('every script of npm that the manual names exists', () => {
  const named = ['README.md', ...MANUAL].flatMap((page) => readPage(page).match(/(?<=npm run )[\w:]+/g) ?? []);
  expect(named).toContain('docs');
  expect(Object.keys(JSON.parse(readPage('package.json')).scripts)).toEqual(expect.arrayContaining(named));
});
