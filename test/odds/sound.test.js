import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { gameWith } from '../../dist/engine/data/game.js';
import { oddsFor } from '../../dist/harness/odds/odds.js';
import { sampleLevels } from '../../dist/harness/odds/sample.js';
import { Tally } from '../../dist/harness/odds/tally.js';
import { call } from '../../dist/protocol/oracle.js';

const settings = fc.record(
  {
    MinWaveCount: fc.integer({ min: 1, max: 8 }),
    WaveAddEach: fc.constant(0),
    StartingPoints: fc.integer({ min: 0, max: 300 }),
    ZombieTypeCount: fc.integer({ min: 0, max: 5 }),
    BigZombieSureExistLevel: fc.integer({ min: 0, max: 10 }),
    LeaderProbability: fc.constantFrom(0, 0.5, 1),
    WealthGodProbability: fc.constantFrom(0, 0.5, 1),
    LeaderMinWaveCost: fc.constantFrom(0, 100, 1500),
  },
  { requiredKeys: [] },
);
const sheet = fc.record({
  WavePointCost: fc.constantFrom(100, 687, 1499, 1500, 9000),
  Weight: fc.constantFrom(0, 4000),
});
const world = fc.oneof(fc.constantFrom(...WORLD_NAMES), fc.constantFrom('eighties', 'modern', 'dino'));

test('under any mod, what is seen came by an open way, and the steps add up to the chance', () => {
  const holds = (world, level, settings, sheets) => {
    const { basic, pool } = gameWith().catalog.worlds.get(world);
    const zombies = Object.fromEntries(sheets.map((fields, index) => [[...pool.slice(-4), basic][index], fields]));
    const game = gameWith({ settings, gameData: { zombies } });
    const [odds] = oddsFor({ world, range: { min: level, max: level }, game, samples: 60, seed: 1 }).levels;
    const all = [odds.leader, odds.zombies, odds.leaders, odds.music, odds.dinosaurs, odds.portals].flat();
    expect(all.filter(({ chance, ways }) => chance > 0 && ways.length === 0)).toEqual([]);
    expect(all.filter(({ status, obstacles }) => status === 'impossible' && obstacles.length === 0)).toEqual([]);
    for (const { chance, steps } of odds.zombies)
      expect(steps.reduce((sum, { sign, share }) => sum + sign * share, 0)).toBeCloseTo(chance, 9);
  };
  const level = fc.constantFrom(1, 3, 4, 6, 7, 12);
  fc.assert(fc.property(world, level, settings, fc.array(sheet, { maxLength: 5 }), holds), { seed: 1, numRuns: 200 });
});

test.each(['dark', 'eighties', 'modern'])("a wave's health in %s is what a battle records", (world) => {
  const settings = { LeaderProbability: 1 };
  const place = { game: gameWith({ settings }), world, level: 23 };
  sampleLevels(place, { samples: 1, seed: 1 }, (level, picked) => {
    const tally = new Tally(place);
    tally.add(level, picked);
    const streams = { wave: { seed: 1 }, global: { seed: 1 }, library: { seed: 1 } };
    const { events } = call('battle.run', { level, settings, lifetime: 1, streams });
    const recorded = events.filter(({ event }) => event === 'snapshot').map(({ total }) => total);
    expect(tally.waves.map(({ health }) => health.total)).toEqual(recorded);
  });
});
