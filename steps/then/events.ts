import type { StreamName } from '../../protocol/operations.js';
import { distinct } from '../details/detail.js';
import { fieldsOfEvent, fromEvents, type Event } from '../details/events.js';
import { ensureKnown, expectThat, Miswritten, nth } from '../support/errors.js';
import { Expected, SECONDS } from '../support/expected.js';
import type { Scenario } from '../support/scenario.js';
import { show } from '../support/show.js';
import { step, steps } from '../support/step.js';
import { expectRows, filledRows, testOfRow, type Row, type Table } from '../support/tables.js';
import { drawsFrom } from './details.js';

function checkEvents(scenario: Scenario, kinds: string[], check: (events: Event[]) => void): void {
  scenario.inEachTry(
    scenario.read(
      'events',
      fromEvents(kinds, (events) => events),
    ),
    check,
  );
}

/** A table of events speaks of the kinds in its column `event`, and of their fields alone. */
function checkTable(scenario: Scenario, table: Table, check: (events: Event[], rows: Row[]) => void): void {
  const rows = filledRows(table);
  if (rows.length === 0 || rows.some(({ event }) => !event))
    throw new Miswritten('a table of events needs rows, each with a kind in the column "event"');
  checkEvents(scenario, distinct(rows.map(({ event }) => event!)), (events) => {
    for (const row of rows) {
      const fields = fieldsOfEvent(scenario.op, row.event!);
      for (const [heading, cell] of Object.entries(row)) {
        ensureKnown(`heading for ${row.event}`, heading, Object.keys(fields));
        const known = fields[heading]!.examples;
        if (known) for (const name of cell.split(/, | or /)) ensureKnown(heading, name, known);
      }
    }
    check(events, rows);
  });
}

function expectInOrder(events: Event[], rows: Row[]): void {
  let [from, after] = [0, ''];
  for (const row of rows) {
    const index = events.slice(from).findIndex(testOfRow(row));
    expectThat(index >= 0, `${show(row)}${after}`, `no such event${after && ' after it'}`);
    [from, after] = [from + index + 1, `, after (${show(row)})`];
  }
}

/** A wave's start, and the events that follow until the next one starts, that start included. */
function duringWave(events: Event[], wave: number): { start: number; later: Event[] } {
  const index = events.findIndex((event) => event.event === 'wave-started' && event.wave === wave);
  expectThat(index >= 0, `wave ${wave} to start`, 'no such event');
  const later = events.slice(index + 1);
  const end = later.findIndex(({ event }) => event === 'wave-started');
  return { start: events[index]!.time, later: end < 0 ? later : later.slice(0, end + 1) };
}

function timesInWave(events: Event[], wave: number, kinds: string[]): number[] {
  const { start, later } = duringWave(events, wave);
  return later.filter(({ event }) => kinds.includes(event)).map(({ time }) => Math.fround(time - start));
}

const ADVANCES = ['wave-started', 'finished'];

/** Only the final wave needs the event `finished`, which a subject may leave out. */
function advancesOf({ setup }: Scenario, wave: number): string[] {
  return wave < Number(setup.waves?.length ?? setup.waveCount) ? ['wave-started'] : ADVANCES;
}

function lengthOf(events: Event[], wave: number): number {
  const [length] = timesInWave(events, wave, ADVANCES);
  expectThat(length !== undefined, `an end to wave ${wave}`, 'no such event');
  return length;
}

function expectTimes(scenario: Scenario, kind: string, text: string): void {
  checkEvents(scenario, [kind], (events) =>
    new Expected(text, SECONDS).check(
      `the times of ${kind}`,
      events.map(({ time }) => time),
    ),
  );
}

function expectTimesInWave(scenario: Scenario, kind: string, text: string, wave: number): void {
  checkEvents(scenario, ['wave-started', kind], (events) =>
    new Expected(text, SECONDS).check(
      `the seconds from wave ${wave}'s start to ${kind}`,
      timesInWave(events, wave, [kind]),
    ),
  );
}

export const eventThens = steps('Then', 'Events', [
  step('the event {word} comes at {expected} second(s)', 'All the times of one kind of event.', expectTimes),
  step('the event {word} never comes', 'There is none of that kind.', (s, kind: string) =>
    expectTimes(s, kind, 'none'),
  ),
  step(
    'the event {word} comes {expected} second(s) into wave {int}',
    "All its times within one wave, from the wave's start.",
    expectTimesInWave,
  ),
  step(
    'the event {word} never comes in wave {int}',
    'The wave starts, and has none of that kind.',
    (s, kind: string, wave: number) => expectTimesInWave(s, kind, 'none', wave),
  ),
  step(
    'the event {word} comes halfway through wave {int}',
    'However long the wave lasts.',
    (s, kind: string, wave: number) =>
      checkEvents(s, [...advancesOf(s, wave), kind], (events) => {
        // Both the event and the wave's end may be late.
        const half = new Expected(`about ${show(lengthOf(events, wave) / 2)}`, (stated) => 1.5 * SECONDS(stated));
        half.check(`the seconds from wave ${wave}'s start to ${kind}`, timesInWave(events, wave, [kind]));
      }),
  ),
  step(
    'the event {word} comes {expected} second(s) after the event {word}',
    'From the last of the earlier kind to the first of the later.',
    (s, later: string, text: string, earlier: string) =>
      checkEvents(s, [earlier, later], (events) => {
        const [from, to] = [
          events.findLast(({ event }) => event === earlier),
          events.find(({ event }) => event === later),
        ];
        expectThat(
          from !== undefined && to !== undefined,
          `${earlier} and then ${later}`,
          `no ${from ? later : earlier}`,
        );
        new Expected(text, SECONDS).check(`the seconds from ${earlier} to ${later}`, [
          Math.fround(to.time - from.time),
        ]);
      }),
  ),
  step(
    'wave {int} lasts {expected} second(s)',
    'From its start to the next wave, or to the finish.',
    (s, wave: number, text: string) =>
      checkEvents(s, advancesOf(s, wave), (events) =>
        new Expected(text, SECONDS).check(`wave ${wave}'s length in seconds`, [lengthOf(events, wave)]),
      ),
  ),
  step('the events are:', 'Just these, in order, among the kinds that the table names.', (s, table: Table) =>
    checkTable(s, table, (events, rows) => expectRows('the events', events, rows)),
  ),
  step('the events include, in this order:', 'Others may come between them.', (s, table: Table) =>
    checkTable(s, table, expectInOrder),
  ),
  step(
    'the {stream} stream had given {expected} value(s) at the event {word}',
    'The draws spent by the first of that kind in a battle.',
    (s, stream: StreamName, text: string, kind: string) =>
      checkEvents(s, [kind], (events) =>
        new Expected(text).check(`the ${stream} draws by ${kind}`, [drawsFrom(nth(kind, events, 1), stream)]),
      ),
  ),
]);
