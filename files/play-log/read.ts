import type { EventFields, EventKind } from '../../engine/battle/events.js';
import type { WorldName } from '../../engine/data/catalog.js';
import { LIMITS } from '../../protocol/limits.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { refuseAt, type Place } from '../place.js';
import { isKnown, number, readFields, type Reading } from './fields.js';
import { KINDS, type Log, type Written } from './lines.js';
import type { Names } from './names.js';
import type { Remarks } from './remarks.js';

/** Its time counts from its level's zero, and `index` is its place among that level's events. */
export type LoggedEvent = {
  [Kind in EventKind]: { event: Kind; time: number; line: number; index: number } & Partial<EventFields[Kind]>;
}[EventKind];

interface Defaults {
  world?: WorldName;
  level?: number;
  frame?: number;
}

interface Heading extends Defaults {
  logs?: string[];
  autoNext?: boolean;
  rush?: boolean;
  conveyor?: boolean;
  countdown?: number;
}

/** One level of a log, as far as it goes. Whatever is undefined, the log does not say. */
export interface LoggedLevel extends Place, Omit<Heading, 'logs'> {
  /** The kinds of event whose absence means that none happened. */
  logs: ReadonlySet<string>;
  /** Those of them that occur somewhere in its file. */
  occurring: ReadonlySet<string>;
  /** False for events that come before any `level` line, whose times may count from anywhere. */
  hasZero: boolean;
  events: LoggedEvent[];
}

export interface LogOptions extends Defaults {
  names: Names;
  remarks: Remarks;
}

export const DEFAULT_FRAME = 0.1;

function timeOf({ event, time }: Written, place: Place): number {
  return number(time ?? refuseAt(place, `the event "${event}" lacks the field "time"`), 'time', place);
}

function startLevel(written: Written | undefined, { kinds }: Log, defaults: Defaults, reading: Reading): LoggedLevel {
  const heading: Heading & Record<string, unknown> = { level: defaults.level, frame: defaults.frame };
  // A world that the line names and we do not know is not the default's either.
  if ((written?.world ?? null) === null) heading.world = defaults.world;
  if (written) readFields(written, heading, reading);
  reading.world = heading.world;
  const logs = heading.logs ? new Set([...kinds, ...heading.logs]) : kinds;
  return {
    ...heading,
    file: reading.file,
    line: reading.line,
    logs,
    occurring: kinds,
    hasZero: written !== undefined,
    events: [],
  };
}

function addEvent({ events, frame = DEFAULT_FRAME }: LoggedLevel, written: Written, reading: Reading): void {
  const { line, zero } = reading;
  const [time, last] = [timeOf(written, reading) - zero, events.at(-1)?.time ?? 0];
  if (time < last - frame - 0.01) {
    const [from, to] = [last, time].map((each) => Number((each + zero).toFixed(3)));
    refuseAt(
      reading,
      `the time goes back from ${from} to ${to}; keep the lines in order, and start each level with a "level" line`,
    );
  }
  if (events.length >= LIMITS.logged.events)
    refuseAt(reading, `a level has more than the limit of ${LIMITS.logged.events} events`);
  const event = { event: written.event, time: Math.max(time, last), line, index: events.length };
  readFields(written, event, reading);
  events.push(event as LoggedEvent);
}

/** A name's first letter, and then the rest in any order. */
function lettersOf(name: string): string {
  const [first = '', ...rest] = name.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '');
  return first + rest.sort().join('');
}

/** Whether an unknown event nearly spells a kind that the file logs. Passed over, it would seem not to have happened. */
function isSlip(event: string, { kinds }: Log): boolean {
  const letters = lettersOf(event);
  return [...kinds].some((kind) => isKnown(kind) && lettersOf(kind) === letters);
}

/** A log's levels, one at a time. `world`, `level` and `frame` stand in where one lacks its own. */
export function* levelsOf(log: Log, { names, remarks, ...defaults }: LogOptions): Generator<LoggedLevel> {
  const reading: Reading = { file: log.name, line: 0, zero: 0, names, remarks };
  let level: LoggedLevel | undefined;
  let isBroken = false;
  for (const { line, written, isCut } of log.lines()) {
    reading.line = line;
    // The lost event would look like one that never happened.
    isBroken ||= isCut === true;
    if (isCut) remarks.add(reading, 'an event is cut short or is not JSON, so its level was read only that far');
    else if (!written) remarks.add(reading, 'text that holds no event was ignored');
    if (!written) continue;

    const { event } = written;
    if (!isKnown(event)) {
      remarks.add(reading, `the event ${quoted(event)} is unknown, and was ignored`, () => suggestion(event, KINDS));
      if (!isSlip(event, log)) continue;
      isBroken = true;
      remarks.add(reading, 'that event looks like a slip for one that is logged, so its level was read only that far');
    } else if (event === 'level') {
      if (level) yield level;
      reading.zero = timeOf(written, reading);
      [level, isBroken] = [startLevel(written, log, defaults, reading), false];
    } else if (!isBroken) addEvent((level ??= startLevel(undefined, log, defaults, reading)), written, reading);
  }
  if (level) yield level;
}
