import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectThat, nth, show } from '../support/expect.js';
import { isAbout } from '../support/tables.js';
import type { Scenario } from '../support/world.js';
import { levelOf } from './battle.js';
import { eventsOf } from './events.js';
import { askOfScene, sceneOf, script, zombiesIn, type Moment } from './scene.js';

type Meeting = Input<'pipe.admits'>;

const DAMAGE = 30;

function lay(scenario: Scenario, pipe: object): void {
  const holder = (levelOf(scenario) ?? sceneOf(scenario)) as { pipes?: object[] };
  (holder.pipes ??= []).push({ entryColumn: 6, exitColumn: 4, damage: DAMAGE, ...pipe });
}

async function meet(scenario: Scenario, entrance: Meeting['entrance'], table: DataTable): Promise<void> {
  await scenario.ask('pipe.admits', { entrance, zombie: zombiesIn(table)[0] as Meeting['zombie'] });
}

Given(
  'a pipe in row {int}, from X {float} to X {float}',
  function (this: Scenario, row: number, entryX: number, exitX: number) {
    lay(this, { row, entryX, exitX });
  },
);

Given(
  'a pipe in row {int}, from column {int} to column {int}',
  function (this: Scenario, row: number, entryColumn: number, exitColumn: number) {
    lay(this, { row, entryColumn, exitColumn });
  },
);

Given(
  '{moment} a blocker is planted on the {word} of pipe {int}',
  function (this: Scenario, moment: Moment, end: string, pipe: number) {
    script(this, moment, { block: { pipe, end } });
  },
);

Given(
  '{moment} the blocker on the {word} of pipe {int} is removed',
  function (this: Scenario, moment: Moment, end: string, pipe: number) {
    script(this, moment, { unblock: { pipe, end } });
  },
);

When(
  'a pipe with its entrance in row {int} at X {float} meets:',
  function (this: Scenario, row: number, x: number, table: DataTable) {
    return meet(this, { row, column: 6, x }, table);
  },
);

When(
  'a pipe with its entrance in row {int}, column {int} meets:',
  function (this: Scenario, row: number, column: number, table: DataTable) {
    return meet(this, { row, column }, table);
  },
);

When('the pipes run for {float} seconds', async function (this: Scenario, until: number) {
  await askOfScene(this, 'pipe.run', { until });
});

Then('whether it enters is {literal}', function (this: Scenario, enters: boolean) {
  expectEqual('whether it enters', this.answer('pipe.admits').enters, enters);
});

Then('it leaves the pipe strictly after its completion deadline', function (this: Scenario) {
  const completion = nth('pipe-entered event', eventsOf(this, 'pipe-entered'), 1).completion as number;
  const { time } = nth('pipe-left event', eventsOf(this, 'pipe-left'), 1);
  expectThat(time > completion, `it to be free after ${show(completion)}`, `free at ${show(time)}`);
});

Then(
  'some zombie reaches the exit {float} seconds after it entered, and is free after {float}',
  function (this: Scenario, underground: number, free: number) {
    const journeys = eventsOf(this, 'pipe-entered').map(({ zombie, time }) =>
      eventsOf(this, 'moved', 'pipe-left')
        .filter((event) => event.zombie === zombie && event.cause !== 'script')
        .map((event) => Math.fround(event.time - time)),
    );
    const isLate = ([moved = NaN, left = NaN]: number[]): boolean => isAbout(moved, underground) && isAbout(left, free);
    expectThat(
      journeys.some(isLate),
      `a journey of about (${underground}, ${free}) seconds`,
      `the journeys ${show(journeys)}`,
    );
  },
);

Then('the blockers have taken about {numbers} damage', function (this: Scenario, expected: number[]) {
  const taken = this.answer('pipe.run').blockers.map(({ damage }) => damage);
  const holds =
    taken.length === expected.length &&
    taken.every((damage, index) => isAbout(damage / DAMAGE, expected[index]! / DAMAGE));
  expectThat(holds, `the blockers' damage: about ${show(expected)}`, `the blockers' damage: ${show(taken)}`);
});
