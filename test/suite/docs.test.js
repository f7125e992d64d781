import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandsPage } from '../../dist/scripts/commands-page.js';
import { glossaryPage } from '../../dist/scripts/glossary-page.js';
import { operationsPage } from '../../dist/scripts/operations-page.js';
import { ruleIdModule } from '../../dist/scripts/rule-ids.js';
import { stepsPage } from '../../dist/scripts/steps-page.js';
import { ROOT } from '../support/cli.js';
import { MANUAL, readPage } from '../support/manual.js';

test('the pages that are drawn from the code are up to date (npm run docs rewrites them)', async () => {
  expect(readPage('docs/operations.md')).toBe(operationsPage());
  expect(readPage('docs/commands.md')).toBe(await commandsPage());
  expect(readPage('docs/steps.md')).toBe(stepsPage());
  expect(readPage('docs/glossary.md')).toBe(glossaryPage());
  expect(readPage('engine/rule-id.ts')).toBe(ruleIdModule());
});

const READMES = ['README.md', 'README.zh-CN.md'];

test.each(READMES)('%s lists every page', (readme) => {
  expect(MANUAL.filter((page) => !readPage(readme).includes(`(${page})`))).toEqual([]);
});

test('the Chinese README has every command of the English one', () => {
  const [english, chinese] = READMES.map((readme) =>
    [...readPage(readme).matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(([, block]) =>
      block.replace(/ +#.*/g, '').split('\n'),
    ),
  );
  expect(chinese).toEqual(expect.arrayContaining(english));
});

test.each([...READMES, ...MANUAL])('every link in %s leads to a file and a heading', (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return (
      anchor !== undefined &&
      !readPage(target)
        .match(/(?<=^#+ ).*/gm)
        .map(slug)
        .includes(anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
