import type { OperationName } from '../../protocol/operations.js';
import { batchesOf, wavesOf } from '../given/battle.js';
import { pipeEnd } from '../given/board.js';
import { setTries } from '../given/draws.js';
import { ARRIVAL_X } from '../given/script.js';
import { lookUp, Miswritten } from '../support/errors.js';
import type { Scenario } from '../support/scenario.js';
import { step, steps, times } from '../support/step.js';
import { zombiesIn, type Table } from '../support/tables.js';
import { literal, type Place } from '../support/words.js';

/** The zombies that were already there have the default marker, 0. */
const NEW_WAVE = 1;

const TIMED: Record<string, OperationName> = {
  battle: 'battle.run',
  clock: 'clock.run',
  rush: 'rush.run',
  circle: 'circle.run',
  smoke: 'smoke.run',
  pipes: 'pipe.run',
};

const FOLLOWED: Record<string, OperationName> = { zombies: 'zombies.run', leaders: 'leader.run' };

/** For fields of the setup that a request holds further in. */
const without = (fields: object): object => Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));

function runBattle(scenario: Scenario, until?: number): Promise<void> {
  const { world, level, flagSpacing, pipes, loot, holes } = scenario.setup;
  const parts = { world, level, flagSpacing, pipes, loot, waves: wavesOf(scenario) };
  return scenario.ask('battle.run', { ...without({ ...parts, holes }), level: { ...parts, smokeHoles: holes }, until });
}

function spawn(scenario: Scenario, world: string, table: Table): Promise<void> {
  const { plantFood, music, zombies } = scenario.setup;
  const extras = { plantFood, music };
  return scenario.ask('spawn.wave', {
    ...without(extras),
    world,
    marker: NEW_WAVE,
    actions: batchesOf(zombiesIn(table), 'action').map((batch, index) => ({
      zombies: batch,
      ...(index === 0 && extras),
    })),
    zombies: zombies?.map((zombie, index) => ({ id: `old${index + 1}`, ...zombie })),
  });
}

function onlyZombieIn(table: Table): object {
  const zombies = zombiesIn(table);
  if (zombies.length !== 1) throw new Miswritten('this table must describe one zombie');
  return zombies[0]!;
}

export const battleWhens = [
  ...steps('When', 'Spawning', [
    step(
      'rows are picked in {word} for {int} of {word}',
      'Random rows on a fresh board.',
      (s, world: string, length: number, type: string) =>
        s.ask('rows.pick', { world, types: times(length, () => type) }),
    ),
    step(
      'the rows are weighed for {names} in {word}',
      'The weights for the next random row, in a try for each type.',
      (s, types: string[], world: string) => {
        setTries(
          s,
          types.map((type) => ({ name: type, input: { type } })),
        );
        return s.ask('rows.weights', { world });
      },
    ),
    step(
      'an action of {word} in {word} asks for the rows {numbers}',
      'Row 5 asks for a random row, and 6 for the previous one.',
      (s, type: string, world: string, rows: number[]) =>
        s.ask('rows.choose', { world, zombies: rows.map((row) => ({ type, row })) }),
    ),
    step('a wave in {word} spawns:', 'Runs its actions, with their hooks, and records its health.', spawn),
    step('a(n) {word} arrives in row {int}', "A King's or Fisherman's own placement.", (s, type: string, row: number) =>
      s.ask('king.place', { type, row, x: ARRIVAL_X, others: s.setup.zombies, zombies: undefined }),
    ),
    step('a {word} circle hears of:', 'Announces one zombie to an active circle.', (s, circle: string, table: Table) =>
      s.ask('circle.capture', { circle, zombie: onlyZombieIn(table) }),
    ),
    step(
      'a plant-food quota of {int} is handed to {names}',
      'Finds the carriers.',
      (s, quota: number, types: string[]) => s.ask('food.carriers', { quota, types }),
    ),
    step('the health of wave marker {int} is recorded', 'Its initial health and its threshold.', (s, marker: number) =>
      s.ask('health.snapshot', { marker, fraction: s.setup.fraction ?? 0.75 }),
    ),
  ]),

  ...steps('When', 'Time passing', [
    step('the battle runs', 'Plays to victory, loss or the default time limit.', (s) => runBattle(s)),
    step(
      'the {word} run(s) for {float} second(s)',
      'The battle, or the clock, rush, circle, smoke or pipes alone.',
      (s, part: string, until: number) =>
        part === 'battle' ? runBattle(s, until) : s.ask(lookUp('part of a battle', part, TIMED), { until }),
    ),
    step(
      'the {word} are followed for {float} second(s)',
      'The zombies or the leaders, with no clock.',
      (s, who: string, until: number) => s.ask(lookUp('group', who, FOLLOWED), { until }),
    ),
    step(
      'a(n) {word} portal runs for {float} second(s)',
      'One portal, in row 2, column 6.',
      (s, family: string, until: number) =>
        s.ask('portal.run', { family, row: 2, column: 6, level: s.setup.level ?? 1, until }),
    ),
    step('the zombie goes through {names}', 'Its death and removal, each with a loot check.', (s, moments: string[]) =>
      s.ask('loot.drop', { moments }),
    ),
  ]),

  ...steps('When', 'Portals, smoke and pipes', [
    step('a(n) {word} portal draws its queue', "Shuffles the family's slots.", (s, family: string) =>
      s.ask('portal.queue', { family }),
    ),
    step("a portal's child at level {int} is drawn", 'Draws its zombie level.', (s, level: number) =>
      s.ask('portal.child', { level }),
    ),
    step('active smoke is given steps of {numbers} seconds', 'One update for each.', (s, lengths: number[]) =>
      s.ask('smoke.passes', { steps: lengths }),
    ),
    step(
      'smoke from row {int}, column {int} makes one pass',
      'Finds the plants that it hits.',
      (s, row: number, column: number) => s.ask('smoke.targets', { hole: { row, column } }),
    ),
    step(
      'a pipe with its entrance in row {int} at {place} meets:',
      'Tests whether one zombie enters.',
      (s, row: number, place: Place, table: Table) =>
        s.ask('pipe.admits', { entrance: { row, ...pipeEnd(place) }, zombie: onlyZombieIn(table) }),
    ),
  ]),

  ...steps('When', 'Endings', [
    step('completion checks are run that would give {names}', 'Each is yes or no.', (s, results: string[]) =>
      s.ask('victory.checks', { checks: results.map(literal) }),
    ),
    step('victory is checked', 'On the board as it stands, which is empty unless a Given fills it.', (s) =>
      s.ask('victory.check', { zombies: s.setup.zombies ?? [], clockFinished: s.setup.clockFinished ?? false }),
    ),
    step('loss is checked', 'On the board as it stands.', (s) => s.ask('loss.check')),
    step(
      "a level is won with a stored progress of {int}, and the server's reply is {literal}",
      'What follows a victory. The reply may be none.',
      (s, progress: number, reply: unknown) => s.ask('progress.next', { progress, reply }),
    ),
    step(
      "{word} is played from a stored progress of {int}, and the server's replies are {numbers}",
      'Generates and plays one level after another.',
      (s, world: string, progress: number, replies: number[]) => s.ask('progress.run', { world, progress, replies }),
    ),
  ]),
];
