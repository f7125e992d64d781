import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectThat, nth, show } from '../support/expect.js';
import { names, rowsOf } from '../support/words.js';
import type { Scenario } from '../support/world.js';
import { inEveryLevel } from './level.js';
import { askInEachTry } from './tries.js';

type Instruction = Input<'jam.replace'>['zombies'][number];

const filled = (): { zombies: Instruction[] } => ({ zombies: [] });

const instructionsOf = (rows: Partial<Instruction>[]): Instruction[] =>
  rows.map(({ type, level, leader = false }) => ({ type: type!, level: level!, leader }));

const typesByMusic = (table: DataTable): Map<string, string[]> =>
  new Map(table.rows().map(([music, types]) => [music!, names(types!)]));

Given('a wave filled with:', function (this: Scenario, table: DataTable) {
  this.given(filled).zombies = instructionsOf(rowsOf(table));
});

Given('a wave filled with {int} basic zombie(s)', function (this: Scenario, length: number) {
  this.given(filled).zombies = Array.from({ length }, () => ({ type: 'eighties', level: 1, leader: false }));
});

When('the music of level {int} is chosen', async function (this: Scenario, level: number) {
  await askInEachTry(this, 'jam.music', { level });
});

When('a subset of {int} is built from {names}', async function (this: Scenario, size: number, candidates: string[]) {
  await askInEachTry(this, 'subset.pick', { candidates, size });
});

When('Jam replaces {int} of them with {word}', async function (this: Scenario, count: number, type: string) {
  await askInEachTry(this, 'jam.replace', { zombies: this.given(filled).zombies, type, count });
});

When('Jam runs at level {int} over {int} such waves', async function (this: Scenario, level: number, length: number) {
  await askInEachTry(this, 'jam.apply', { level, waves: Array.from({ length }, () => this.given(filled).zombies) });
});

Then('Jam leaves the wave as:', function (this: Scenario, table: DataTable) {
  for (const { zombies } of this.answers('jam.replace'))
    expectEqual('the wave', instructionsOf(zombies), instructionsOf(rowsOf(table)));
});

Then('Jam leaves wave {int} as:', function (this: Scenario, wave: number, table: DataTable) {
  const zombies = nth('wave', this.answer('jam.apply').waves, wave);
  expectEqual(`wave ${wave}`, instructionsOf(zombies), instructionsOf(rowsOf(table)));
});

Then('Jam leaves no leader', function (this: Scenario) {
  for (const { zombies } of this.answers('jam.replace'))
    expectEqual(
      'leaders',
      zombies.filter(({ leader }) => leader).map(({ type }) => type),
      [],
    );
});

Then('each wave holds the replacements that its event names, and no others', function (this: Scenario) {
  const before = this.given(filled).zombies;
  for (const { waves, events } of this.answers('jam.apply')) {
    expectThat(events.length > 0, 'some events', 'none at all');
    for (const { wave } of events) nth('wave', waves, wave);
    for (const [index, zombies] of waves.entries()) {
      const event = events.find(({ wave }) => wave === index + 1);
      const added = zombies.map(({ type }) => type).filter((type) => !before.some((old) => old.type === type));
      expectEqual(`wave ${index + 1}'s replacements`, added, event ? Array<string>(event.count).fill(event.type) : []);
      expectEqual(`wave ${index + 1}'s size`, zombies.length, before.length);
    }
  }
});

Then("each event's replacement type goes with its music:", function (this: Scenario, table: DataTable) {
  const types = typesByMusic(table);
  for (const { music, type } of this.answers('jam.apply').flatMap(({ events }) => events))
    expectThat(
      types.get(music)?.includes(type) ?? false,
      `for ${music}: ${types.get(music)?.join(' or ') ?? 'no event'}`,
      type,
    );
});

Then('each wave with music holds a type that goes with it:', function (this: Scenario, table: DataTable) {
  const types = typesByMusic(table);
  inEveryLevel(this, ({ waves }) => {
    expectThat(
      waves.some(({ jam }) => jam !== null),
      'a wave with music',
      'none',
    );
    for (const [index, { jam, zombies }] of waves.entries()) {
      if (jam === null) continue;
      const [wanted, held] = [types.get(jam) ?? [], zombies.map(({ type }) => type)];
      expectThat(
        held.some((type) => wanted.includes(type)),
        `in wave ${index + 1}, with ${jam}: ${wanted.join(' or ')}`,
        show(held),
      );
    }
  });
});

Then(
  'in some try, a wave with a budget below {int} holds a(n) {word} that is no leader',
  function (this: Scenario, points: number, wanted: string) {
    const cheap = this.answers('level.generate').flatMap(({ waves }) => waves.filter(({ budget }) => budget < points));
    const isFound = cheap.some(({ zombies }) => zombies.some(({ type, leader }) => type === wanted && !leader));
    expectThat(isFound, `${wanted} in a wave with a budget below ${points}`, `none in ${cheap.length} such waves`);
  },
);
