import { expect, test } from 'vitest';
import { gameFileOf } from '../../dist/files/game/write-level.js';
import { call } from '../../dist/protocol/oracle.js';
import { oracle } from '../support/cli.js';
import { example, object, saved } from './fixtures.js';

const streams = { designer: { seed: 3 }, materializer: { seed: 3 }, global: { seed: 3 } };

async function audit(file, ...args) {
  const { exitCode, stdout } = await oracle(['audit', file, '--json', ...args]);
  const { rules, notes } = JSON.parse(stdout);
  const verdicts = Object.fromEntries(rules.map(({ id, verdict }) => [id, verdict]));
  return { exitCode, notes, verdicts, failed: Object.keys(verdicts).filter((id) => verdicts[id] === 'failed') };
}

/** A level that the game could have made, as a game file, after `change`. */
function changed(world, change = () => {}) {
  const file = gameFileOf(call('level.generate', { world, level: 71, streams }));
  const data = (start) => file.objects.find(({ objclass }) => objclass.startsWith(start)).objdata;
  const add = (objclass, objdata) => {
    file.objects.push(object('Added', objclass, objdata));
    data('LevelDefinition').Modules.push('RTID(Added@CurrentLevel)');
  };
  change({ data, add, clock: data('WaveManagerProperties') });
  return file;
}

test.each([
  ['audit-five-holes', ['STEAM-01', 'STEAM-03']],
  ['audit-storm', ['DATA-01']],
])('%s fails', async (name, failed) => {
  expect(await audit(example(name))).toMatchObject({ exitCode: 1, failed: expect.arrayContaining(failed) });
});

test('a right level of Steam conforms with "." for the level itself', async () => {
  const text = JSON.stringify(changed('steam')).replaceAll('@CurrentLevel', '@.');
  const verdicts = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`STEAM-0${n}`, 'passed']));
  expect(await audit(saved(text))).toMatchObject({ exitCode: 0, notes: [], verdicts });
});

test.each([
  ['STEAM-05', 'steam', ({ data }) => (data('Smoke').Damage = 5)],
  ['STEAM-01', 'steam', ({ data }) => data('LevelDefinition').Modules.splice(-2, 1)],
  ['CLOCK-05', 'egypt', ({ clock }) => (clock.ZombieCountDownHugeWaveDelay = 9)],
  ['HEALTH-05', 'egypt', ({ clock }) => (clock.MinNextWaveHealthPercentage = 0.1)],
  ['HEALTH-05', 'egypt', ({ clock }) => (clock.MaxNextWaveHealthPercentage = 0.9)],
  ['LOSS-01', 'egypt', ({ add }) => add('ZombiesAteYourBrainsProperties', { ZombieWinPositionX: 0 })],
  ['ROW-05', 'pirate', ({ data }) => (data('PiratePlank').PlankRows = [0])],
  ['DATA-01', 'egypt', ({ data }) => (data('WaveManagerModule').DynamicZombies = [{ ZombiePool: ['RTID(ra@Z)'] }])],
  ['MODERN-01', 'modern', ({ data }) => (data('SpawnModern').PortalType = 'dangerroom_skycity')],
  ['MODERN-01', 'modern', ({ data }) => (data('SpawnModern').PortalType = data('SpawnModern').PortalType.slice(11))],
  [
    'CLOCK-01',
    'egypt',
    ({ add, clock }) => {
      add('ConveyorSeedBankProperties', {});
      clock.ZombieCountDownFirstWaveConveyorSecs = 8;
    },
  ],
])('%s is broken in %s: %#', async (rule, world, change) => {
  expect(await audit(saved(changed(world, change)))).toMatchObject({
    exitCode: 1,
    failed: expect.arrayContaining([rule]),
  });
});

test("a level's own values that agree with the settings conform, and show their rules only in part", async () => {
  const own = {
    ZombieCountDownHugeWaveDelay: 9,
    MinNextWaveHealthPercentage: 0.699999988,
    ZombieCountDownFirstWaveSecs: 30,
  };
  const file = saved(changed('pirate', ({ clock }) => Object.assign(clock, own)));
  expect(await audit(file, '--settings', '{"HugeWaveDelay": 9}')).toMatchObject({
    exitCode: 0,
    verdicts: { 'CLOCK-05': 'partial', 'HEALTH-05': 'partial', 'ROW-05': 'partial' },
    notes: [
      'Judged on its own HugeWaveDelay.',
      expect.stringContaining('its countdown is 30 seconds and not 12, which CLOCK-01 allows'),
    ],
  });
});

test('smoke without a damage is not held to one', async () => {
  const file = saved(changed('steam', ({ data }) => delete data('Smoke').Damage));
  expect(await audit(file)).toMatchObject({ exitCode: 0, verdicts: { 'STEAM-05': 'partial' } });
});

test('SuppressFlagZombie is advisory', async () => {
  expect((await audit(example('suppress-flag'))).verdicts['PLAN-12']).toBe('advisory');
});

test('a field that is not read is named once, however many levels have it', async () => {
  const line = JSON.stringify({ ...call('level.generate', { world: 'egypt', level: 4, streams }), colour: 'red' });
  const { notes } = await audit(saved(`${line}\n`.repeat(3)));
  expect(notes.filter((note) => note.includes('colour'))).toEqual([
    expect.stringMatching(/:1, the level: this field is not read: "colour". That is so in 3 places.$/),
  ]);
});
