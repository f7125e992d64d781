import { describe, expect, test } from 'vitest';
import { overridesFrom } from '../../cli/level-options.ts';
import { readGameData, readSettings } from '../../files/game/game-data.ts';
import { readLevels } from '../../files/game/read-levels.ts';
import { oracle } from '../support/cli.js';
import { gameFile, levelFile, object, saved, spawn, zombie } from './fixtures.js';

const MUMMY = { WavePointCost: 100, Weight: 1000, Speed: 0.185, CanSpawnPlantFood: true, HitRect: { mWidth: 32 } };
const type = (id, fields) =>
  object(id, 'ZombieType', { ZombieClass: 'ZombieBasic', Properties: 'RTID(Sheet@$PropertySheets)', ...fields });
const sheet = (changes) => object('Sheet', 'ZombiePropertySheet', { ...MUMMY, ...changes });
const shared = (fields) => object('Shared', 'DangerRoomPropertySheet', fields);
const portal = (alias, ...ids) =>
  object(`GridItemZombiePortal_${alias}`, 'GridItemZombiePortalProps', {
    ZombieTypesToSpawn: ids.map((id) => ({ ZombieTypeName: id })),
  });
const file = (...objects) => saved(gameFile(...objects));
const overridesOf = (files, options) => overridesFrom({ ...options, fromFiles: { modded: readGameData(files) } });
const mummyWith = (changes) => overridesOf([file(sheet(changes)), file(type('mummy'))]).gameData?.zombies.mummy;

describe('--game-data', () => {
  test('files that say what is bundled override nothing, in either order', () => {
    const settings = shared({ MinWaveCount: '6', LeaderProbability: 0.400000006, SunLimit: 1 });
    const files = [
      file(sheet(), settings, portal('DangerRoom_Egypt', 'ra', 'explorer', 'explorer', 'pharaoh')),
      file(type('mummy')),
    ];
    expect(overridesOf(files)).toEqual({});
    expect(overridesOf(files.toReversed())).toEqual({});
  });

  test('only the changed fields are passed on', () => {
    expect(mummyWith({ WavePointCost: '50', GridExtents: { mY: 2 } })).toEqual({ WavePointCost: 50, ExtentY: 2 });
  });

  test("a removed field takes the game's default (DATA-03)", () => {
    expect(mummyWith({ Weight: undefined, HitRect: undefined })).toEqual({ Weight: 4000, HitWidth: 42 });
  });

  test('the first of two declarations counts (DATA-04)', () => {
    expect(overridesOf([file(sheet(), sheet({ Weight: 1 })), file(type('mummy'))])).toEqual({});
  });

  test("a family brings its new types along, and other modes' portals are ignored", () => {
    const sheets = file(sheet(), portal('IceAge', 'ra'), portal('DangerRoom_IceAge', 'newcomer'));
    const { gameData } = overridesOf([
      sheets,
      file(type('newcomer'), type('unused', { Properties: 'RTID(No@PropertySheets)' })),
    ]);
    expect(gameData.portalFamilies).toEqual({ iceage: ['newcomer'] });
    expect(Object.keys(gameData.zombies)).toEqual(['newcomer']);
  });

  test('a level can use a type that only the data files declare', () => {
    const { declaredType } = readGameData([file(sheet({ Hitpoints: 7 })), file(type('newcomer'))]);
    const level = saved(levelFile([['A']], [spawn('A', { Zombies: [zombie('newcomer')] })]));
    expect(readLevels(level, { declaredType })[0].extraTypes.newcomer.Hitpoints).toBe(7);
  });

  test('either file alone gives what it can, and says what it cannot', () => {
    expect(readGameData([file(shared({ MinWaveCount: 3 }))])).toMatchObject({
      settings: { MinWaveCount: 3 },
      notes: [expect.stringContaining('ZombieTypes.json')],
    });
    const alone = readGameData([file(type('mummy', { HastyOnStart: false }))]);
    expect(alone.gameData).toEqual({ zombies: { mummy: { HastyOnStart: false } } });
    expect(alone.notes).toEqual([expect.stringContaining('PropertySheets.json')]);
  });

  test.each([
    [[shared({}), type('mummy')], /line \d+: dangling reference "RTID\(Sheet@/],
    [[sheet({ WavePointCost: 0 }), type('mummy')], /line \d+: WavePointCost must be a whole number from 1/],
    [[type('mummy', { ZombieClass: '' })], /line \d+: ZombieClass is empty/],
    [[portal('DangerRoom_Dark', 'dark_wizzard')], /line \d+: unknown zombie type "dark_wizzard"/],
    [levelFile([], []).objects, /this is a level/],
  ])('a mistake is named: %#', (objects, message) => {
    expect(() => readGameData([file(...objects)])).toThrow(message);
  });
});

describe('--settings', () => {
  test('wins over the sheet, which wins over the profile where it was changed', () => {
    const modded = readGameData([file(shared({ MinWaveCount: 6, WaveAddInterval: 7, MaxWaveCount: 9 }))]);
    const settings = readSettings(saved('{"#comment": "少", "MaxWaveCount": "15", // as bundled\n}'));
    const merged = overridesFrom({ profile: 'gameplay', fromFiles: { modded, settings } }).settings;
    expect(merged).toMatchObject({ MinWaveCount: 5, WaveAddInterval: 7 });
    expect(merged).not.toHaveProperty('MaxWaveCount');
  });

  test.each([
    ['{\n"MinWaveCont": 5}', 'line 2: unknown setting "MinWaveCont"; did you mean "MinWaveCount"?'],
    ['{"LeaderProbability": 40}', 'LeaderProbability must be a number from 0 to 1, not 40'],
    ['{"objects": []}', '--game-data'],
    ['{}\n{}', 'line 2: a second JSON value'],
  ])('%j is refused', (text, message) => {
    expect(() => readSettings(saved(text))).toThrow(message);
  });
});

describe('generate', () => {
  const generate = (...args) => oracle(['generate', '--world', 'egypt', '--level', '1', ...args]);

  test('obeys a changed cost and changed settings', async () => {
    const data = ['--game-data', file(type('mummy')), '--game-data', file(sheet({ WavePointCost: 25 }))];
    const { stdout } = await generate('--format', 'json', ...data, '--settings', saved({ ZombieTypeCount: 0 }));
    expect(JSON.parse(stdout).waves[0].zombies.map((each) => each.type)).toEqual(Array(4).fill('mummy'));
  });

  test("writes the game's format, and says on stderr what is lost", async () => {
    const { stdout, stderr } = await generate('--format', 'game');
    expect(readLevels(saved(stdout))[0].level).toMatchObject({ world: 'egypt', level: 1, flagSpacing: 6 });
    expect(stderr).toContain('cannot hold the budgets');
  });

  test('refuses settings that contradict one another in one line', async () => {
    const { exitCode, stderr } = await generate('--settings', saved({ MinNextWaveHealthPercentage: 0.9 }));
    expect([exitCode, stderr]).toEqual([2, 'error: MinNextWaveHealthPercentage is above MaxNextWaveHealthPercentage']);
  });
});
