import widthOf from 'fast-string-width';
import { expect, test } from 'vitest';
import { oracle } from '../support/cli.js';

const text = async (...args) => (await oracle(['rules', ...args])).stdout;
const json = async (...args) => JSON.parse(await text(...args, '--json'));
const found = async (...args) => (await json(...args)).map(({ id }) => id);

test('a rule is shown with its source and its symbols', async () => {
  const shown = await text('clock-03');
  expect(shown).toContain('06-timing-and-completion, section "The deadline can move forward", revision a3bd049');
  for (const symbol of ['H', 'T', 'D', 't']) expect(shown).toMatch(new RegExp(`^  ${symbol}  +\\w`, 'm'));
  expect(await text('PLAN-13')).toMatch(/Rests on\n {2}Our choice\./);
});

test('a rule is shown with the values that its scenarios are worked out from', async () => {
  const shown = await text('HEALTH-06.placement');
  expect(shown).toContain('Wizard Zombie (dark_wizard): Hitpoints 700, HelmHitpoints 0');
  expect(shown).toContain('the wizard 2 × 700');
  expect(await text('KING-07')).toContain('(dark_king): Hitpoints 1000, HelmHitpoints 0, CanSpawnPlantFood true');
  expect(await text('ROSTER-08')).toMatch(/\(egypt\).*: mummy \(100, 1000\), camel_onehump/);
  expect(await text('PORTAL-10')).toContain('before the shuffle: ra, explorer, explorer, pharaoh');
});

test('in JSON every rule has a source, and a documented one its citations', async () => {
  const rules = await json();
  expect(rules.filter(({ source }) => !/^\S.*\.$/.test(source))).toEqual([]);
  expect(rules.find(({ id }) => id === 'PLAN-03').citations).toEqual([
    {
      chapter: '01-before-the-first-zombie',
      section: 'How many waves?',
      revision: 'a3bd049',
      url: 'https://github.com/pvzwiki/pvz2-endless/blob/a3bd049/src/content/en/01-before-the-first-zombie.mdx',
    },
  ]);
});

test.each([
  [['kings', 'rows'], 'KING-01'],
  [['kings rows', '--lang', 'zh'], 'KING-01'],
  [['Dark Ages', 'gravestone'], 'SPAWN-05'],
  [['国王的行'], 'KING-01'],
  [['巨人', '能量豆', '--lang', 'zh'], 'FOOD-05'],
  [['ＫＩＮＧ－０２'], 'KING-02'],
  [['row', '--chapter', '恐龙'], 'DINO-04'],
])('%j finds %s first', async (args, id) => {
  expect((await found(...args))[0]).toBe(id);
});

test('several IDs show those rules, and words that match nothing are refused', async () => {
  expect(await found('KING-01,KING-02', 'win-05')).toEqual(['KING-01', 'KING-02', 'WIN-05']);
  expect(await oracle(['rules', 'xyzzy'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no rule matches "xyzzy"'),
  });
});

test('a word of the glossary is explained when it is asked for, in either language', async () => {
  expect(await text('Misreadings')).toMatch(/^misreading +A known wrong reading/);
  expect(await text('误读', '--lang', 'zh')).toMatch(/^误读（misreading） +对规则的/);
  expect((await json('--glossary', 'T')).map(({ term }) => term)).toEqual(['`T`']);
  expect((await json('--glossary')).map(({ term }) => term)).toEqual(expect.arrayContaining(['advisory', 'tape']));
});

test('Chinese keeps the IDs and grades in JSON, lines its columns up, and says who translated it', async () => {
  expect(await json('KING-01', '--lang', 'zh')).toMatchObject([
    { id: 'KING-01', grade: 'documented', title: '国王排除自己所在的行' },
  ]);
  const shown = await text('--glossary', '--lang', 'zh');
  const ownWords = shown.split('\n\n')[2].split('\n').slice(1);
  expect(new Set(ownWords.map((line) => widthOf(/^ {2}.*? {2,}/.exec(line)[0]))).size).toBe(1);
  expect(shown).toContain('model-translated');
  expect(await text('KING-01')).not.toMatch(/model-translated/);
});
