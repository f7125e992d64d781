import fc from 'fast-check';
import { catalogWith, FAMILY_NAMES, WORLD_NAMES } from '../../engine/data/catalog.ts';
import { execute } from '../../protocol/execute.ts';

const int = (min, max) => fc.integer({ min, max });
const list = (item, maxLength) => fc.array(item, { maxLength });
const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const every = (fields) => some(fields, ...Object.keys(fields));
const quarters = (most) => int(0, 4 * most).map((count) => count / 4);
const row = int(0, 4);
const end = fc.constantFrom('entry', 'exit');
const conditions = list(fc.constantFrom('icecubed', 'squidified', 'burning'), 1);

const type = fc.oneof(
  fc.constantFrom(...catalogWith().zombies.keys()),
  fc.constantFrom('dark_king', 'beach_fisherman', 'steam_worker', 'seagull', 'pirate', 'invisible_plane'),
);
const instruction = fc.oneof(
  { arbitrary: some({ type, level: int(1, 6), leader: fc.boolean(), row: int(0, 6) }, 'type'), weight: 8 },
  {
    arbitrary: some({ type, flags: fc.constantFrom(0, 2, 0x1002), conditions, lootCode: int(0, 4) }, 'type'),
    weight: 1,
  },
);
const wave = some(
  {
    zombies: list(instruction, 7),
    plantFood: int(0, 3),
    flagZombie: type,
    jam: fc.constant('jam_pop'),
    portals: list(every({ family: fc.constantFrom(...FAMILY_NAMES), row, column: int(5, 8) }), 1),
  },
  'zombies',
);
const level = some(
  {
    world: fc.constantFrom(...WORLD_NAMES),
    level: int(1, 149),
    flagSpacing: int(1, 4),
    waves: fc.array(wave, { minLength: 1, maxLength: 4 }),
    smokeHoles: list(every({ row, column: int(0, 8), startTime: quarters(30), damage: int(0, 100) }), 1),
    pipes: list(every({ row, entryColumn: int(6, 6), exitColumn: int(2, 5), damage: int(0, 100) }), 2),
  },
  'world',
  'waves',
);

function scriptFor({ waves, pipes = [], smokeHoles = [] }) {
  const ids = waves.flatMap(({ zombies }, index) => zombies.map((_, place) => `${index + 1}.${place + 1}`));
  const zombie = fc.constantFrom('all', ...ids);
  const site = pipes.length > 0 && every({ pipe: int(0, pipes.length - 1), end });
  const deeds = [
    { tap: fc.constant(true) },
    { autoNext: fc.boolean() },
    { circle: fc.constantFrom('plain', 'costume') },
    { zombie, kill: fc.constant(true) },
    { zombie, remove: fc.constant(true) },
    { zombie, damage: int(0, 2000) },
    { zombie, state: fc.constantFrom('ZS_Ash', 'ZS_Eat') },
    { zombie, conditions },
    { zombie, move: some({ x: fc.constantFrom(100, 230, 616, 616, 900), row }) },
    ...(site ? [{ block: site }, { unblock: site }] : []),
    ...(smokeHoles.length > 0 ? [{ clearSmoke: every({ hole: int(0, 0) }) }] : []),
  ];
  const time = fc.oneof(every({ at: quarters(100) }), every({ wave: int(0, waves.length), after: quarters(40) }));
  return list(
    fc.tuple(time, fc.oneof(...deeds.map(every))).map(([when, deed]) => ({ ...when, ...deed })),
    12,
  );
}

const stream = every({ seed: int(0, 2 ** 31) });
const extreme = every({ tape: fc.constantFrom([0], [2 ** 31 - 1]), repeat: fc.constant(true) });

/** Small hand-written battles with a script, as inputs of `battle.run`. */
export const battles = level.chain((level) =>
  some(
    {
      level: fc.constant(level),
      script: scriptFor(level),
      tickRate: fc.constantFrom(1, 4, 10, 30),
      until: int(0, 6).map((part) => 40 * part),
      lifetime: quarters(60),
      walking: fc.boolean(),
      rush: fc.boolean(),
      autoNext: fc.boolean(),
      conveyor: fc.boolean(),
      countdown: quarters(20),
      shiftedBoundary: fc.boolean(),
      disabledRows: list(row, 2),
      animations: some({ death: quarters(3), portalOpening: quarters(30), portalClosing: quarters(3) }),
      settings: some({ HugeWaveDelay: quarters(10) }),
      streams: every({ wave: fc.oneof(stream, stream, extreme), global: fc.oneof(stream, extreme), library: stream }),
    },
    'level',
    'tickRate',
    'until',
    'streams',
  ),
);

/** The input of `battle.run` for a generated level with its loot. */
export function generatedBattle(world, number, seed, options) {
  const source = { seed };
  const streams = { designer: source, materializer: source, global: source };
  const level = execute('level.generate', { world, level: number, lootRecords: [], streams });
  return { level, ...options, streams: { wave: source, global: source, library: { seed: 5489 } } };
}
