// The fields that each kind of line may have, and how each is read.
import { EVENT_KINDS, EVENTS, type EventField } from '../../protocol/events.js';
import type { NameKind } from '../../language/names.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { refuseAt, type Place } from '../place.js';
import type { Written } from './lines.js';
import type { Names } from './names.js';
import type { Remarks } from './remarks.js';

export interface Reading extends Place {
  names: Names;
  remarks: Remarks;
  /** The time of the last `level` line. */
  zero: number;
  world?: string;
}

/** Gives undefined for a value that is to count as not logged. */
type Reader = (value: unknown, field: string, reading: Reading) => unknown;

const LONGEST_NAME = 200;
const LARGEST_NUMBER = 1e15;

function mustBe(kind: string, value: unknown, field: string, place: Place): never {
  const actual = Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'an object' : quoted(value);
  return refuseAt(place, `${field} must be ${kind}, not ${actual}`);
}

export function number(value: unknown, field: string, place: Place): number {
  const read = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof read === 'number' && Math.abs(read) <= LARGEST_NUMBER ? read : mustBe('a number', value, field, place);
}

const whole: Reader = (value, field, place) => {
  const read = number(value, field, place);
  return Number.isInteger(read) ? read : mustBe('a whole number', value, field, place);
};

const length: Reader = (value, field, place) => {
  const read = number(value, field, place);
  return read >= 0 ? read : mustBe('a number of seconds from 0 up', value, field, place);
};

/** Rounding can put a deadline that is due at once a little before its level's zero. */
const EARLIEST_MOMENT = -1;

const moment: Reader = (value, field, reading) => {
  const sinceZero = number(value, field, reading) - reading.zero;
  if (sinceZero >= EARLIEST_MOMENT || reading.zero <= 0) return sinceZero;
  return refuseAt(
    reading,
    `${field} is ${quoted(value)}, before the level began at ${reading.zero}; give it on the same clock as "time"`,
  );
};

/** GDScript and C# print "True", and C prints 1. */
const yesOrNo: Reader = (value, field, place) => {
  if (typeof value === 'boolean') return value;
  const index = typeof value === 'object' ? -1 : ['false', 'true', '0', '1'].indexOf(String(value).toLowerCase());
  return index >= 0 ? index % 2 === 1 : mustBe('true or false', value, field, place);
};

function text(value: unknown, field: string, place: Place): string {
  const read = typeof value === 'number' ? String(value) : value;
  if (typeof read !== 'string') return mustBe('a string or a number', value, field, place);
  return read.length <= LONGEST_NAME
    ? read
    : refuseAt(place, `${field} is longer than the limit of ${LONGEST_NAME} characters`);
}

const oneOf =
  (choices: readonly string[]): Reader =>
  (value, field, reading) => {
    const read = text(value, field, reading);
    if (choices.includes(read)) return read;
    reading.remarks.add(reading, `${quoted(read)} in "${field}" is unknown, and was ignored`, () =>
      suggestion(read, choices),
    );
    return undefined;
  };

const nameOf =
  (kind: NameKind): Reader =>
  (value, field, reading) => {
    const read = text(value, field, reading);
    const known = reading.names.resolve(kind, read, reading.world);
    if (known === undefined) {
      const remark = `the ${kind} ${quoted(read)} is unknown, and --names does not map it, so what depends on it was not checked`;
      reading.remarks.add(reading, remark, () => reading.names.hint(kind, read, reading.world));
    }
    return known;
  };

function itemsOf(read: Reader, value: unknown, field: string, reading: Reading): unknown[] {
  return Array.isArray(value)
    ? value.map((item) => read(item, field, reading))
    : mustBe('a list', value, field, reading);
}

/** A list with a gap in it would say something that the log does not. */
const listOf =
  (read: Reader): Reader =>
  (value, field, reading) => {
    const items = itemsOf(read, value, field, reading);
    return items.includes(undefined) ? undefined : items;
  };

/** Where a log is freer than a trace, or says something that must be translated. */
const BY_NAME: Partial<Record<string, Reader>> = {
  type: nameOf('type'),
  queue: listOf(nameOf('type')),
  family: nameOf('family'),
  music: nameOf('music'),
  ...{ total: number, threshold: number, health: number },
  ...{ deadline: moment, submerged: moment, underground: moment, completion: moment },
};

function readerOf(field: EventField): Reader {
  if (field.enum) return oneOf(field.enum as string[]);
  if (field.type === 'array') return listOf(readerOf(field.items as EventField));
  return { integer: whole, number, string: text, boolean: yesOrNo }[field.type];
}

const OWN: Partial<Record<string, Record<string, Reader>>> = {
  created: { portal: text, summoned: yesOrNo },
  dinosaur: { type: nameOf('dinosaur') },
};

const LEVEL: Record<string, Reader> = {
  world: nameOf('world'),
  level: whole,
  frame: length,
  logs: (value, field, reading) => itemsOf(oneOf([...EVENT_KINDS, 'level']), value, field, reading),
  autoNext: yesOrNo,
  rush: yesOrNo,
  conveyor: yesOrNo,
  countdown: length,
};

const READERS = new Map<string, ReadonlyMap<string, Reader>>([
  ['level', new Map(Object.entries(LEVEL))],
  ...EVENT_KINDS.map((kind) => {
    const common = Object.entries(EVENTS[kind].fields).map(
      ([name, field]) => [name, BY_NAME[name] ?? readerOf(field)] as const,
    );
    return [kind, new Map([...common, ...Object.entries(OWN[kind] ?? {})])] as const;
  }),
]);

/** A trace's events have `draws`, and those that `battle` prints of a log have `line`. */
const READ_ELSEWHERE = new Set(['event', 'time', 'draws', 'line']);

export const isKnown = (kind: string): boolean => READERS.has(kind);

/** Reads a known event's fields into `fields`. A null counts as left out. */
export function readFields(written: Written, fields: Record<string, unknown>, reading: Reading): void {
  const readers = READERS.get(written.event)!;
  for (const field in written) {
    const [read, value] = [readers.get(field), written[field]];
    if (value === null || value === undefined || READ_ELSEWHERE.has(field)) continue;
    // What the oracle's rules do not create need not have a type that it knows.
    if (field === 'type' && written.summoned) continue;
    const known = read?.(value, field, reading);
    if (known !== undefined) fields[field] = known;
    else if (!read) {
      const remark = `the field ${quoted(field)} of "${written.event}" is unknown, and was ignored`;
      reading.remarks.add(reading, remark, () => suggestion(field, [...readers.keys()]));
    }
  }
}
