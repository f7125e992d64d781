// The small operations as plays. What a request puts on the board stands as an event before time 0.
import type { EventKind } from '../../../engine/battle/events.js';
import { named } from '../../../engine/battle/spawn.js';
import type { ZombieRequest } from '../../../engine/battle/zombie.js';
import type { Reporter } from '../../../protocol/events.js';
import type { Input, OperationName, Output } from '../../../protocol/operations.js';
import { cuesOf, SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Request } from '../../judge/play/setting.js';
import { frameOf } from '../../judge/tolerance.js';
import { merged, playOfBattle, playOfReply, startsIn, type Telling, type Told } from './replies.js';

const BEFORE = -1;
/** An operation with no time of its own is watched for this long, so that all it did at time 0 is past. */
const A_MOMENT = 1;
const DEFAULT_X = 850;

function given(zombie: Partial<ZombieRequest>, time = BEFORE): Told {
  const { id, type, row = 0, x = DEFAULT_X, leader = false, level = 1 } = zombie;
  return { event: 'created', time, zombie: id, type, row, x, leader, level, given: zombie };
}

type Board = Request & { until: number; zombies?: Partial<ZombieRequest>[] };

/** A board of given zombies, followed until the request's time limit. */
function followed(
  op: Reporter,
  input: Board,
  output: { events: object[]; zombies?: Telling['survivors'] },
  more: Partial<Telling> = {},
): Play {
  const told = [...(input.zombies ?? []).map((zombie) => given(zombie)), ...(output.events as Told[])];
  return playOfReply(input, told, { op, end: input.until, survivors: output.zombies, ...more });
}

/** The script gives each wave's health. Whether an entry lapses with its wave is assumed, so the watch ends at a late one. */
function playOfClock(input: Input<'clock.run'>, { events }: Output<'clock.run'>): Play {
  const frame = frameOf(input.tickRate);
  const cues = cuesOf({ request: input, frame }, startsIn(events)).filter(
    ({ command }) => command.health !== undefined,
  );
  const late = cues.filter(({ isLate }) => isLate).map(({ time }) => time - SCRIPTED * frame);
  const end = Math.min(events.find(({ event }) => event === 'finished')?.time ?? input.until, ...late);
  const watched = events.filter(({ time }) => time <= end);
  const health = [
    ...startsIn(watched).map(({ time, wave }): Told => ({ event: 'snapshot', time, wave, total: input.initialHealth })),
    ...cues.flatMap(({ time, isLate, command: { wave, health } }): Told[] =>
      isLate ? [] : [{ event: 'health', time, wave, health }],
    ),
  ];
  return playOfReply(input, merged(watched, health), { op: 'clock.run', end, plan: input, implied: ['health'] });
}

/** An arrival comes before all that is told of it, whichever update it fell due in. */
function playOfCircle(input: Input<'circle.run'>, output: Output<'circle.run'>): Play {
  const told = output.events as Told[];
  const arrivals = (input.script ?? []).flatMap(({ at, arrive }) => {
    const first = told.find(({ zombie }) => zombie === arrive?.id);
    return arrive && (first || at + SCRIPTED * frameOf(input.tickRate) <= input.until)
      ? given(arrive, Math.min(at, first?.time ?? at))
      : [];
  });
  return followed('circle.run', input, { ...output, events: merged(told, arrivals) });
}

function playOfWave(
  { actions, marker = 0, zombies = [], circle, ...input }: Input<'spawn.wave'>,
  output: Output<'spawn.wave'>,
): Play {
  const ordered = actions.map((action, index) => ({
    action: { ...action, zombies: named(index + 1, action.zombies) },
    wave: 1,
    marker,
    isFlag: false,
  }));
  const circles: Told[] = circle
    ? [
        { event: 'circle-created', time: BEFORE, costume: circle === 'costume' },
        { event: 'circle-looping', time: BEFORE },
      ]
    : [];
  const isAlone = zombies.every((zombie) => (zombie.marker ?? 0) !== marker);
  const told: Told[] = [
    ...zombies.map((zombie) => given(zombie)),
    ...circles,
    { event: 'wave-started', time: 0, wave: 1 },
    ...(output.events as Told[]),
    ...(isAlone ? [{ event: 'snapshot', time: 0, wave: 1, total: output.total } as const] : []),
  ];
  return playOfReply({ ...input, actions: ordered }, told, {
    op: 'spawn.wave',
    end: A_MOMENT,
    world: input.world,
    survivors: output.zombies,
  });
}

function playOfRows({ world, types, ...input }: Input<'rows.pick'>, { rows }: Output<'rows.pick'>): Play {
  const zombies = named(
    1,
    types.map((type) => ({ type })),
  );
  const created = zombies
    .slice(0, rows.length)
    .map(({ id, type }, place): Told => ({ event: 'created', time: 0, zombie: id, type, row: rows[place] }));
  const placed = created.map((told): Told => ({ ...told, event: 'placed' }));
  const actions = [{ action: { zombies }, wave: 1, marker: 0, isFlag: false }];
  return atOnce({ ...input, actions }, [{ event: 'wave-started', time: 0, wave: 1 }, ...created, ...placed], { world });
}

function playOfKing({ type, row, x, others = [], ...input }: Input<'king.place'>, output: Output<'king.place'>): Play {
  const zombies = named(1, [{ type, row }]);
  const newcomer = { time: 0, zombie: zombies[0]!.id };
  const told: Told[] = [
    ...others.map((other, place) => given({ ...other, id: `other ${place + 1}` })),
    { event: 'created', ...newcomer, type, row, x },
    output.rejected
      ? { event: 'rejected', ...newcomer }
      : { event: 'moved', ...newcomer, cause: 'placement', fromRow: row, row: output.row, x: output.x },
  ];
  return atOnce({ ...input, actions: [{ action: { zombies }, wave: 1, marker: 0, isFlag: false }] }, told, {
    implied: ['rejected', 'moved'],
  });
}

/** An operation without events: the play holds only what its output implies. */
function atOnce(request: Omit<Request, 'streams'>, told: Told[], more: Partial<Telling> = {}): Play {
  const play = playOfReply(request, told, { end: A_MOMENT, ...more });
  const kinds: readonly EventKind[] = [...(more.implied ?? []), ...told.map(({ event }) => event)];
  return { ...play, logs: (kind) => kinds.includes(kind) };
}

const READERS = {
  'battle.run': playOfBattle,
  'clock.run': playOfClock,
  'circle.run': playOfCircle,
  'spawn.wave': playOfWave,
  'rows.pick': playOfRows,
  'king.place': playOfKing,
  'rush.run': (input, output) => followed('rush.run', input, output),
  'leader.run': (input, output) => followed('leader.run', input, output),
  'zombies.run': (input, output) => followed('zombies.run', input, output),
  'smoke.run': (input, output) => followed('smoke.run', input, output, { holes: input.holes }),
  'pipe.run': (input, output) => followed('pipe.run', input, output, { pipes: input.pipes }),
  'portal.run': (input, { events, children }) => {
    const born = children.map(({ id, ...child }): Told => {
      const emitted = (events as Told[]).find(({ zombie }) => zombie === id);
      return { ...child, event: 'created', time: emitted?.time ?? input.until, zombie: id, portal: 'p1' };
    });
    const play = playOfReply(input, merged(events as Told[], born), {
      op: 'portal.run',
      end: input.until,
      level: input.level,
    });
    return { ...play, logs: (kind) => kind !== 'created' && play.logs(kind) };
  },
  'portal.queue': ({ family, ...input }, { queue }) =>
    atOnce(input, [
      { event: 'portal-created', time: 0, portal: 'p1', family },
      { event: 'portal-shuffled', time: 0, portal: 'p1', queue },
    ]),
  'portal.child': ({ level, ...input }, child) =>
    atOnce(input, [{ event: 'created', time: 0, zombie: 'p1.1', portal: 'p1', level: child.level }], { level }),
} satisfies { [Op in OperationName]?: (input: Input<Op>, output: Output<Op>) => Play };

export type PlayedOperation = keyof typeof READERS;

export function isPlayed(op: string): op is PlayedOperation {
  return Object.hasOwn(READERS, op);
}

/** The output must be well-shaped, and the oracle must accept its request. */
export function playOfOutput(op: PlayedOperation, input: unknown, output: unknown): Play {
  return READERS[op](input as never, output as never);
}
