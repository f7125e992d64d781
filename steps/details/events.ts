import { schemaOf } from '../../protocol/compiled.js';
import { EVENT_KINDS } from '../../protocol/events.js';
import type { JsonSchema } from '../../protocol/json-schema.js';
import type { DrawCounts, OperationName } from '../../protocol/operations.js';
import { ensureKnown, Miswritten } from '../support/errors.js';
import type { Readers } from '../support/scenario.js';
import type { Reading } from './detail.js';

export interface Event {
  [field: string]: unknown;
  event: string;
  time: number;
  wave?: number;
  zombie?: string;
  draws?: DrawCounts;
}

const TIMED: OperationName[] = [
  'battle.run',
  'clock.run',
  'spawn.wave',
  'circle.run',
  'rush.run',
  'leader.run',
  'zombies.run',
  'portal.run',
  'smoke.run',
  'pipe.run',
];

/** The fields of a kind of event, in an operation that must report that kind. */
export function fieldsOfEvent(op: OperationName, kind: string): Record<string, JsonSchema> {
  ensureKnown('kind of event', kind, EVENT_KINDS);
  const items = schemaOf(op).properties.output.properties!.events!.items!;
  const shape = (items.anyOf ?? [items]).find(({ properties }) => {
    const { const: only, examples = [only] } = properties!.event!;
    return examples.includes(kind);
  });
  if (!shape) throw new Miswritten(`${op} never reports the event ${kind}`);
  return shape.properties!;
}

/** Reads the events of these kinds, from any operation that runs in time. */
export function fromEvents<T = Reading>(kinds: readonly string[], read: (events: Event[]) => T): Readers<T> {
  const readerFor =
    (op: OperationName) =>
    ({ events }: { events: Event[] }): T => {
      for (const kind of kinds) fieldsOfEvent(op, kind);
      return read(events.filter(({ event }) => kinds.includes(event)));
    };
  return Object.fromEntries(TIMED.map((op) => [op, Object.assign(readerFor(op), { kinds })]));
}
