import seedrandom from 'seedrandom';
import { WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { profileOverrides } from '../../dist/engine/data/settings.js';
import { execute } from '../../dist/protocol/execute.js';

export const ORDINARY_LEVELS = Array.from({ length: 149 }, (_, index) => index + 1).filter((level) => level % 5 !== 0);

/** Requests for `level.generate` that go round all worlds, ordinary levels and both profiles, with a seed for each stream. */
export function* levelRequests(count, name) {
  const random = seedrandom(name);
  const stream = () => ({ seed: random.int32() >>> 0 });
  for (let index = 0; index < count; index++) {
    const round = Math.floor(index / WORLD_NAMES.length);
    yield {
      world: WORLD_NAMES[index % WORLD_NAMES.length],
      level: ORDINARY_LEVELS[round % ORDINARY_LEVELS.length],
      settings: profileOverrides(Math.floor(round / ORDINARY_LEVELS.length) % 2 ? 'gameplay' : 'bundled'),
      streams: { designer: stream(), materializer: stream(), global: stream() },
    };
  }
}

/** A level with only what the game's level files can hold. */
export function asInGameFile({ world, level, flagSpacing, waves, pipes }) {
  return {
    world,
    level,
    flagSpacing,
    pipes,
    waves: waves.map(({ zombies, plantFood, jam, dinos, portals }) => ({
      zombies: zombies.map(({ type, level }) => ({ type, level })),
      plantFood,
      jam,
      dinos,
      portals,
    })),
  };
}

/** The first reference level, from seed 1 on, for which `suits` holds. */
export function levelWhere(request, suits = () => true) {
  for (let seed = 1; seed <= 2000; seed++) {
    const streams = { designer: { seed }, materializer: { seed: seed + 5000 }, global: { seed: seed + 9000 } };
    const input = { ...request, streams };
    const level = execute('level.generate', input);
    if (suits(level)) return { input, level };
  }
  throw new Error('no level suits');
}
