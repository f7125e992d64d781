import Type from 'typebox';
import type { BattleEvent, EventKind } from '../../../engine/battle/events.js';
import { wave } from '../../event-fields.js';
import { EVENT_KINDS, EVENTS, kindsReportedBy, type ReportedBy, type Reporter } from '../../events.js';
import { Fields, List, Optional } from '../building-blocks.js';
import { Draws } from '../streams.js';
import { Seconds } from './terms.js';

export const LastWave = Type.Unsafe<number>(wave);

function eventList(kinds: readonly EventKind[], extra: Type.TProperties): object {
  const branches = kinds.map((kind) => {
    const { description, fields } = EVENTS[kind];
    return Fields({ event: Type.Literal(kind), time: Seconds(), ...fields, ...extra }, description);
  });
  return List(Type.Union(branches), { description: 'In the order in which they happened.' });
}

/** The events that a small operation reports. It leaves out all other kinds. */
export function Events<Op extends Reporter>(op: Op): Type.TUnsafe<BattleEvent<ReportedBy<Op>>[]> {
  return Type.Unsafe<BattleEvent<ReportedBy<Op>>[]>(eventList(kindsReportedBy(op), {}));
}

/** Every kind of event, each with the draws spent by then, which an adapter may leave out. */
export const Trace = Type.Unsafe<BattleEvent[]>(eventList(EVENT_KINDS, { draws: Optional(Draws) }));
