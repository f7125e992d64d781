import seedrandom from 'seedrandom';
import { catalogWith, designerOf, WORLD_NAMES, worldOf, type WorldName } from '../../engine/data/catalog.js';
import { gameWith, type Overrides } from '../../engine/data/game.js';
import { isBossLevel, LAST_LEVEL } from '../../engine/generation/plan.js';
import { InputError } from '../../protocol/input-error.js';
import type { Input } from '../../protocol/operations.js';
import { GATES, OPEN_LAWN, PICKS, type RowQuestion } from '../chapters/rows/invariants.js';

export interface Sampling {
  seed: number;
  samples: number;
  overrides: Overrides;
  /** These two narrow the levels that are asked for. */
  worlds?: readonly WorldName[];
  level?: number;
}

/** Enough for the leader rate, which is the hardest of the distributions to tell. */
export const DEFAULT_SAMPLES = 1600;
export const MOST_SAMPLES = 1_000_000;

/** The last level at which a designer's parameters still grow. Between the bounds they vary most. */
const GROWS_UNTIL: Partial<Record<string, number>> = { jam: 49, dinosaur: 19, modern: 29 };
/** Past this, plant food is gone and waves are too rich to tell much of weights. */
const LAST_EARLY_LEVEL = 54;

/** Where a rule changes. Every world is asked for these first, as chance might skip the one that is wrong. */
const EDGE_LEVELS = [4, 6, 7, 21, 34, 41, 46, 49, 51, 54, 56, 61, 67, 81, 91, 101, 149, 3, 1];

/** A world with a schedule gets four turns in a round, and each of the others one. */
function roundOf(worlds: readonly WorldName[]): WorldName[] {
  if (worlds.length === 1) return [...worlds];
  return [0, 1, 2, 3].flatMap((turn) => worlds.filter((world) => turn === 0 || GROWS_UNTIL[designerOf(world) ?? '']));
}

/** Seeds that never repeat, as streams with one seed would give the same draws. Seed 0 would stand for another (RNG-02). */
function seedsFrom(random: seedrandom.PRNG): () => { seed: number } {
  const used = new Set([0]);
  return () => {
    let seed = 0;
    while (used.has(seed)) seed = random.int32() >>> 0;
    used.add(seed);
    return { seed };
  };
}

export function* levelRequests({
  seed,
  samples,
  overrides,
  worlds = WORLD_NAMES,
  ...fixed
}: Sampling): Generator<Input<'level.generate'>> {
  const { settings } = gameWith(overrides);
  const ordinary = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1).filter(
    (level) => !isBossLevel(settings, level),
  );
  if (ordinary.length === 0) throw new InputError('every level is a Boss level under these settings');
  const edges = EDGE_LEVELS.filter((level) => ordinary.includes(level));
  const round = roundOf(worlds);
  const random = seedrandom(`levels ${seed}`);
  const stream = seedsFrom(random);
  for (let count = 0; count < samples; count++) {
    const world = round[count % round.length]!;
    const last = random() < 0.3 ? LAST_LEVEL : (GROWS_UNTIL[designerOf(world) ?? ''] ?? LAST_EARLY_LEVEL);
    const edge = count % round.length < worlds.length ? edges[Math.floor(count / round.length)] : undefined;
    const level =
      fixed.level ?? edge ?? ordinary[Math.floor(random() * (ordinary.findLastIndex((level) => level <= last) + 1))]!;
    yield { world, level, streams: { designer: stream(), materializer: stream(), global: stream() }, ...overrides };
  }
}

/** Every world but Pirate has its whole lawn open to its basic type. */
function openLawnIn(worlds: readonly WorldName[]): RowQuestion | undefined {
  const world = worlds.includes(OPEN_LAWN.world) ? OPEN_LAWN.world : worlds.find((name) => name !== 'pirate');
  return world && { ...OPEN_LAWN, world, type: worldOf(catalogWith(), world).basic };
}

/** Half on an open lawn, and half with the types that have a gate. Rows read no setting, so none is sent. */
export function* rowRequests({
  seed,
  samples,
  worlds = WORLD_NAMES,
}: Sampling): Generator<{ question: RowQuestion; input: Input<'rows.pick'> }> {
  const stream = seedsFrom(seedrandom(`rows ${seed}`));
  const gates = GATES.filter(({ world }) => worlds.includes(world));
  const open = openLawnIn(worlds);
  for (let count = 0; count < samples; count++) {
    const question = (count % 2 === 0 ? open : undefined) ?? gates[Math.floor(count / 2) % gates.length] ?? open!;
    const types = Array<string>(PICKS).fill(question.type);
    yield { question, input: { world: question.world, types, streams: { wave: stream() } } };
  }
}
