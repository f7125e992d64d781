import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, scratchFolder } from '../support/cli.js';
import { englishIn } from '../support/language.js';

const odds = (world, ...args) => oracle(['odds', '--world', world, '--samples', '300', ...args]);
const textOf = async (...args) => (await odds(...args)).stdout;
const jsonOf = async (...args) => JSON.parse(await textOf(...args, '--json'));
const DEAR_KING = ['--game-data', '{"zombies":{"dark_king":{"WavePointCost":1500}}}'];

test('by default the margin is under one percentage point, and the JSON has IDs in either language', async () => {
  const { stdout } = await oracle(['odds', '--world', '神秘埃及', '--level', '1', '--json', '--lang', 'zh']);
  const answer = JSON.parse(stdout);
  expect(answer).toMatchObject({ format: 'pvz2-oracle-odds', version: 1, world: 'egypt', level: 1, samples: 20_000 });
  expect(answer.margin).toBeLessThan(0.01);
  expect(answer.zombies[0]).toMatchObject({ type: 'mummy', chance: 1, status: 'seen' });
  expect(stdout).not.toMatch(/\p{Script=Han}/u);
});

test('a seed gives the same sample again, and another seed another', async () => {
  const chances = async (seed) => (await jsonOf('dark', '--level', '9', '--seed', seed)).zombies.map((z) => z.chance);
  expect(await chances('7')).toEqual(await chances('7'));
  expect(await chances('7')).not.toEqual(await chances('8'));
});

test('a range says where a type can first appear, and under which rule', async () => {
  const text = await textOf('Ancient Egypt', '--level', '1-12', '--zombie', 'gargantuar');
  expect(text).toContain('(egypt_gargantuar_danger) can first appear at level 4: it comes as a leader (ROSTER-10).');
  // The final budget is 1375 at level 9 and 1737 at level 11, and it costs 1500.
  expect(text).toContain('From level 11, also: a wave buys it (ROSTER-04)');
  expect(text).toMatch(/\n +3 +impossible/);
  const { debuts, bossLevels } = await jsonOf('dark', '--level', '49..52', '--zombie', '巨人');
  expect(bossLevels).toEqual([50]);
  expect(debuts[0].ways.at(-1)).toEqual({ cause: 'high-cost', rules: ['ROSTER-02'], level: 51 });
});

test("another world's type is impossible", async () => {
  expect(await textOf('egypt', '--level', '9', '--zombie', 'Zombie King')).toContain(
    "Zombie King (dark_king) is impossible: it is not among this world's types (DATA-01).",
  );
});

test('a mod stands beside the bundled game, with its edit and the rule behind the change', async () => {
  const text = await textOf('dark', '--level', '54', ...DEAR_KING);
  expect(text).toMatch(/Zombie King \(dark_king\) +WavePointCost +800 → 1500/);
  expect(text).toMatch(/Zombie King \(dark_king\): [34]\d\.\d% → [56]\d\.\d%, through ROSTER-02\n/);
  expect(await textOf('egypt', '--level', '4', ...DEAR_KING)).toContain('The mod edits nothing');
});

test('over a range, each rule through which a mod acts is named', async () => {
  const text = await textOf('dark', '--level', '8-52', '--zombie', 'king', ...DEAR_KING);
  // Early waves can no longer pay for him, and late levels take him as their high-cost type.
  expect(text).toMatch(/of levels 8–\d+, such as [89]: .*, through ROSTER-06/);
  expect(text).toMatch(/2 of levels 51–52, such as 5[12]: .*, through ROSTER-02/);
});

test('a followed type whose number alone changes has that change and its rule', async () => {
  const heavy = ['--game-data', '{"zombies":{"dark_king":{"Weight":40000}}}'];
  expect(await textOf('dark', '--level', '14', '--zombie', 'king', ...heavy)).toMatch(
    /\(dark_king\): expected 0\.\d\d → 1\.\d\d in a level, through ROSTER-04/,
  );
});

test('a range that starts late says that its first levels may not be the first', async () => {
  const note = 'The levels before this range were not looked at.';
  expect(await textOf('dark', '--level', '20-22')).toContain(note);
  expect(await textOf('dark', '--level', '20-22', '--zombie', 'king')).toContain(note);
  expect(await textOf('dark', '--level', '1-2')).not.toContain(note);
});

test('a wave without the flag zombie is not called "never seen", which means that no rule forbids it', async () => {
  expect(await textOf('dark', '--level', '54')).not.toContain('never seen');
});

test('a mod may have other waves, types and Boss levels than the bundled game', async () => {
  const own = '{"zombies":{"yeti":{}},"worlds":{"dark":{"pool":["yeti"]}}}';
  const mod = ['--game-data', own, '--settings', '{"BossInterval":7,"MinWaveCount":2}'];
  const { levels, bossLevels } = await jsonOf('dark', '--level', '4-7', '--zombie', 'yeti', ...mod);
  expect([bossLevels, levels[1].bundled]).toEqual([[7], null]);
  expect([levels[0].bundled.zombies[0].status, levels[0].zombies[0].chance]).toEqual(['impossible', 1]);
  for (const level of ['4', '5', '4-7', '5-5', '7-8'])
    for (const zombie of [[], ['--zombie', 'yeti'], ['--zombie', 'king']]) {
      const { exitCode, stdout } = await odds('dark', '--level', level, ...zombie, ...mod);
      expect(exitCode).toBe(0);
      expect(stdout).not.toMatch(/undefined|NaN|null/);
    }
});

test.each([
  ['eighties', '--level', '3'],
  ['modern', '--level', '9'],
  ['dino', '--level', '1-4', '--settings', '{"MinWaveCount":3}'],
  ['dark', '--level', '54', '--zombie', '国王', ...DEAR_KING],
  ['egypt', '--level', '2-11', '--zombie', '巨人'],
])('the odds of %s %s %s are all in Chinese, as text and as a page', async (...args) => {
  const file = join(scratchFolder(), 'odds.html');
  const text = await textOf(...args, '--lang', 'zh', '--html', file);
  const page = readFileSync(file, 'utf8');
  expect(page).toContain('<html lang="zh-CN">');
  for (const shown of [text, page.match(/<main.*<\/main>/s)[0].replace(/<.*?>|&\w+;/g, ' ')])
    expect(englishIn(shown.replace(/`.*?`|Boss|MinWaveCount|WavePointCost/g, ''))).toEqual([]);
});

test("a page draws the chances, and a mod's IDs stay text", async () => {
  const file = join(scratchFolder(), 'odds.html');
  const id = '<img src=x>\u001b[31m';
  const mod = JSON.stringify({ zombies: { [id]: {} }, worlds: { dark: { pool: [id] } } });
  const text = await textOf('dark', '--level', '1-3', '--zombie', id, '--game-data', mod, '--html', file);
  const page = readFileSync(file, 'utf8');
  expect(text + page).not.toContain('\u001b');
  expect(page).not.toContain('<img');
  // The mod is at 100% at the top, and the bundled game at 0%.
  expect(page).toMatch(/<path d="M76,14L386,14L696,14"><\/path><path class="bundled" d="M76,220L/);
});

test.each([
  [['--level', '55'], 'level 55 is a Boss level'],
  [['--level', '9-3'], 'a rising range'],
  [['--level', '1-150'], 'a level from 1 to 149'],
  [[], 'give --level, or --zombie'],
  [['--level', '9', '--zombie', 'peasant'], 'fits more than one zombie type: Peasant Zombie (dark), Conehead Peasant'],
  [['--level', '9', '--zombie', 'Jestre Zombie'], 'did you mean "dark_juggler"?'],
  [['--level', '1-149', '--samples', '1000000'], '--samples is past the limit for these levels'],
  [['--level', '9', '--settings', '{"StartingPoints":1000000,"ZombieTypeCount":0}'], 'more than 10000 zombies'],
])('%j is refused', async (args, cause) => {
  const { exitCode, stdout, stderr } = await odds('dark', ...args);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(stderr).toContain(cause);
});
