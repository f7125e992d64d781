import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectAbout, expectEqual, expectFloat32, expectInAnyOrder, expectThat, nth, show } from '../support/expect.js';
import { rowsOf } from '../support/words.js';
import type { Scenario } from '../support/world.js';
import { inEveryLevel, levelOptions, type Level, type World } from './level.js';
import { askInEachTry } from './tries.js';

type LootRecord = Input<'loot.plan'>['records'][number];
type RecordRow = { entry: LootRecord['id']; C?: number; D?: number | null; S?: number };

const ENTRIES = ['Silver1', 'Gold1', 'Gold2', 'Gold3', 'Gold4', 'Diamond1', 'Diamond2'] as const;
const FIELDS = { C: 'played', D: 'nextDrop', S: 'nextScheduling' } as const;

const place = (wave: number, zombie: number | null): string =>
  `wave ${wave} ${zombie === null ? 'flag zombie' : `index ${zombie}`}`;

/** The entry's record after each try. */
function recordsOf(scenario: Scenario, id: string): LootRecord[] {
  const lists =
    scenario.exchanges[0]!.op === 'loot.plan'
      ? scenario.answers('loot.plan').map(({ records }) => records)
      : scenario.answers('level.generate').map(({ lootRecords = [] }) => lootRecords);
  return lists.map((records) => {
    const record = records.find((record) => record.id === id);
    expectThat(record !== undefined, `a record for ${id}`, 'none');
    return record;
  });
}

Given('a player with no loot records yet', function (this: Scenario) {
  this.given(levelOptions).lootRecords = [];
});

Given('these loot records, with no other entry due:', function (this: Scenario, table: DataTable) {
  const rows = rowsOf<RecordRow>(table);
  this.given(levelOptions).lootRecords = ENTRIES.map((id) => {
    const { C = 0, D = null, S = 1000 }: Partial<RecordRow> = rows.find(({ entry }) => entry === id) ?? {};
    return { id, played: C, nextDrop: D, nextScheduling: S };
  });
});

When('loot is planned for a level of {int} waves', async function (this: Scenario, waveCount: number) {
  await askInEachTry(this, 'loot.plan', { waveCount, records: this.given(levelOptions).lootRecords! });
});

When(
  '{int} loot is assigned among instructions that cost {numbers}',
  async function (this: Scenario, count: number, costs: number[]) {
    await askInEachTry(this, 'loot.assign', { count, costs });
  },
);

When(
  '{word} level {int} is generated without loot and then with it',
  async function (this: Scenario, world: World, level: number) {
    await this.ask('level.generate', { world, level });
    await this.ask('level.generate', { world, level, ...this.given(levelOptions) });
  },
);

Then('the level counts for about {float} planning units', function (this: Scenario, length: number) {
  expectAbout('planning units', this.answer('loot.plan').length, length);
});

Then('the level counts for exactly {float} planning units', function (this: Scenario, length: number) {
  expectFloat32('planning units', this.answer('loot.plan').length, length);
});

Then('the loot records become:', function (this: Scenario, table: DataTable) {
  for (const { entry, ...fields } of rowsOf<RecordRow>(table))
    for (const record of recordsOf(this, entry))
      for (const [letter, value] of Object.entries(fields))
        expectEqual(`${entry}'s ${letter}`, record[FIELDS[letter as keyof typeof FIELDS]], value);
});

Then(
  "{word}'s next drop has been emitted, or is from {float} to {float}",
  function (this: Scenario, id: string, least: number, most: number) {
    for (const { nextDrop } of recordsOf(this, id))
      expectThat(
        nextDrop === null || (nextDrop >= least && nextDrop <= most),
        `${id}'s D: none, or from ${least} to ${most}`,
        show(nextDrop),
      );
  },
);

Then('the two levels differ only in their loot', function (this: Scenario) {
  const [without, withLoot] = this.answers('level.generate') as [Level, Level];
  expectThat(Boolean(withLoot.loot?.length), 'some loot in the second level', 'none');
  expectEqual('the number of waves', withLoot.waves.length, without.waves.length);
  for (const [index, wave] of without.waves.entries())
    for (const field of ['budget', 'plantFood', 'flagZombie', 'jam', 'dinos', 'portals', 'zombies'] as const)
      expectEqual(`wave ${index + 1}'s ${field}, as without loot`, withLoot.waves[index]![field], wave[field]);
});

Then('each instruction holds one loot, as does each flag zombie', function (this: Scenario) {
  inEveryLevel(this, ({ waves, loot = [] }) => {
    const places = waves.flatMap(({ zombies, flagZombie }, index) => [
      ...zombies.map((_, zombie) => place(index + 1, zombie)),
      ...(flagZombie === null ? [] : [place(index + 1, null)]),
    ]);
    expectThat(places.length > 0, 'some instructions', 'none at all');
    expectInAnyOrder(
      'loot holders',
      loot.map(({ wave, zombie }) => place(wave, zombie)),
      places,
    );
  });
});

Then('the loot is assigned in this order:', function (this: Scenario, table: DataTable) {
  const { loot = [] } = this.answer('level.generate');
  const expected = rowsOf<{ loot: string; wave: number; index: number | 'flag' }>(table);
  expectEqual(
    'loot',
    loot.map((tag) => `${tag.loot} to ${place(tag.wave, tag.zombie)}`),
    expected.map((row) => `${row.loot} to ${place(row.wave, row.index === 'flag' ? null : row.index)}`),
  );
});

Then(
  'the first instruction gets the loot in {int} to {int} of the tries',
  function (this: Scenario, least: number, most: number) {
    const times = this.answers('loot.assign').filter(({ holders }) => nth('holder', holders, 1) === 0).length;
    expectThat(times >= least && times <= most, `the first instruction ${least} to ${most} times`, `${times} times`);
  },
);

Then('in most tries, the loot goes to one of {names}', function (this: Scenario, types: string[]) {
  const holders = this.answers('level.generate').map(({ waves, loot = [] }) => {
    const { wave, zombie } = nth('loot', loot, 1);
    const { zombies, flagZombie } = nth('wave', waves, wave);
    return zombie === null ? flagZombie : nth('instruction', zombies, zombie + 1).type;
  });
  const times = holders.filter((type) => type !== null && types.includes(type)).length;
  expectThat(2 * times > holders.length, `mostly ${types.join(' or ')}`, show(holders));
});
