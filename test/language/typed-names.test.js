import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readOwnRules } from '../../dist/harness/features/own-rules.js';
import { oracle, scratchFolder } from '../support/cli.js';

function saved(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}
const withData = (data, ...args) => oracle([...args, '--game-data', JSON.stringify(data)]);
const DARK = ['--world', 'dark', '--level', '54'];

test('game data by name is the same as by ID', async () => {
  const mod = (world, family, king, jester) => ({
    worlds: { [world]: { basic: jester, pool: [king] } },
    portalFamilies: { [family]: [jester] },
    zombies: { [king]: { WavePointCost: 1500 } },
  });
  const byId = await withData(mod('dark', 'west', 'dark_king', 'dark_juggler'), 'catalog');
  for (const names of [
    ['Dark Ages', 'WILD WEST', 'Zombie King', 'jester zombie'],
    ['黑暗时代', '狂野西部', '国王僵尸', '小丑僵尸'],
  ])
    expect(await withData(mod(...names), 'catalog')).toMatchObject({ stdout: byId.stdout, stderr: '' });
});

test('a part of a name is a key where there is a world, and is otherwise suggested', async () => {
  const cost = (key) => ({ zombies: { [key]: { WavePointCost: 1500 } } });
  const byId = await withData(cost('dark_king'), 'generate', ...DARK);
  expect(await withData(cost('king'), 'generate', ...DARK)).toMatchObject({
    stdout: byId.stdout,
    stderr: 'note: "king" is read as Zombie King (dark_king)',
  });
  expect((await withData(cost('king'), 'catalog')).stderr).toContain('did you mean "dark_king"?');
  expect((await oracle(['call', 'data.zombie', '{"type":"king"}'])).stderr).toContain('did you mean "dark_king"?');
});

test.each(['imp', 'king', 'King'])("a mod's own type %s, in its pool, stays its own", async (id) => {
  const { stdout } = await withData(
    { zombies: { [id]: {} }, worlds: { dark: { pool: [id] } } },
    'generate',
    ...DARK,
    '--json',
  );
  expect(JSON.parse(stdout).types).toEqual(['dark', id]);
});

test.each([
  [{ zombies: { dark_king: {}, 国王僵尸: {} } }, '"国王僵尸" is a second entry for dark_king'],
  [{ worlds: { dark: { pool: ['peasant'] } } }, '"peasant" fits more than one zombie type: Peasant Zombie (dark)'],
])('%j is refused', async (data, cause) => {
  expect(await withData(data, 'catalog')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
});

test('a name that was saved as GBK is refused, and does not become a new type', async () => {
  const file = saved('mod.json', '');
  writeFileSync(file, '{"zombies": {"\xb9\xfa\xcd\xf5": {"WavePointCost": 1500}}}', 'latin1');
  const { exitCode, stderr } = await oracle(['catalog', '--game-data', file]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('save the file as UTF-8')]);
});

const LEVEL = {
  world: 'Dark Ages',
  waves: [{ zombies: ['农夫僵尸', 'jester', 'Jester Zombie'].map((type) => ({ type })) }],
};

test('a level and a script may call types by name, but an audit takes no part of one for an ID', async () => {
  const level = saved('level.json', LEVEL);
  const script = saved('script.json', [{ wave: 1, after: 1, zombie: '小丑', kill: true }]);
  const { stdout, stderr } = await oracle(['battle', level, '--script', script, '--json']);
  const { events } = JSON.parse(stdout);
  expect(events.filter(({ event }) => event === 'created').map(({ type }) => type)).toEqual([
    'dark',
    'dark_juggler',
    'dark_juggler',
    'dark_flag',
  ]);
  expect(events.filter(({ cause }) => cause === 'script').map(({ zombie }) => zombie)).toEqual(['1.2', '1.3']);
  expect(stderr).not.toContain('skipped');
  expect((await oracle(['audit', level])).stderr).toContain(
    'unknown zombie type "jester"; did you mean "dark_juggler"?',
  );
});

test.each([
  ['{"at": 1, "zombie": "king", "kill": true}', 'line 3: no wave of this level has a Zombie King (dark_king)'],
  ['{"at": -1, "tap": true}', 'line 3: script[1].at must be'],
  ['{"at": 1, "zombie": "jester", "kill": true}', 'line 3: skipped'],
])('after an entry for two zombies, %s is still placed on its line', async (entry, message) => {
  const script = saved('script.json', `[\n{"at": 13, "zombie": "jester", "damage": 1},\n${entry}]`);
  const { stderr } = await oracle(['battle', saved('level.json', LEVEL), '--script', script]);
  expect(stderr.split(message)).toHaveLength(2);
});

const FEATURE = `# language: zh-CN
功能：名字
  场景大纲：国王
    假如 a mod gives <僵尸> the WavePointCost 1500
    而且 a mod adds the type 雪人
    而且 a mod makes the family Wild West Zombie King and “Ra”
    而且 any seed
    当 Dark Ages level 54 is generated
    那么 the types include "imp"

    例子：
      | 说明 | 僵尸 |
      | 巨人 | 国王 |
`;

test("a team's steps take names, and their keywords, placeholders, row titles and own types stay", () => {
  const [{ scenarios }] = readOwnRules([saved('names.feature', FEATURE)]);
  expect(scenarios[0].id).toBe('OWN-names.国王.巨人');
  const lines = scenarios[0].gherkin.split('\n').map((line) => line.trim());
  expect([...lines.slice(3, 9), lines[12]]).toEqual([
    '假如 a mod gives <僵尸> the WavePointCost 1500',
    '而且 a mod adds the type 雪人',
    '而且 a mod makes the family west dark_king and ra',
    '而且 any seed',
    '当 dark level 54 is generated',
    '那么 the types include dark_imp_dragon',
    '| 巨人 | dark_king |',
  ]);
  expect(() => readOwnRules([saved('names.feature', FEATURE.replace('"imp"', '农夫'))])).toThrow(
    /names\.feature:9: "农夫" fits more than one zombie type/,
  );
});
