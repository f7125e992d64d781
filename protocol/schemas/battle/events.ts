import Type from 'typebox';
import type { BattleEvent, EventKind } from '../../../engine/battle/events.js';
import { Bool, Fields, Float32, Int, List, Name, OneOf, Optional } from '../building-blocks.js';
import { Column, Family, MAX_WAVES, Row, TypeId, ZombieLevel } from '../game-terms.js';
import { Draws } from '../streams.js';
import {
  Conditions,
  Coordinate,
  Fraction,
  Health,
  Hitpoints,
  Index,
  Marker,
  PipeEnd,
  Seconds,
  ZombieId,
} from './terms.js';

export const LastWave = Int(0, MAX_WAVES, 'The last wave to have started, or 0 during the opening countdown.');

const wave = LastWave;
const where = { zombie: ZombieId, x: Coordinate(), row: Row };
const health = { body: Hitpoints(), helmet: Hitpoints() };
const portal = Name('`p1`, `p2` and so on, in order of creation.');
const hole = Index('A zero-based index into the smoke holes.');
const pipe = Index('A zero-based index into the pipes.');
const transit = { underground: Seconds('The underground deadline.'), completion: Seconds('The completion deadline.') };

const EVENTS: Record<EventKind, [description: string, fields: Type.TProperties]> = {
  'button-shown': ['The next-wave button went from hidden to shown.', { wave }],
  requested: ['A tap or an automatic request took effect. The advance follows.', { wave, automatic: Bool() }],
  announced: ['The announcement of a large wave began. Its `deadline` follows.', { wave }],
  'wave-started': ["The wave's actions follow, then its `snapshot` and its `deadline`.", { wave }],
  snapshot: ['The initial health was recorded.', { wave, total: Health(), fraction: Fraction, threshold: Health() }],
  health: [
    "The current wave's remaining health differs from the last `snapshot` or `health`. It is looked at once an update, just before the clock runs, whatever the clock's state.",
    { wave, health: Health() },
  ],
  deadline: [
    'The deadline was set, or moved. The countdown sets the first, which opens the trace.',
    { wave, deadline: Seconds(), cause: OneOf(['countdown', 'wave', 'health', 'announcement']) },
  ],
  finished: ['The clock advanced past the final wave.', { wave }],

  created: [
    'A zombie joined the board, in the row assigned to it and at the X where it waits to be placed (SPAWN-07).',
    { ...where, type: TypeId, level: ZombieLevel, leader: Bool(), marker: Marker, ...health, rushing: Bool() },
  ],
  carrier: ['It took a unit of plant food. These follow the creation of the whole batch.', { zombie: ZombieId }],
  placed: ['Its position was set. Its placement hook follows.', { ...where, y: Coordinate() }],
  moved: [
    "It jumped. The cause `placement` is a King's or Fisherman's own, also if it stays where it was.",
    { ...where, fromX: Coordinate(), fromRow: Row, cause: OneOf(['circle', 'placement', 'pipe', 'script']) },
  ],
  rejected: ['No row was left for it. `died` follows for a King, and `removed` for a Fisherman.', where],
  music: ["The action's Jam was announced.", { music: Name() }],
  dinosaur: ["A dinosaur's action ran.", { type: Name(), row: Row }],

  harmed: ['The script damaged it, and it has this much left.', { zombie: ZombieId, ...health }],
  changed: ['The script set its state or its conditions.', { ...where, state: Name(), conditions: Conditions }],
  'rush-ended': ["A living zombie's rush ended.", where],
  retreated: ['A living leader began to retreat.', where],
  died: [
    'It entered a state that HEALTH-04 excludes. Its loot check follows.',
    { ...where, state: Name(), cause: OneOf(['script', 'lifetime', 'rejection', 'idle']) },
  ],
  dropped: [
    'A loot check dropped this. Plant food comes before a coin.',
    { zombie: ZombieId, item: OneOf(['plantfood', 'coin_silver', 'coin_gold']) },
  ],
  removed: ['Its removal was dispatched. Its loot check follows.', where],
  erased: ["It left the board's list.", where],

  'circle-created': ['The circle began its opening animation.', { costume: Bool() }],
  'circle-looping': ['Its timed loop started, or started again.', { deadline: Seconds('When the loop will end.') }],
  'circle-closing': ['Its closing animation began.', {}],
  'circle-removed': ['It was cleaned up. `unstunned` follows for each stunned zombie that is not erased.', {}],
  stunned: ['The circle stunned the zombie that it had just moved.', where],
  unstunned: ["The circle's cleanup lifted the stun.", where],

  'portal-created': [
    'A portal began its opening animation.',
    { portal, family: Family, row: Row, column: Column, deadline: Seconds('When it is first due.') },
  ],
  'portal-shuffled': ['Its queue was drawn.', { portal, queue: List(TypeId) }],
  'portal-opened': ['Its opening animation ended. It can emit in the same update.', { portal }],
  'portal-emitted': [
    'It created and placed a child, and then set its next deadline.',
    { portal, zombie: ZombieId, type: TypeId, deadline: Seconds() },
  ],
  'portal-closing': ['It found its queue empty, and began its closing animation.', { portal }],
  'portal-removed': ['Its closing animation ended.', { portal }],

  'smoke-alert': ['A hole alerted.', { hole }],
  'smoke-roar': ['Its roar animation began.', { hole }],
  'smoke-active': ['Its smoke became active.', { hole }],
  'smoke-pass': [
    'Its smoke dealt one pass of damage.',
    { hole, damage: Float32(0, 1e6), plants: List(Index('A zero-based index into `plants`, in ascending order.')) },
  ],
  'smoke-cleared': ['It heard of a clearing, and restarted its cooldown.', { hole }],

  'pipe-entered': [
    'A zombie entered a pipe. It takes the exit by a `moved` event.',
    { ...where, pipe, submerged: Seconds('The first of the three deadlines.'), ...transit },
  ],
  'pipe-delayed': ['A new blocker put off these deadlines.', { zombie: ZombieId, pipe, ...transit }],
  'pipe-left': ['It is free, and back in the state that it had before.', { ...where, pipe }],
  'pipe-blocked': ['A blocker was planted.', { pipe, end: PipeEnd }],
  'pipe-unblocked': ['A blocker was removed.', { pipe, end: PipeEnd, damage: Hitpoints('All that it had taken.') }],

  skipped: ['A script entry fell due while its zombie was not on the board.', { entry: Index('Zero-based.') }],
  lost: ['This zombie lost the level: the first in the list that qualifies.', where],
  won: ['The level was won.', {}],
};

function eventList(kinds: readonly EventKind[], extra: Type.TProperties): object {
  const branches = kinds.map((kind) => {
    const [description, fields] = EVENTS[kind];
    return Fields({ event: Type.Literal(kind), time: Seconds(), ...fields, ...extra }, description);
  });
  return List(Type.Union(branches), { description: 'In the order in which they happened.' });
}

/** The events that a small operation reports. It leaves out all other kinds. */
export function Events<Kind extends EventKind>(kinds: readonly Kind[]): Type.TUnsafe<BattleEvent<Kind>[]> {
  return Type.Unsafe<BattleEvent<Kind>[]>(eventList(kinds, {}));
}

/** Every kind of event, each with the draws spent by then, which an adapter may leave out. */
export const Trace = Type.Unsafe<BattleEvent[]>(
  eventList(Object.keys(EVENTS) as EventKind[], { draws: Optional(Draws) }),
);
