import { execute } from '../../dist/protocol/execute.js';

/** The input of `battle.run` for a generated level with its loot. */
export function generatedBattle(world, number, seed, options) {
  const source = { seed };
  const streams = { designer: source, materializer: source, global: source };
  const level = execute('level.generate', { world, level: number, lootRecords: [], streams });
  return { level, ...options, streams: { wave: source, global: source, library: { seed: 5489 } } };
}
