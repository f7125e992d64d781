import { describe, expect, test } from 'vitest';
import { WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { playableLevel } from '../../dist/files/game/playable.js';
import { readLevels } from '../../dist/files/game/read-levels.js';
import { gameFileOf, lostInGameFile } from '../../dist/files/game/write-level.js';
import { call } from '../../dist/protocol/oracle.js';
import { gameFile, levelFile, object, saved, spawn, zombie } from './fixtures.js';

const read = (content, options) => readLevels(saved(content), options)[0];
const oneWave = (...zombies) => levelFile([['A']], [spawn('A', { Zombies: zombies })]);
const generated = (world, level) =>
  call('level.generate', {
    world,
    level,
    streams: { designer: { seed: 3 }, materializer: { seed: 3 }, global: { seed: 3 } },
  });

const CLEAN = levelFile(
  [['A', 'Dino'], ['B', 'Portal'], ['B']],
  [
    spawn('A', {
      AdditionalPlantfood: 1,
      NotificationEvents: ['jam_pop'],
      Zombies: [zombie('cowboy', { Row: 1, Level: 2 })],
    }),
    spawn('B', { Zombies: [zombie('piano')] }),
    object('Dino', 'DinoWaveActionProps', { DinoType: 'stego', DinoRow: 1 }),
    object('Portal', 'SpawnModernPortalsWaveActionProps', {
      PortalType: 'dangerroom_egypt',
      PortalRow: 2,
      PortalColumn: 5,
    }),
  ],
);
const plain = { plantFood: 0, zombies: [{ type: 'piano' }], jam: null, dinos: [], portals: [] };
const SHOWN = {
  world: 'cowboy',
  flagSpacing: 2,
  waves: [
    {
      ...plain,
      plantFood: 1,
      zombies: [{ type: 'cowboy', level: 2, row: 0 }],
      jam: 'jam_pop',
      dinos: [{ type: 'stego', row: 1 }],
    },
    { ...plain, portals: [{ family: 'egypt', row: 2, column: 5 }] },
    plain,
  ],
  smokeHoles: [],
  pipes: [],
};

describe("the game's level files", () => {
  const text = JSON.stringify(CLEAN, null, 1);
  const withObjects = (...more) => gameFile(...CLEAN.objects, ...more);

  test.each([
    ['clean', text],
    ['with comments', `// 第一关 "{\n${text.replaceAll('"objdata"', '/* ] */ "objdata"')}\n// end`],
    ['with trailing commas', text.replace(/\n\s*[}\]]/g, ',$&')],
    ['with comment keys', text.replaceAll('{', '{"#comment": "注释",')],
    ['with a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with numbers in quotes', text.replace(/: (\d+)/g, ': "$1"')],
    ['with "." for the level itself', text.replaceAll('@CurrentLevel', '@.')],
    ['with empty entries', withObjects({}, { '## end ##': 0 })],
  ])('%s: what is shown is read, and nothing more', (_, content) => {
    const { level, oddities } = read(content);
    expect(level).toEqual(SHOWN);
    expect(oddities).toEqual([]);
  });

  test.each([
    [spawn('A', { Zombies: [] }), 'the object "A" is not read, as an earlier object has its alias'],
    [object('X', 'Unheard', { Y: 1 }), 'the object "X" is not read, as nothing that is played refers to it'],
  ])('an object that the game would not use changes nothing, and is named: %#', (extra, note) => {
    expect(read(withObjects(extra))).toMatchObject({ level: SHOWN, oddities: [{ text: note }] });
  });

  test('a world and a level are supplied only where the file lacks them', () => {
    expect(read(CLEAN, { world: 'dark', level: 9 }).level).toMatchObject({ world: 'cowboy', level: 9 });
  });

  test('plant food that is never mentioned is unknown', () => {
    expect(read(oneWave(zombie('ra'))).level.waves[0].plantFood).toBeUndefined();
  });

  const HAND_MADE = levelFile(
    [['A', 'B', 'Storm', 'Portal']],
    [
      spawn('A', { Zombies: [zombie('ra')] }),
      spawn('B', { Zombies: [{ Type: 'RTID(mine@CurrentLevel)' }] }),
      object('Storm', 'StormProps', {}),
      object('Portal', 'SpawnModernPortalsWaveActionProps', { PortalType: 'egypt', PortalRow: 0, PortalColumn: 5 }),
      object('mine', 'ZombieType', { ZombieClass: 'ZombieImp', Properties: 'RTID(sheet@CurrentLevel)' }),
      object('sheet', 'ZombiePropertySheet', { Hitpoints: 9 }),
    ],
    { stage: 'Tutorial', count: 4 },
  );

  test('what Endless never has is noted', () => {
    const { level, oddities } = read(HAND_MADE);
    expect(level.world).toBeUndefined();
    expect(oddities.map(({ kind }) => kind).join(' ')).toBe(
      'stage unknown-action several-spawns custom-type other-portal wave-count',
    );
  });

  test('a battle gets flags, flag zombies, fixed rows and default levels', () => {
    const { level, notes } = playableLevel(read(CLEAN));
    expect(level.waves.map(({ flag, final, flagZombie }) => [flag, final, flagZombie])).toEqual([
      [false, false, null],
      [true, false, 'cowboy_flag'],
      [false, true, 'cowboy_flag'],
    ]);
    expect(level.waves[0].zombies).toEqual([{ type: 'cowboy', level: 2, leader: false, row: 0 }]);
    expect(notes).toContain('zombies without a level have level 1');
  });

  test("a battle needs a world, and gets the level's own types", () => {
    expect(() => playableLevel(read(HAND_MADE))).toThrow('--world');
    const { overrides } = playableLevel(read(HAND_MADE, { world: 'egypt' }));
    expect(overrides.gameData.zombies.mine).toMatchObject({ ZombieClass: 'ZombieImp', Hitpoints: 9, EatDPS: 100 });
  });

  test.each([
    [levelFile([['Gone']], []), 'RTID(Gone', 'dangling reference "RTID(Gone@CurrentLevel)"'],
    [oneWave(zombie('pharoh')), 'pharoh', 'unknown zombie type "pharoh"; did you mean "pharaoh"?'],
    [oneWave({ Type: 'ra' }), '"ra"', 'Type must be a reference'],
    [oneWave(zombie('ra', { Row: '0' })), '"Row"', 'Row must be a whole number from 1 to 5, not "0"'],
    [oneWave(zombie('ra', { Level: '' })), '"Level"', 'Level must be a whole number, not ""'],
  ])('a mistake is named with its line: %#', (content, culprit, message) => {
    const lines = JSON.stringify(content, null, 1).split('\n');
    const line = lines.findIndex((each) => each.includes(culprit)) + 1;
    expect(() => read(lines.join('\r\n'))).toThrow(`file.json, line ${line}: ${message}`);
  });

  test.each([
    [Buffer.from('RTON\x01\0\0\0\xff', 'latin1'), 'binary RTON'],
    [Buffer.from([0x10, 0, 0x9c, 0x41]), 'binary RTON'],
    ['// nothing\n', 'is empty'],
    ['[]', 'holds no level'],
    ['{"objects": [\n{}\n{}]}', 'line 3: not JSON: comma expected'],
    ['{"objects": [', 'not JSON'],
    ['{"waves": []}\n/* open', 'line 2: not JSON'],
    ['['.repeat(100_000), 'nested deeper'],
    ...['{waves: []}', "{'waves': []}", '{"level": 0x10}', '{"level": +1}', '{"level": .5}', '{"level": 5.}'].map(
      (text) => [text, 'this looks like JSON5'],
    ),
    ['{"level": 1，"waves": []}', 'this is full-width'],
    ['```json\n{"waves": []}\n```', 'the fence of a Markdown code block'],
    ['{"level": NaN}', 'only finite numbers'],
    ['{"level": -Infinity}', 'only finite numbers'],
    ['{"level": None}', 'JSON writes true, false and null'],
    [gameFile(), 'no LevelDefinition'],
    [{ name: 'x' }, 'not a level'],
  ])('a file that is no level is refused: %#', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});

describe('our Level JSON', () => {
  const level = generated('steam', 71);
  delete level.draws;
  const line = JSON.stringify(level);

  test.each([
    ['JSON lines', `${line}\r\n\r\n${line}\r\n`, [1, 3]],
    ['a list', `[\n${line},\n${line}\n]`, [2, 3]],
    ['outputs appended', `{\n${line.slice(1)}\n${line}`, [1, 3]],
  ])('%s', (_, text, lines) => {
    const found = readLevels(saved(text));
    expect(found.map((each) => each.line)).toEqual(lines);
    expect(found.map((each) => each.level)).toEqual([level, level]);
  });

  test('what is left out stays out', () => {
    const sparse = { waves: [{ zombies: [{ type: 'ra' }] }] };
    expect(read(sparse).level).toEqual(sparse);
  });
});

describe("writing the game's format", () => {
  test.each(WORLD_NAMES)('%s reads back, less what the format cannot hold', (world) => {
    const level = generated(world, 71);
    const found = read(gameFileOf(level));
    expect(found.oddities).toEqual([]);
    expect(playableLevel(found).level).toEqual({
      ...level,
      draws: undefined,
      types: [],
      waves: level.waves.map((wave) => ({
        ...wave,
        budget: 0,
        zombies: wave.zombies.map((each) => ({ ...each, leader: false })),
      })),
    });
  });

  test('pipes run from column 6 to column 4, counted from zero', () => {
    const pipes = gameFileOf(generated('steam', 21)).objects.find(({ objclass }) => objclass.startsWith('Manhole'));
    expect(pipes.objdata.PipelineList).toEqual([{ StartX: 6, StartY: 0, EndX: 4, EndY: 0 }]);
  });

  test('a level without the smoke module has no holes, unless it is in our first version, which left them out', () => {
    const { objects } = gameFileOf({ ...generated('steam', 71), smokeHoles: [] });
    const inVersion = (version) => {
      objects[0].objdata['#EndlessFormat'] = version;
      return read(gameFile(...objects)).level.smokeHoles;
    };
    expect([inVersion(2), inVersion(undefined)]).toEqual([[], undefined]);
    expect(() => inVersion(3)).toThrow('the level has version 3');
  });

  test('a leader is reported lost only where there is one', () => {
    const waves = [{ zombies: [] }, { zombies: [{ leader: true }] }];
    expect(lostInGameFile({ waves }).join()).toMatch(/leader mark in wave 2/);
    expect(lostInGameFile({ waves: [] }).join()).not.toMatch(/leader/);
  });
});
