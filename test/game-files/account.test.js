import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playableLevel } from '../../dist/files/game/playable.js';
import { readLevels } from '../../dist/files/game/read-levels.js';
import { gameFileOf } from '../../dist/files/game/write-level.js';
import { call } from '../../dist/protocol/oracle.js';
import { oracle } from '../support/cli.js';
import { example, levelFile, object, saved, spawn, zombie } from './fixtures.js';

const read = (content) => readLevels(saved(content))[0];
const levelWith = (modules, options) =>
  levelFile([['A']], [spawn('A', { Zombies: [zombie('ra')] }), ...modules], {
    modules: modules.map(({ aliases }) => `RTID(${aliases[0]}@CurrentLevel)`),
    ...options,
  });

async function battle(file, ...args) {
  const { exitCode, stdout, stderr } = await oracle(['battle', file, '--json', ...args]);
  expect(exitCode, stderr).toBe(0);
  const { events, outcome } = JSON.parse(stdout);
  return { outcome, stderr, all: (kind) => events.filter(({ event }) => event === kind) };
}

/** Every object inside a JSON value. */
function objectsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];
}

describe('nothing is left out in silence', () => {
  const streams = { designer: { seed: 3 }, materializer: { seed: 3 }, global: { seed: 3 } };

  test.each(['steam', 'modern', 'dino', 'pirate'])('a stray field anywhere in a level of %s is named', (world) => {
    const level = call('level.generate', { world, level: 41, streams });
    for (const content of [gameFileOf(level), { ...level, draws: undefined }]) {
      const seedBank = content.objects?.find(({ objclass }) => objclass === 'SeedBankProperties').objdata;
      const places = objectsIn(content).filter((each) => each !== seedBank);
      places.forEach((place, index) => (place[`Stray${index}`] = 1));
      expect(
        read(content)
          .oddities.map(({ text }) => text)
          .sort(),
      ).toEqual(places.map((_, index) => `this field is not read: "Stray${index}"`).sort());
    }
  });

  test.each([
    [
      levelWith([object('T', 'GravestoneProperties', { N: 3 })]),
      'the module "T", a "GravestoneProperties", is not played',
    ],
    [levelWith([], { modules: ['RTID(EgyptMowers@LevelModules)'] }), 'the module "RTID(EgyptMowers@LevelModules)"'],
    [levelWith([], { modules: ['RTID(0)'] }), 'the module "RTID(0)"'],
    [levelWith([object('N', 'WaveManagerModuleProperties', {})]), 'the module "N"'],
    [
      levelWith([object('P2', 'ManholePipelineModuleProperties', { OperationTimePerGrid: 3 })]),
      'OperationTimePerGrid is 3',
    ],
    [levelWith([object('S', 'SmokePollutionModuleProperties', { GridItem: 'Other' })]), 'GridItem is "Other"'],
    [levelFile([['A']], [object('A', 'StormZombieSpawnerProps')]), 'the action "A" is a "StormZombieSpawnerProps"'],
    [levelFile([['A']], [spawn('A', { NotificationEvents: ['boo'] })]), 'the event "boo"'],
    [JSON.stringify(levelWith([])).replace('"WaveCount"', '"WaveCount":9,$&'), '"WaveCount" is given twice'],
    [JSON.stringify(levelWith([])).replace('RTID(A@CurrentLevel)', 'RTID(A@LevelModules)'), 'names another file'],
    [JSON.stringify(levelWith([])).replace('"WaveManagerProperties"', '"Other"'), 'is a "Other", and is read as'],
  ])('what is not played is named, once: %#', (content, note) => {
    expect(read(content).oddities.map(({ text }) => text)).toEqual([expect.stringContaining(note)]);
  });

  test('a note gives the line', () => {
    const { notes } = playableLevel(read('{"world": "egypt", "waves": [\n{"zombies": [],\n"plantfood": 1}]}'));
    expect(notes).toContain('line 3: this field is not read: "plantfood"');
  });
});

describe("a level's own rules are played", () => {
  test('its countdown, its health percentages and its huge-wave delay', async () => {
    const { all, stderr } = await battle(example('clock-fields'), '--settings', '{"HugeWaveDelay": 2}');
    expect(all('wave-started')[0].time).toBe(30);
    expect(all('snapshot')[0].fraction).toBeCloseTo(0.1);
    // The one zombie dies at 40 s, which brings the deadline to then.
    expect(all('deadline').find(({ cause }) => cause === 'announcement').deadline).toBeCloseTo(49, 1);
    expect(stderr).toContain("the level's own HugeWaveDelay of 9 is played");
  });

  const belt = [object('Belt', 'ConveyorSeedBankProperties', { InitialPlantList: [{ PlantType: 'wallnut' }] })];
  test.each([
    [belt, { ZombieCountDownFirstWaveSecs: 30 }, { conveyor: true }],
    [belt, { ZombieCountDownFirstWaveConveyorSecs: 8 }, { countdown: 8 }],
    [[object('Belt', 'ConveyorSeedBankProperties')], {}, { conveyor: true }],
    [[], { ZombieCountDownFirstWaveConveyorSecs: 8, ZombieCountDownFirstWaveSecs: 12 }, {}],
  ])('its conveyor: %#', (modules, manager, opening) => {
    const found = read(levelWith(modules, { manager }));
    expect([playableLevel(found).options, found.oddities]).toEqual([opening, []]);
  });

  test('its planks', async () => {
    const text = readFileSync(example('pirate-planks'), 'utf8');
    const rowsOf = async (type) => {
      const { all } = await battle(saved(text.replaceAll('RTID(pirate@', `RTID(${type}@`)));
      return all('created')
        .filter((event) => event.type === type)
        .map(({ row }) => row);
    };
    expect(new Set(await rowsOf('pirate'))).toEqual(new Set([0]));
    expect(new Set(await rowsOf('seagull'))).toEqual(new Set([1, 2, 3, 4]));
  });

  test('its line of loss', () => {
    const found = read(levelWith([object('L', 'ZombiesAteYourBrainsProperties', { ZombieWinPositionX: 200 })]));
    expect(playableLevel(found).overrides).toEqual({ settings: { ZombieWinPositionX: 200 } });
  });

  test('percentages that contradict one another name the file', () => {
    const found = read(levelWith([], { manager: { MinNextWaveHealthPercentage: 0.9 } }));
    expect(() => playableLevel(found)).toThrow('file.json, line 1: MinNextWaveHealthPercentage (0.9) is above');
  });

  test('its smoke holes', async () => {
    expect(readLevels(example('smoke'))[0].level.smokeHoles).toEqual([{ row: 1, column: 4, startTime: 7 }]);
    const { all, stderr } = await battle(example('smoke'));
    expect(all('smoke-roar')).toMatchObject([{ hole: 0, time: 7 }]);
    expect(stderr).toContain('without a damage do 30');
  });

  test('SuppressFlagZombie', async () => {
    const { all } = await battle(example('suppress-flag'));
    expect(all('created').map((event) => event.zombie)).toEqual(['1.1', '2.1']);
  });
});

test.each([
  ['portal-unknown-family', 'Endless has no portal family "skycity", so its portals are not played'],
  ['dangling-unrelated-module', 'line 2: the module "Tombs" is left out, as no object has that alias'],
  [
    'audit-storm',
    'wave 1: the action "Gust" is a "StormZombieSpawnerProps", which Endless never makes; it is not played',
  ],
])('%s plays, with a note', async (name, note) => {
  expect(await battle(example(name))).toMatchObject({ outcome: 'victory', stderr: expect.stringContaining(note) });
});

test('a dangling reference stops a level that is left without waves', () => {
  expect(() => read(JSON.stringify(levelWith([])).replace('RTID(M@', 'RTID(N@'))).toThrow(
    'dangling reference "RTID(N@',
  );
});

test('an Endless template is named, with a way to use its pool that works', async () => {
  const { exitCode, stderr } = await oracle(['battle', example('endless-template')]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('this is an Endless template')]);
  const advice = stderr.slice(stderr.indexOf('{'));
  const { stdout } = await oracle(['generate', '--world', 'egypt', '--level', '1', '--json', '--game-data', advice]);
  expect(JSON.parse(stdout).types.sort()).toEqual(['explorer', 'mummy', 'ra']);
});
