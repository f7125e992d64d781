// What a scenario sets up for any operation of the battle: its options, its zombies and its script.
import { defineParameterType, Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { OperationName, Output } from '../../protocol/operations.js';
import { expectEqual } from '../support/expect.js';
import { expectRows } from '../support/tables.js';
import { names, rowsOf } from '../support/words.js';
import type { Request, Scenario } from '../support/world.js';

export type Moment = { at: number } | { wave: number; after: number };

interface Scene {
  [field: string]: unknown;
  zombies?: object[];
  script?: object[];
  animations?: Record<string, number>;
}

const emptyScene = (): Scene => ({});

/** The input that the Given steps have gathered, under the operations' own field names. */
export function sceneOf(scenario: Scenario): Scene {
  return scenario.given(emptyScene);
}

export function askOfScene<Op extends OperationName>(
  scenario: Scenario,
  op: Op,
  more: Partial<Request<Op>> = {},
): Promise<Output<Op>> {
  return scenario.ask(op, { ...sceneOf(scenario), ...more } as Request<Op>);
}

export function script(scenario: Scenario, moment: Moment, deed: object): void {
  (sceneOf(scenario).script ??= []).push({ ...moment, ...deed });
}

/** A table of zombies, whose headings are the fields' names. */
export function zombiesIn(table: DataTable): Record<string, unknown>[] {
  return rowsOf<Record<string, unknown>>(table).map(({ conditions, ...zombie }) =>
    conditions === undefined ? zombie : { ...zombie, conditions: names(String(conditions ?? 'none')) },
  );
}

const ANIMATIONS: Record<string, string> = {
  "a portal's opening": 'portalOpening',
  "a portal's closing": 'portalClosing',
  'a roar': 'roar',
  "the circle's opening": 'circleStart',
  "the circle's closing": 'circleEnd',
  dying: 'death',
};

const SWITCHES: Record<string, string> = {
  walking: 'walking',
  'the rush': 'rush',
  'automatic next-wave': 'autoNext',
  'conveyor mode': 'conveyor',
  'the flag that moves the boundary': 'shiftedBoundary',
};

for (const [name, fields] of Object.entries({ animation: ANIMATIONS, switch: SWITCHES })) {
  defineParameterType({
    name,
    regexp: Object.keys(fields),
    transformer: (words) => fields[words],
    useForSnippets: false,
  });
}

defineParameterType({
  name: 'moment',
  regexp: /at [\d.]+ seconds?|[\d.]+ seconds? into wave \d+/,
  transformer(text): Moment {
    const [seconds, wave] = text.match(/[\d.]+/g)!.map(Number) as [number, number?];
    return wave === undefined ? { at: seconds } : { wave, after: seconds };
  },
  useForSnippets: false,
});

Given('the game runs at {int} update(s) a second', function (this: Scenario, tickRate: number) {
  sceneOf(this).tickRate = tickRate;
});

Given('{switch} is on', function (this: Scenario, field: string) {
  sceneOf(this)[field] = true;
});

Given('{animation} takes {float} second(s)', function (this: Scenario, animation: string, seconds: number) {
  (sceneOf(this).animations ??= {})[animation] = seconds;
});

Given('the countdown lasts {float} second(s)', function (this: Scenario, seconds: number) {
  sceneOf(this).countdown = seconds;
});

Given('zombies live for {float} second(s)', function (this: Scenario, seconds: number) {
  sceneOf(this).lifetime = seconds;
});

Given('the board holds:', function (this: Scenario, table: DataTable) {
  sceneOf(this).zombies = zombiesIn(table);
});

Given('the board holds no zombie', function (this: Scenario) {
  sceneOf(this).zombies = [];
});

Given('{moment} {word} is/are killed', function (this: Scenario, moment: Moment, zombie: string) {
  script(this, moment, { zombie, kill: true });
});

Given('{moment} {word} is removed', function (this: Scenario, moment: Moment, zombie: string) {
  script(this, moment, { zombie, remove: true });
});

Given(
  '{moment} {word} takes {float} damage',
  function (this: Scenario, moment: Moment, zombie: string, damage: number) {
    script(this, moment, { zombie, damage });
  },
);

Given('{moment} {word} is moved to X {float}', function (this: Scenario, moment: Moment, zombie: string, x: number) {
  script(this, moment, { zombie, move: { x } });
});

Given('{moment} {word} is moved to row {int}', function (this: Scenario, moment: Moment, zombie: string, row: number) {
  script(this, moment, { zombie, move: { row } });
});

Given(
  '{moment} {word} enters the state {word}',
  function (this: Scenario, moment: Moment, zombie: string, state: string) {
    script(this, moment, { zombie, state });
  },
);

Given(
  '{moment} {word} comes under {names}',
  function (this: Scenario, moment: Moment, zombie: string, conditions: string[]) {
    script(this, moment, { zombie, conditions });
  },
);

Given('{moment} the player taps the button', function (this: Scenario, moment: Moment) {
  script(this, moment, { tap: true });
});

Given('{moment} a {word} circle is activated', function (this: Scenario, moment: Moment, circle: string) {
  script(this, moment, { circle });
});

When('the zombies are followed for {float} second(s)', async function (this: Scenario, until: number) {
  await askOfScene(this, 'zombies.run', { until });
});

When('the leaders are followed for {float} second(s)', async function (this: Scenario, until: number) {
  await askOfScene(this, 'leader.run', { until });
});

Then('the board is left with:', function (this: Scenario, table: DataTable) {
  expectRows('the zombies left', (this.answer() as { zombies: object[] }).zombies, table);
});

Then("the wave's remaining health is {int}", function (this: Scenario, health: number) {
  expectEqual("the wave's remaining health", this.answer('zombies.run', 'pipe.run').health, health);
});
