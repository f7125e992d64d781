import { describe, expect, test } from 'vitest';
import { overridesFrom } from '../../dist/cli/options/data.js';
import { readGameData } from '../../dist/files/game/game-data.js';
import { readSettings } from '../../dist/files/game/plain-data.js';
import { readLevels } from '../../dist/files/game/read-levels.js';
import { oracle } from '../support/cli.js';
import { example, gameFile, levelFile, object, saved, spawn, zombie } from './fixtures.js';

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

  test('LevelModules.json moves the line at which the game is lost', () => {
    expect(overridesOf([example('levelmodules-win-x')])).toEqual({ settings: { ZombieWinPositionX: 200 } });
  });

  test('a type without a class keeps the one that it has, and a new one is basic (DATA-08)', () => {
    const classless = ['dark_king', 'newcomer'].map((id) => type(id, { ZombieClass: undefined }));
    const { gameData, notes } = readGameData([file(sheet(), portal('DangerRoom_Dark', 'newcomer'), ...classless)]);
    expect(gameData.zombies.dark_king).not.toHaveProperty('ZombieClass');
    expect(gameData.zombies.newcomer.ZombieClass).toBe('ZombieBasic');
    expect(notes.join()).toMatch(
      /"newcomer" has no ZombieClass, so it is a basic.*"dark_king" has no ZombieClass, so it stays/,
    );
  });

  test.each([
    ['types-without-class', "another edition's file"],
    ['endless-template', 'this is an Endless template'],
  ])('%s is refused as what it is', (name, message) => {
    expect(() => readGameData([example(name)])).toThrow(message);
  });

  test('a field that is a letter away from a missing one is named', () => {
    const slipped = sheet({ WavePointCost: undefined, WavePointcost: 5 });
    const { notes } = readGameData([file(shared({ MinWaveCont: 3, SunLimit: 1 }), slipped, type('mummy'))]);
    expect(notes.map((note) => note.split(': ')[1])).toEqual([
      '"WavePointcost" of "Sheet" is not read; did you mean "WavePointCost"?',
      '"MinWaveCont" of "Shared" is not read; did you mean "MinWaveCount"?',
    ]);
  });

  test.each([
    [[shared({}), type('mummy')], /line \d+: dangling reference "RTID\(Sheet@/],
    [[sheet({ WavePointCost: 0 }), type('mummy')], /line \d+: WavePointCost must be a whole number from 1/],
    [[type('mummy', { ZombieClass: '' })], /line \d+: ZombieClass is empty/],
    [[portal('DangerRoom_Dark', 'dark_wizzard')], /line \d+: unknown zombie type "dark_wizzard"/],
    [levelFile([], []).objects, /this is a level/],
    [[object('Pea', 'PlantPropertySheet', { Cost: 1 })], /nothing is read from it: it has no DangerRoomPropertySheet/],
    [[], /nothing is read from it/],
    [[sheet()], /nothing is read from it: zombie sheets need ZombieTypes.json/],
    [[type('newcomer')], /nothing is read from it: new zombie types need PropertySheets.json/],
  ])('a mistake is named: %#', (objects, message) => {
    expect(() => readGameData([file(...objects)])).toThrow(message);
  });
});

describe('--game-data with a plain gameData object', () => {
  const KING = { zombies: { dark_king: { WavePointCost: 1500 } } };

  test.each([
    ['in a file', () => saved(KING)],
    ['written out', () => JSON.stringify(KING)],
    ['typed by hand', () => saved('\ufeff// 国王\r\n{"zombies": {"#": 0, "dark_king": {"WavePointCost": "1500",}}}')],
  ])('one cost is changed %s', (_, given) => {
    expect(readGameData([given()])).toMatchObject({ gameData: KING, notes: [] });
  });

  test("it lies over the game's files in any order, and a later one over an earlier", () => {
    const costs = (fields) => saved({ zombies: { mummy: fields } });
    const modded = file(sheet({ WavePointCost: 50, Weight: 7, Speed: 1 }), type('mummy'));
    const { gameData } = overridesOf([costs({ WavePointCost: 100, Weight: 8 }), modded, costs({ Weight: 9 })]);
    expect(gameData).toEqual({ zombies: { mummy: { Weight: 9, Speed: 1 } } });
  });

  test('a pool or a family may name a type that it adds, or that the files declare', () => {
    const plain = { worlds: { egypt: { pool: ['own', 'newcomer'] } }, portalFamilies: { dark: ['own'] } };
    const given = [saved({ ...plain, zombies: { own: {} } }), file(sheet({ Hitpoints: 7 }), type('newcomer'))];
    expect(readGameData(given)).toMatchObject({
      gameData: { ...plain, zombies: { own: {}, newcomer: { Hitpoints: 7 } } },
      notes: [],
    });
  });

  test('a misspelt type is noted', () => {
    expect(readGameData(['{"zombies": {"dark_kng": {"Weight": 1}}}']).notes).toEqual([
      '"dark_kng" is a new type, which no world or family uses; did you mean "dark_king"?',
    ]);
  });

  test.each([
    [
      '{"zombies": {"ra": {\n"WavePointCots": 5}}}',
      'line 2: unknown field "WavePointCots"; did you mean "WavePointCost"?',
    ],
    ['{"zombies": {"ra": {"WavePointCost": 0}}}', 'WavePointCost must be a whole number from 1'],
    ['{"worlds": {"egipt": {}}}', 'unknown world "egipt"; did you mean "egypt"?'],
    ['{"worlds": {"egypt": {"pool": [\n"pharoh"]}}}', 'line 2: unknown zombie type "pharoh"'],
    ['{"portalFamilies": {"skycity": []}}', 'unknown portal family "skycity"'],
    ['{"zombie": {}}', 'did you mean "zombies"?'],
    ['{"MinWaveCount": 5}', 'these are settings, which go after --settings'],
    ['{"waves": []}', 'this is a level'],
    ['{}', 'nothing is read from it'],
  ])('%j is refused', (text, message) => {
    expect(() => readGameData([saved(text)])).toThrow(message);
  });
});

describe('--settings', () => {
  test('wins over the sheet, which wins over the profile where it was changed', () => {
    const modded = readGameData([file(shared({ MinWaveCount: 6, WaveAddInterval: 7, MaxWaveCount: 9 }))]);
    const { settings } = readSettings(saved('{"#comment": "少", "MaxWaveCount": "15", // as bundled\n}'));
    const merged = overridesFrom({ profile: 'gameplay', fromFiles: { modded, settings } }).settings;
    expect(merged).toMatchObject({ MinWaveCount: 5, WaveAddInterval: 7 });
    expect(merged).not.toHaveProperty('MaxWaveCount');
  });

  test('a field of a row that is not read, and a setting given twice, are noted', () => {
    const text =
      '{"MinWaveCount": 3,\n"MinWaveCount": 4, "FlagWaveSetupList": [{"MinLevel": 1, "FlagCount": 1, "X": 5}]}';
    expect(readSettings(text).notes).toEqual([
      '--settings, line 1: "MinWaveCount" is given twice, and the last counts',
      '--settings, line 2: this field is not read: "X"',
    ]);
  });

  test.each([
    ['{\n"MinWaveCont": 5}', 'line 2: unknown setting "MinWaveCont"; did you mean "MinWaveCount"?'],
    ['{"LeaderProbability": 40}', 'LeaderProbability must be a number from 0 to 1, not 40'],
    ['{"objects": []}', '--game-data'],
    ['{"zombies": {}}', 'this is game data, which goes after --game-data'],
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
