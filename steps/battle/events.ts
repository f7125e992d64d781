// What a scenario expects of the events in any answer that has them.
import { Then, type DataTable } from '@cucumber/cucumber';
import type { DrawCounts, StreamName } from '../../protocol/operations.js';
import { drawsFrom } from '../draws.js';
import { expectEqual, expectThat, nth, show } from '../support/expect.js';
import { expectRows, isAbout, matchesRow } from '../support/tables.js';
import type { Scenario } from '../support/world.js';

export interface Event {
  [field: string]: unknown;
  event: string;
  draws?: DrawCounts;
  time: number;
}

/** The latest answer's events, or those of some kinds. */
export function eventsOf(scenario: Scenario, ...kinds: string[]): Event[] {
  const { events } = scenario.answer() as { events: Event[] };
  return kinds.length > 0 ? events.filter(({ event }) => kinds.includes(event)) : events;
}

const timesOf = (scenario: Scenario, kind: string): number[] => eventsOf(scenario, kind).map(({ time }) => time);

Then('{word} comes at {numbers} second(s)', function (this: Scenario, kind: string, times: number[]) {
  expectEqual(`the times of ${kind}`, timesOf(this, kind), times.map(Math.fround));
});

Then('{word} comes at about {numbers} second(s)', function (this: Scenario, kind: string, expected: number[]) {
  const times = timesOf(this, kind);
  const holds = times.length === expected.length && times.every((time, index) => isAbout(time, expected[index]!));
  expectThat(holds, `the times of ${kind}: about ${show(expected)}`, `the times of ${kind}: ${show(times)}`);
});

Then('{word} never comes', function (this: Scenario, kind: string) {
  expectEqual(`the times of ${kind}`, timesOf(this, kind), []);
});

/** Exactly these, among the events of the kinds that the table names. */
Then('the events are:', function (this: Scenario, table: DataTable) {
  expectRows('the events', eventsOf(this, ...table.hashes().map(({ event }) => event!)), table);
});

Then('the events include, in this order:', function (this: Scenario, table: DataTable) {
  let rest = eventsOf(this);
  let after = '';
  for (const row of table.hashes()) {
    const index = rest.findIndex((event) => matchesRow(event, row));
    const wanted = show(Object.fromEntries(Object.entries(row).filter(([, cell]) => cell !== '')));
    expectThat(index >= 0, `${wanted}${after}`, `no such event${after && ' after it'}`);
    rest = rest.slice(index + 1);
    after = `, after (${wanted})`;
  }
});

Then(
  'the {stream} stream had given {int} value(s) at {word}, and {int} at {word}',
  function (this: Scenario, stream: StreamName, before: number, first: string, after: number, second: string) {
    const counts = [first, second].map((kind) => drawsFrom(nth(kind, eventsOf(this, kind), 1), stream));
    expectEqual(`the ${stream} draws by then`, counts, [before, after]);
  },
);
