import { mersenne } from 'pure-rand/generator/mersenne';
import { oddsText } from '../cli/text/odds.js';
import { WORLD_NAMES } from '../engine/data/catalog.js';
import { gameWith } from '../engine/data/game.js';
import { range } from '../engine/generation/interpolation.js';
import { LAST_LEVEL } from '../engine/generation/plan.js';
import type { LevelInFile } from '../files/game/shown-level.js';
import { auditFiles } from '../harness/audit/files.js';
import { oddsFor } from '../harness/odds/odds.js';
import { sampleLevels } from '../harness/odds/sample.js';
import { execute } from '../protocol/execute.js';
import type { Input } from '../protocol/operations.js';
import { oddsSheet } from '../reports/odds/odds-sheet.js';
import { timed, type Benchmark } from './measure.js';

const ORDINARY_LEVELS = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1).filter((level) => level % 5 !== 0);

/** Every ordinary level of every world, each stream with a seed of its own. */
function everyLevel(pass = 0): Input<'level.generate'>[] {
  return WORLD_NAMES.flatMap((world) => ORDINARY_LEVELS.map((level) => ({ world, level }))).map((place, index) => {
    const seed = 3 * (10_000 * pass + index) + 1;
    return { ...place, streams: { designer: { seed }, materializer: { seed: seed + 1 }, global: { seed: seed + 2 } } };
  });
}

export function generation(): Benchmark {
  const requests = everyLevel();
  const counts = requests.flatMap((request) => Object.values(execute('level.generate', request).draws!));
  return {
    name: "All 1,920 levels, against pure-rand's seeding and draws",
    unit: 'ms',
    most: 1.5,
    rounds: 16,
    warmsUp: true,
    work: timed(() => requests.forEach((request) => execute('level.generate', request))),
    baseline: timed(() =>
      counts.forEach((count, index) => {
        const generator = mersenne(index + 1);
        for (let draw = 0; draw < count; draw++) generator.next();
      }),
    ),
  };
}

export function odds(): Benchmark {
  const sampling = { samples: 2500, seed: 1 };
  const game = gameWith();
  const level = 36;
  return {
    name: 'The odds of level 36 in every world, against generating their levels',
    unit: 'ms',
    most: 1.5,
    rounds: 4,
    warmsUp: true,
    work: timed(() => {
      for (const world of WORLD_NAMES)
        oddsText(oddsSheet(oddsFor({ world, range: range(level), game, profile: 'bundled', ...sampling }), 'en'));
    }),
    baseline: timed(() => WORLD_NAMES.forEach((world) => sampleLevels({ game, world, level }, sampling, () => {}))),
  };
}

export function battleGrowth(): Benchmark {
  const source = { seed: 7 };
  const streams = { designer: source, materializer: source, global: source, wave: source, library: source };
  const level = execute('level.generate', { world: 'dark', level: 51, streams });
  const withCrowd = (times: number): Benchmark['work'] => {
    const waves = level.waves.map((wave) => ({ ...wave, zombies: Array(times).fill(wave.zombies).flat() }));
    return timed(() => execute('battle.run', { level: { ...level, waves }, lifetime: 10, walking: true, streams }));
  };
  return {
    name: 'A battle with ten times the zombies',
    unit: 'ms',
    most: 12,
    rounds: 10,
    warmsUp: true,
    work: withCrowd(10),
    baseline: withCrowd(1),
  };
}

export function auditGrowth(): Benchmark {
  const ofPasses = (length: number): Benchmark['work'] => {
    const found = Array.from({ length }, (_, pass) => everyLevel(pass))
      .flat()
      .map((request, line): LevelInFile => {
        const level = execute('level.generate', request);
        return { file: 'levels.jsonl', line, format: 'level', level, oddities: [], extraTypes: {} };
      });
    return timed(() => auditFiles(found, {}, 'documented'));
  };
  return {
    name: 'An audit of ten times 1,920 levels',
    unit: 'ms',
    most: 12,
    rounds: 4,
    warmsUp: true,
    work: ofPasses(10),
    baseline: ofPasses(1),
  };
}
