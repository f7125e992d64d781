// A reply that lacks a kind of event may come from a subject that never reports it, or from one that is wrong about
// when it happens. A witness tells them apart: it is a plain request in which every bookkeeping kind must happen.
import { ask } from './ask.js';
import { schemaOf } from './compiled.js';
import type { Reporter } from './events.js';
import type { Input, OperationName } from './operations.js';
import type { Subject } from './subject.js';

type Timed = Reporter | 'battle.run';

const tickRate = 10;
const hole = { row: 2, column: 5, startTime: 5, damage: 30 };
const pipe = { row: 0, entryColumn: 6, exitColumn: 4, damage: 30 };
const blocker = { pipe: 0, end: 'exit' } as const;
const sixKings = [0, 1, 2, 3, 4, 0].map((row) => ({ type: 'dark_king', row }));

const WITNESSES: { [Op in Timed]: Omit<Input<Op>, 'streams'> } = {
  'clock.run': { waveCount: 2, flagSpacing: 2, initialHealth: 1000, until: 120, tickRate },
  'spawn.wave': {
    world: 'dark',
    circle: 'plain',
    zombies: [0, 1, 2, 3, 4].map((row) => ({ id: `old${row}`, type: 'beach_fisherman', row })),
    actions: [{ zombies: [{ type: 'dark' }, { type: 'beach_fisherman' }], plantFood: 1 }],
  },
  'circle.run': {
    script: [
      { at: 1, circle: 'plain' },
      { at: 6, arrive: { id: 'a', type: 'mummy' } },
    ],
    until: 40,
    tickRate,
  },
  'rush.run': { zombies: [{ id: 'a', type: 'mummy' }], until: 1, tickRate },
  'leader.run': { zombies: [{ id: 'a', type: 'mummy', leader: true, x: 200 }], until: 10, tickRate },
  'zombies.run': {
    zombies: [{ id: 'a', type: 'mummy' }],
    script: [
      { at: 1, zombie: 'a', damage: 10 },
      { at: 2, zombie: 'a', conditions: ['chill'] },
      { at: 3, zombie: 'a', move: { x: 500 } },
      { at: 4, zombie: 'a', remove: true },
    ],
    until: 10,
    tickRate,
  },
  'portal.run': { family: 'egypt', row: 2, column: 6, level: 1, until: 90, tickRate },
  'smoke.run': { holes: [hole], script: [{ at: 10, clearSmoke: { hole: 0 } }], until: 12, tickRate },
  'pipe.run': {
    pipes: [{ ...pipe, entryX: 616, exitX: 488 }],
    zombies: [{ id: 'a', type: 'steam_worker', x: 616, launchable: true }],
    script: [
      { at: 0.5, block: blocker },
      { at: 2, unblock: blocker },
    ],
    until: 30,
    tickRate,
  },
  'battle.run': {
    level: {
      world: 'steam',
      waves: [
        {
          zombies: [{ type: 'steam_worker', row: 0 }, ...sixKings],
          plantFood: 1,
          portals: [{ family: 'egypt', row: 2, column: 6 }],
        },
        {},
        {},
      ],
      smokeHoles: [hole],
      pipes: [pipe],
    },
    script: [
      { at: 1, zombie: '1.1', kill: true },
      { at: 10, clearSmoke: { hole: 0 } },
      { wave: 1, after: 1, zombie: '1.1', damage: 10 },
      { wave: 1, after: 2, zombie: '1.1', conditions: ['chill'] },
      { wave: 1, after: 3, zombie: '1.1', move: { x: 616 } },
      { wave: 1, after: 3.5, block: blocker },
      { wave: 1, after: 5, unblock: blocker },
      { wave: 1, after: 6, circle: 'plain' },
      { wave: 1, after: 15, tap: true },
      { at: 60, zombie: '1.1', remove: true },
    ],
    until: 120,
    tickRate,
  },
};

async function askWitness(subject: Subject, op: Timed): Promise<ReadonlySet<string>> {
  const source = subject.hello.accepts.includes('seed') ? { seed: 1 } : { tape: [1431655765, 0], repeat: true };
  const names = schemaOf(op).properties.input.properties!.streams?.required;
  const streams = names && { streams: Object.fromEntries(names.map((name) => [name, source])) };
  const answer = await ask(subject, op, { ...WITNESSES[op], ...streams } as never, { anyGenerator: true });
  return new Set(answer.kind === 'output' ? answer.output.events.map(({ event }) => event) : []);
}

const witnessed = new WeakMap<Subject, Map<string, Promise<ReadonlySet<string>>>>();

/** The kinds of event that a subject is seen to report in an operation that has events. It is asked once. */
export function reportedKinds(subject: Subject, op: OperationName): Promise<ReadonlySet<string>> {
  if (!witnessed.has(subject)) witnessed.set(subject, new Map());
  const byOperation = witnessed.get(subject)!;
  if (!byOperation.has(op)) byOperation.set(op, askWitness(subject, op as Timed));
  return byOperation.get(op)!;
}
