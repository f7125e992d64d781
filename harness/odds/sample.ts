import { worldOf } from '../../engine/data/catalog.js';
import { generateLevel } from '../../engine/generation/generate.js';
import type { Level } from '../../engine/generation/level.js';
import { openStream, type Draw } from '../../engine/random/stream.js';
import type { Place } from './ways.js';

export interface Sampling {
  samples: number;
  seed: number;
}

/** `picked` is the basic type and the pool picks, as they were before ROSTER-02 could replace one. */
export type Visit = (level: Level, picked: readonly string[]) => void;

/** Generates the levels one after another. Each stream has a seed of its own, or their draws would move together. */
export function sampleLevels({ game, world, level }: Place, { samples, seed }: Sampling, visit: Visit): void {
  const source = (stream: number): { seed: number } => ({ seed: (1000 * seed + 3 * level + stream) % 2 ** 32 });
  const log: Draw[] = [];
  const streams = {
    designer: openStream('designer', source(0), log),
    materializer: openStream('materializer', source(1)),
    global: openStream('global', source(2)),
  };
  const { basic, pool } = worldOf(game.catalog, world);
  for (let sample = 0; sample < samples; sample++) {
    log.length = 0;
    const generated = generateLevel(game, { world, level }, streams);
    const wasReplaced = log.some(({ purpose }) => purpose === 'high-cost type');
    visit(generated, wasReplaced ? [basic, ...picksIn(log, pool)] : generated.types);
  }
}

function picksIn(log: readonly Draw[], pool: readonly string[]): string[] {
  const left = [...pool];
  return log.filter(({ purpose }) => purpose === 'pool pick').map(({ value }) => left.splice(value, 1)[0]!);
}
