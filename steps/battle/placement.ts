import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectThat, show } from '../support/expect.js';
import { expectRows } from '../support/tables.js';
import type { Scenario } from '../support/world.js';
import { eventsOf } from './events.js';
import { askOfScene, sceneOf, script, zombiesIn, type Moment } from './scene.js';

type Wave = Input<'spawn.wave'>;
type Capture = Input<'circle.capture'>;

const ARRIVAL_X = 900;
/** The zombies that were already there have the default marker, 0. */
const NEW_WAVE = 1;

const firstAction = (): { plantFood?: number } => ({});

async function spawn(scenario: Scenario, world: Wave['world'], rows: Record<string, unknown>[]): Promise<void> {
  const actions: { zombies: object[] }[] = [{ ...scenario.given(firstAction), zombies: [] }];
  for (const { action = 1, ...zombie } of rows) (actions[Number(action) - 1] ??= { zombies: [] }).zombies.push(zombie);
  const zombies = sceneOf(scenario).zombies?.map((zombie, index) => ({ id: `old${index + 1}`, ...zombie }));
  await askOfScene(scenario, 'spawn.wave', { world, marker: NEW_WAVE, actions, zombies } as Partial<Wave>);
}

function rowTaken(scenario: Scenario): string {
  const { rejected, row } = scenario.answer('king.place');
  return rejected ? 'a rejection' : `row ${row}`;
}

Given('the stage offset is {int}', function (this: Scenario, offset: number) {
  sceneOf(this).stageOffset = offset;
});

Given(
  'the gravestone shortcuts in row {int} are at X {numbers}',
  function (this: Scenario, row: number, positions: number[]) {
    sceneOf(this).shortcuts = positions.map((x) => ({ row, x }));
  },
);

Given('a {word} circle is on the board', function (this: Scenario, circle: string) {
  sceneOf(this).circle = circle;
});

Given('{word} holds the rows {numbers}', function (this: Scenario, type: string, rows: number[]) {
  (sceneOf(this).zombies ??= []).push(...rows.map((row) => ({ type, row })));
});

Given("the wave's first action brings {int} plant food", function (this: Scenario, quota: number) {
  this.given(firstAction).plantFood = quota;
});

Given('the wave clock has finished', function (this: Scenario) {
  sceneOf(this).clockFinished = true;
});

Given('{moment} the {word} {word} arrives', function (this: Scenario, moment: Moment, type: string, id: string) {
  script(this, moment, { arrive: { id, type, row: 0, x: ARRIVAL_X } });
});

When('a wave in {word} spawns:', function (this: Scenario, world: Wave['world'], table: DataTable) {
  return spawn(this, world, zombiesIn(table));
});

When(
  'a wave in {word} spawns a {word} in each of the rows {numbers}',
  function (this: Scenario, world: Wave['world'], type: string, rows: number[]) {
    return spawn(
      this,
      world,
      rows.map((row) => ({ type, row })),
    );
  },
);

When('a {word} arrives in row {int}', async function (this: Scenario, type: string, row: number) {
  await this.ask('king.place', {
    type,
    row,
    x: ARRIVAL_X,
    others: sceneOf(this).zombies as Input<'king.place'>['others'],
  });
});

When('a {word} circle hears of:', async function (this: Scenario, circle: Capture['circle'], table: DataTable) {
  await this.ask('circle.capture', { circle, zombie: zombiesIn(table)[0] as Capture['zombie'] });
});

When('the circle runs for {float} seconds', async function (this: Scenario, until: number) {
  await askOfScene(this, 'circle.run', { until });
});

Then('the newcomer ends with:', function (this: Scenario, table: DataTable) {
  expectRows('the newcomer', [this.answer('king.place', 'circle.capture')], table);
});

Then('it takes row {int}', function (this: Scenario, row: number) {
  expectThat(rowTaken(this) === `row ${row}`, `row ${row}`, rowTaken(this));
});

Then('it takes any row but {numbers}', function (this: Scenario, ruledOut: number[]) {
  const allowed = [0, 1, 2, 3, 4].filter((row) => !ruledOut.includes(row)).map((row) => `row ${row}`);
  expectThat(allowed.includes(rowTaken(this)), `any row but ${show(ruledOut)}`, rowTaken(this));
});

Then('it is rejected', function (this: Scenario) {
  expectThat(this.answer('king.place').rejected, 'a rejection', rowTaken(this));
});

Then('it stands at X {float}', function (this: Scenario, x: number) {
  expectEqual('its X', this.answer('king.place').x, x);
});

Then('the older zombies are alive in the rows {numbers}', function (this: Scenario, rows: number[]) {
  const alive = this.answer('king.place').others.filter(({ state, removed }) => state !== 'ZS_Die' && !removed);
  expectEqual(
    'the rows of the living',
    alive.map(({ row }) => row),
    rows,
  );
});

Then(/^the rejected zombies are (.+)$/, function (this: Scenario, ids: string) {
  expectEqual(
    'the rejected zombies',
    eventsOf(this, 'rejected').map(({ zombie }) => zombie),
    ids.split(', '),
  );
});

Then(
  'whether {word} leaves the row it arrived in is {literal}',
  function (this: Scenario, id: string, leaves: boolean) {
    const move = eventsOf(this, 'moved').find(({ zombie }) => zombie === id);
    expectThat(move !== undefined, `${id} to place itself`, 'no such move');
    expectEqual(`whether ${id} leaves its row`, move.row !== move.fromRow, leaves);
  },
);
