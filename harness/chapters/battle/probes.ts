// The small operations as plays. What a request puts on the board stands as an event before time 0.
import type { EventKind } from '../../../engine/battle/events.js';
import { named } from '../../../engine/battle/spawn.js';
import type { ZombieRequest } from '../../../engine/battle/zombie.js';
import type { Reporter } from '../../../protocol/events.js';
import type { Input, OperationName, Output } from '../../../protocol/operations.js';
import { cuesOf, SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Order, Request } from '../../judge/play/setting.js';
import { frameOf } from '../../judge/tolerance.js';
import { merged, playOfReply, startsIn, type Telling, type Told } from './replies.js';
import { playOfBattle } from './whole.js';

const BEFORE = -1;
/** An operation with no time of its own is watched for this long, so that all it did at time 0 is past. */
const A_MOMENT = 1;
const DEFAULT_X = 850;
const FIRST_START: Told = { event: 'wave-started', time: 0, wave: 1 };
const ONLY_PORTAL = 'p1';

/** An operation with no waves of its own runs its actions as the first wave's. */
function orderOf(action: Order['action'], marker = 0): Order {
  return { action, wave: 1, marker, isFlag: false };
}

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
  const cues = cuesOf({ request: input, frame }, startsIn(events));
  const changes = cues.filter(({ command }) => command.health !== undefined);
  const late = changes.filter(({ isLate }) => isLate).map(({ time }) => time - SCRIPTED * frame);
  const end = Math.min(events.find(({ event }) => event === 'finished')?.time ?? input.until, ...late);
  const watched = events.filter(({ time }) => time <= end);
  const total = input.initialHealth;
  const snapshots = startsIn(watched).map(({ time, wave }): Told => ({ event: 'snapshot', time, wave, total }));
  const falls = changes
    .filter(({ isLate }) => !isLate)
    .map(({ time, command: { wave, health } }): Told => ({ event: 'health', time, wave, health }));
  const told = merged(watched, [...snapshots, ...falls]);
  return playOfReply(input, told, { op: 'clock.run', end, plan: input, implied: ['health'] });
}

/** An arrival comes before all that is told of it, whichever update it fell due in. */
function playOfCircle(input: Input<'circle.run'>, output: Output<'circle.run'>): Play {
  const told = output.events as Told[];
  const arrivals = (input.script ?? []).flatMap(({ at, arrive }) => {
    if (!arrive) return [];
    const first = told.find(({ zombie }) => zombie === arrive.id);
    if (first) return given(arrive, Math.min(at, first.time));
    const isInTime = at + SCRIPTED * frameOf(input.tickRate) <= input.until;
    return isInTime ? given(arrive, at) : [];
  });
  return followed('circle.run', input, { ...output, events: merged(told, arrivals) });
}

function givenCircle(circle: Input<'spawn.wave'>['circle']): Told[] {
  if (!circle) return [];
  return [
    { event: 'circle-created', time: BEFORE, costume: circle === 'costume' },
    { event: 'circle-looping', time: BEFORE },
  ];
}

function playOfWave(input: Input<'spawn.wave'>, output: Output<'spawn.wave'>): Play {
  const { actions, marker = 0, zombies = [], circle, ...request } = input;
  const orders = actions.map((action, place) =>
    orderOf({ ...action, zombies: named(place + 1, action.zombies) }, marker),
  );
  const board = [...zombies.map((zombie) => given(zombie)), ...givenCircle(circle)];
  const told = [...board, FIRST_START, ...(output.events as Told[])];
  // A given zombie with the wave's marker counts in its total, and is none of the wave's own.
  const isAlone = zombies.every((zombie) => (zombie.marker ?? 0) !== marker);
  if (isAlone) told.push({ event: 'snapshot', time: 0, wave: 1, total: output.total });
  const telling: Telling = { op: 'spawn.wave', end: A_MOMENT, world: input.world, survivors: output.zombies };
  return playOfReply({ ...request, actions: orders }, told, telling);
}

function playOfRows({ world, types, ...input }: Input<'rows.pick'>, { rows }: Output<'rows.pick'>): Play {
  const instructions = types.map((type) => ({ type }));
  const zombies = named(1, instructions);
  const created = zombies
    .slice(0, rows.length)
    .map(({ id, type }, place): Told => ({ event: 'created', time: 0, zombie: id, type, row: rows[place] }));
  const placed = created.map((told): Told => ({ ...told, event: 'placed' }));
  return atOnce({ ...input, actions: [orderOf({ zombies })] }, [FIRST_START, ...created, ...placed], { world });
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
  return atOnce({ ...input, actions: [orderOf({ zombies })] }, told, { implied: ['rejected', 'moved'] });
}

/** The reply lists the children apart from its events, so their creations are not known to be complete. */
function playOfPortal(input: Input<'portal.run'>, { events, children }: Output<'portal.run'>): Play {
  const told = events as Told[];
  const born = children.map(({ id, ...child }): Told => {
    const emitted = told.find(({ zombie }) => zombie === id);
    return { ...child, event: 'created', time: emitted?.time ?? input.until, zombie: id, portal: ONLY_PORTAL };
  });
  const play = playOfReply(input, merged(told, born), { op: 'portal.run', end: input.until, level: input.level });
  return { ...play, logs: (kind) => kind !== 'created' && play.logs(kind) };
}

function playOfQueue({ family, ...input }: Input<'portal.queue'>, { queue }: Output<'portal.queue'>): Play {
  return atOnce(input, [
    { event: 'portal-created', time: 0, portal: ONLY_PORTAL, family },
    { event: 'portal-shuffled', time: 0, portal: ONLY_PORTAL, queue },
  ]);
}

function playOfChild({ level, ...input }: Input<'portal.child'>, child: Output<'portal.child'>): Play {
  const zombie = `${ONLY_PORTAL}.1`;
  return atOnce(input, [{ event: 'created', time: 0, zombie, portal: ONLY_PORTAL, level: child.level }], { level });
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
  'portal.run': playOfPortal,
  'portal.queue': playOfQueue,
  'portal.child': playOfChild,
} satisfies { [Op in OperationName]?: (input: Input<Op>, output: Output<Op>) => Play };

export type PlayedOperation = keyof typeof READERS;

export function isPlayed(op: string): op is PlayedOperation {
  return Object.hasOwn(READERS, op);
}

/** The output must be well-shaped, and the oracle must accept its request. */
export function playOfOutput(op: PlayedOperation, input: unknown, output: unknown): Play {
  return READERS[op](input as never, output as never);
}
