// The names that can stand in a sentence's braces, for the `steps` command and its page.
import { EVENT_KINDS, EVENTS, isEventKind } from '../protocol/events.js';
import { FACTS } from './details/facts.js';
import { DETAILS } from './details/index.js';
import { RECORDS } from './details/records.js';
import { LENGTHS, OPTIONS, SWITCHES, TRAITS } from './given/options.js';
import type { Reader } from './support/scenario.js';

export interface NameList {
  title: string;
  /** A line that uses one of them. */
  example: string;
  /** With the operations that have it, where not all do. */
  names: { name: string; operations?: string[] }[];
}

const reports = (op: string, kind: string): boolean =>
  op === 'battle.run' || (isEventKind(kind) && Boolean(EVENTS[kind].reportedBy?.includes(op)));

function operationsOf(readers: object): string[] {
  return Object.entries(readers as Record<string, Reader<unknown>>)
    .filter(([op, { kinds = [] }]) => op !== 'slack' && kinds.every((kind) => reports(op, kind)))
    .map(([op]) => op);
}

const plain = (table: object): NameList['names'] => Object.keys(table).map((name) => ({ name }));

export const NAME_LISTS: readonly NameList[] = [
  { title: 'Options', example: 'Given the displayed level is set to 41', names: plain(OPTIONS) },
  { title: 'Switches', example: 'Given walking is turned on', names: plain(SWITCHES) },
  { title: 'Things that take time', example: 'Given the countdown takes 18 seconds', names: plain(LENGTHS) },
  { title: 'Traits', example: 'Given a zombie that is a leader', names: plain(TRAITS) },
  {
    title: 'Details',
    example: 'Then the flag waves are 4 and 8',
    names: Object.entries(DETAILS).map(([name, readers]) => ({ name, operations: operationsOf(readers) })),
  },
  {
    title: 'Facts',
    example: 'Then the level is not a Boss level',
    names: Object.entries(FACTS).flatMap(([thing, facts]) =>
      Object.entries(facts).map(([fact, readers]) => ({
        name: `the ${thing} is ${fact}`,
        operations: operationsOf(readers),
      })),
    ),
  },
  {
    title: 'Records',
    example: 'Then the zombies on the board are:',
    names: Object.entries(RECORDS).map(([name, { read }]) => ({ name, operations: operationsOf(read) })),
  },
  {
    title: 'Kinds of event',
    example: 'Then the event announced never comes',
    names: EVENT_KINDS.map((name) => ({ name, operations: ['battle.run', ...(EVENTS[name].reportedBy ?? [])] })),
  },
];
