import type { Output } from '../../protocol/operations.js';
import type { Readers } from '../support/scenario.js';
import { itself, through } from './detail.js';
import { fromEvents, type Event } from './events.js';

/** What a table can speak of. Its headings are stated, or are the fields of that part of the answer. */
export interface Records {
  read: Readers<object[]>;
  headings: string[] | { fieldsOf: string | null };
}

const WHOLE_ANSWER = { fieldsOf: null };
const alone = (output: object): object[] => [output];

const ofBoard = through<{ zombies: object[] }, object[]>({
  'battle.run': itself,
  'spawn.wave': itself,
  'circle.run': itself,
  'rush.run': itself,
  'zombies.run': itself,
  'pipe.run': itself,
});

const ofLootRecords = through<Output<'loot.plan'>['records'], object[]>({
  'loot.plan': ({ records }) => records,
  'level.generate': ({ lootRecords = [] }) => lootRecords,
});

/** The seconds from each entry until that zombie takes the exit, and until it is free. */
function journeys(events: Event[]): object[] {
  return events.flatMap(({ event, zombie, time }, index) => {
    if (event !== 'pipe-entered') return [];
    const until = (kind: string): number | null => {
      const end = events
        .slice(index)
        .find((later) => later.event === kind && later.zombie === zombie && later.cause !== 'script');
      return end ? Math.fround(end.time - time) : null;
    };
    return [{ zombie, underground: until('moved'), free: until('pipe-left') }];
  });
}

export const RECORDS: Record<string, Records> = {
  cell: { read: { 'lawn.cells': ({ cells }) => cells }, headings: { fieldsOf: 'cells' } },
  instructions: { read: { 'jam.replace': ({ zombies }) => zombies }, headings: { fieldsOf: 'zombies' } },
  'new zombie': { read: { 'strength.stats': alone }, headings: WHOLE_ANSWER },
  newcomer: { read: { 'king.place': alone, 'circle.capture': alone }, headings: WHOLE_ANSWER },
  'zombies on the board': { read: ofBoard(({ zombies }) => zombies), headings: { fieldsOf: 'zombies' } },
  "portal's children": { read: { 'portal.run': ({ children }) => children }, headings: { fieldsOf: 'children' } },
  'loot records': {
    read: ofLootRecords((records) =>
      records.map(({ id, played, nextDrop, nextScheduling }) => ({
        entry: id,
        C: played,
        D: nextDrop,
        S: nextScheduling,
      })),
    ),
    headings: ['entry', 'C', 'D', 'S'],
  },
  'loot assigned': {
    read: { 'level.generate': ({ loot = [] }) => loot.map((tag) => ({ ...tag, index: tag.zombie ?? 'flag' })) },
    headings: ['loot', 'wave', 'index'],
  },
  'cells of the plants hit': {
    read: {
      'smoke.targets': (hit, { plants }) =>
        hit.plants
          .map((index) => plants[index] ?? { row: -1, column: -1 })
          .sort((a, b) => a.row - b.row || a.column - b.column),
    },
    headings: ['row', 'column'],
  },
  'journeys through pipes': {
    read: fromEvents(['pipe-entered', 'moved', 'pipe-left'], journeys),
    headings: ['zombie', 'underground', 'free'],
  },
};
