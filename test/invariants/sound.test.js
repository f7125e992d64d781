import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogWith, WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { gameWith } from '../../dist/engine/data/game.js';
import { LOOT_TABLE } from '../../dist/engine/generation/loot.js';
import { inspect, inspectLevel } from '../../dist/harness/chapters/inspect.js';
import { execute, Refusal } from '../../dist/protocol/execute.js';
import { asInGameFile, levelRequests, ORDINARY_LEVELS } from '../support/levels.js';

const int = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const { worlds, zombies } = catalogWith();
const typeId = fc.constantFrom(...zombies.keys());

function expectNoFindings(request) {
  const level = execute('level.generate', request);
  const hidden = inspectLevel({ ...gameWith(request), shown: asInGameFile(level) }).seen.findings;
  const unnumbered = inspectLevel({ ...gameWith(request), shown: { ...asInGameFile(level), level: undefined } }).seen
    .findings;
  const findings = [...inspect('level.generate', request, level).findings, ...hidden, ...unnumbered];
  if (findings.length > 0) expect({ request, findings }).toEqual({ request, findings: [] });
  return level;
}

test('no reference level is accused, whole or as a game file shows it', () => {
  let lootRecords = [];
  for (const request of levelRequests(3840, 'sound')) ({ lootRecords } = expectNoFindings({ ...request, lootRecords }));
  expect(lootRecords).toHaveLength(7);
});

const modded = fc.constantFrom(...WORLD_NAMES, 'eighties', 'eighties', 'eighties').chain((world) => {
  const { basic, pool } = worlds.get(world);
  const own = fc.constantFrom(basic, ...pool, 'endlesswealth');
  const share = fc.constantFrom(0, 0.5, 1);
  const length = fc.oneof(int(0, 60), fc.double({ min: 0, max: 60, noNaN: true }));
  const seed = fc.record({ seed: fc.nat() });
  return fc.record({
    world: fc.constant(world),
    level: fc.constantFrom(...ORDINARY_LEVELS),
    streams: fc.record({ designer: seed, materializer: seed, global: seed }),
    typeOrder: fc.shuffledSubarray([basic, ...pool]),
    lootRecords: fc.array(
      fc.record({
        id: fc.constantFrom(...LOOT_TABLE.map(({ id }) => id)),
        played: length,
        nextDrop: fc.option(length),
        nextScheduling: length,
      }),
      { maxLength: 7 },
    ),
    settings: some({
      MinWaveCount: int(1, 8),
      MaxWaveCount: int(1, 20),
      StartingPoints: fc.constantFrom(0, 50, 200, 400, 1000),
      BasePointIncrementPerWave: int(0, 50),
      BasePointIncrementPerLevel: int(0, 2),
      ZombieTypeCount: int(0, 12),
      BigZombieSureExistLevel: int(0, 100),
      WealthGodProbability: share,
      LeaderProbability: share,
      LeaderMinWaveCost: fc.constantFrom(0, 300, 5000),
      ZombieLevelBase: fc.constantFrom(0, 2.5),
      FlagWaveSetupList: fc.array(fc.record({ MinLevel: int(0, 1), FlagCount: int(0, 5) }), { minLength: 1 }),
      PlantfoodSetupList: fc.constant([{ MinLevel: 1, MinPlantfoodPerFlagWave: 1, MaxPlantfoodPerFlagWave: 3 }]),
    }),
    gameData: some({
      worlds: fc.record({ [world]: fc.record({ pool: fc.array(own, { maxLength: 8 }) }) }),
      zombies: fc.dictionary(
        own,
        some({ WavePointCost: fc.constantFrom(50, 100, 250, 1500), Weight: fc.constantFrom(0, 1, 9000) }),
      ),
    }),
  });
});

test('nor is one made under any settings, game data, order of types and loot records', () => {
  const property = fc.property(modded, (request) => {
    try {
      expectNoFindings(request);
    } catch (error) {
      fc.pre(!(error instanceof Refusal));
      throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('well-shaped nonsense gets findings in words, and no exception', () => {
  const name = fc.oneof(typeId, fc.constantFrom('jam_rap', 'raptor', 'constructor', '__proto__', 'eighties_mc'));
  const list = (item) => fc.array(item, { maxLength: 7 });
  const [row, column] = [int(0, 4), int(0, 8)];
  const wave = fc.record({
    budget: int(0, 2000),
    flag: fc.boolean(),
    final: fc.boolean(),
    plantFood: int(0, 2),
    zombies: list(fc.record({ type: name, level: int(1, 12), leader: fc.boolean() })),
    flagZombie: fc.option(name),
    jam: fc.option(name),
    dinos: list(fc.record({ type: name, row })),
    portals: list(fc.record({ family: name, row, column })),
  });
  const nonsense = fc.record({
    world: fc.constantFrom('eighties', 'dino', 'modern', 'steam', 'egypt'),
    level: fc.constantFrom(...ORDINARY_LEVELS),
    types: list(name),
    flagSpacing: int(0, 9),
    waves: list(wave),
    smokeHoles: list(fc.record({ row, column, startTime: int(0, 40), damage: int(0, 99) })),
    pipes: list(fc.record({ row, entryColumn: column, exitColumn: column, damage: int(0, 99) })),
    loot: list(fc.record({ wave: int(1, 9), zombie: fc.option(int(0, 9)), loot: fc.constant('gold') })),
  });
  const property = fc.property(nonsense, (level) => {
    for (const shown of [level, asInGameFile(level)]) {
      const { findings } = inspectLevel({ ...gameWith(), shown, savedLoot: [] }).seen;
      expect(findings).not.toEqual([]);
      expect(JSON.stringify(findings)).not.toMatch(/undefined|NaN|Infinity/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
