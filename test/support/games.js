// Battles as a right or a wrong game would play them: on another generator, in uneven frames, against a random player.
import seedrandom from 'seedrandom';
import { WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { patch } from '../../dist/harness/diagnose/patch.js';
import { endlessTape } from './audit.js';
import { loadEngine } from './engines.js';

/** Each update comes up to 0.3 of a frame early or late. */
const UNEVEN_FRAMES = [
  patch(
    'battle/updates.ts',
    'F(update / board.tickRate)',
    'F((update + 0.3 * Math.sin(update ** 2)) / board.tickRate)',
  ),
  patch(
    'battle/updates.ts',
    'board.time = timeOfUpdate(board, next);',
    `board.time = timeOfUpdate(board, next);
     Object.assign(board, { delta: F(board.time - timeOfUpdate(board, next - 1)) });`,
  ),
];

export const gameWith = (patches = []) => loadEngine([...UNEVEN_FRAMES, ...patches]);

export function dice(seed) {
  const random = seedrandom(String(seed));
  const between = (from, to) => from + (to - from) * random();
  const below = (count) => Math.floor(count * random());
  return { between, below, chance: (share) => random() < share, pick: (list) => list[below(list.length)] };
}

/** What a player might do in each wave. */
function scriptFor(
  level,
  { between, below, chance, pick },
  { taps, switches, oddities, circles = oddities ? 0.2 : 0, knockbacks = 0, blocks = 0 },
) {
  return level.waves.flatMap(({ zombies }, index) => {
    const wave = index + 1;
    const someone = () => `${wave}.${1 + below(zombies.length)}`;
    const pace = pick([3, 12, 30, 45]);
    const times = (count, act) => Array.from({ length: count }, () => ({ wave, after: between(0, pace), ...act() }));
    const maybe = (share, act) => times(Number(chance(share)), act);
    const pipeEnd = () => ({ pipe: below(level.pipes.length), end: pick(['entry', 'exit']) });
    return [
      ...times(below(4), () => ({ zombie: 'all', damage: between(10, 250) * (1 + level.level / 10) })),
      ...times(below(zombies.length), () => ({
        zombie: someone(),
        ...pick([{ kill: true }, { damage: between(1, 900) }]),
      })),
      ...maybe(0.1, () => ({ zombie: 'all', kill: true })),
      ...times(taps ? below(3) : 0, () => ({ tap: true })),
      ...maybe(switches ? 0.3 : 0, () => ({ autoNext: chance(0.5) })),
      ...times(knockbacks, () => ({ zombie: 'all', move: { x: 850 } })),
      ...maybe(circles, () => ({ circle: pick(['plain', 'costume']) })),
      ...maybe(oddities ? 0.1 : 0, () => ({ zombie: someone(), remove: true })),
      ...maybe(oddities ? 0.2 : 0, () => ({
        zombie: someone(),
        move: pick([{ x: between(300, 900) }, { row: below(5) }]),
      })),
      ...maybe(oddities ? 0.1 : 0, () => ({
        zombie: someone(),
        conditions: [pick(['icecubed', 'squidified', 'chill'])],
      })),
      ...maybe(level.smokeHoles?.length ? 0.3 : 0, () => ({ clearSmoke: { hole: below(level.smokeHoles.length) } })),
      ...maybe(level.pipes?.length ? 0.5 : 0, () => ({ [pick(['block', 'unblock'])]: pipeEnd() })),
      ...times(blocks, () => ({ [pick(['block', 'unblock'])]: pipeEnd() })),
    ];
  });
}

/** Worlds with rules of their own come more often. */
const WORLDS = [...WORLD_NAMES, ...['dark', 'modern', 'eighties', 'steam', 'dino', 'beach', 'pirate']];

/** One battle. `fixed` sets its world, its level, the player's habits, or options of `battle.run`. */
export function playBattle(game, seed, fixed = {}) {
  const roll = dice(`battle ${seed}`);
  const { between, below, chance, pick } = roll;
  const group = below(pick([4, 12, 12, 30]));
  const { world = pick(WORLDS), level = 5 * group + 1 + below(4), habits: own, ...options } = fixed;
  const streams = (...names) =>
    Object.fromEntries(names.map((name) => [name, { tape: endlessTape(`${name} ${seed}`) }]));
  const generated = game.execute('level.generate', {
    world,
    level,
    lootRecords: [],
    streams: streams('designer', 'materializer', 'global'),
  });
  const habits = { taps: chance(0.5), switches: chance(0.15), oddities: chance(0.4), ...own };
  const request = {
    level: generated,
    script: scriptFor(generated, roll, habits),
    tickRate: pick([5, 10, 16, 16, 30]),
    lifetime: pick([8, 20, 45, between(30, 150)]),
    ...{ walking: chance(0.7), rush: chance(0.5), autoNext: chance(0.3), conveyor: chance(0.05) },
    plants: [{ row: 1, column: 5 }],
    ...options,
  };
  const { events } = game.execute('battle.run', {
    ...request,
    streams: { ...streams('wave', 'library'), global: { tape: endlessTape(`kings ${seed}`) } },
  });
  const { tickRate, rush, conveyor, autoNext, script } = request;
  const isSwitched = script.some((entry) => 'autoNext' in entry);
  const heading = {
    world,
    level,
    frame: Math.ceil(1600 / tickRate) / 1000,
    rush,
    conveyor,
    autoNext: isSwitched ? undefined : autoNext,
  };
  return { heading, events: events.map((event) => ({ ...event, draws: undefined })) };
}
