import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT } from '../support/cli.js';
import { failures, onLog } from '../support/logs.js';
import { eventsOf, GAME, godot, MISTAKES, needGodot, playLog } from '../support/godot.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

/** The events of each level, from its `level` line on. */
function levelsOf(log) {
  return log
    .split(/^(?=\{"event":"level")/m)
    .slice(1)
    .map(eventsOf);
}

/** The fields that docs/operations.md lists for each event of a battle. */
function documentedFields() {
  const battle = /^## battle\.run$.*?^- `outcome`/ms.exec(read(ROOT, 'docs', 'operations.md'))[0];
  const kinds = battle.matchAll(/when `event` is `(.*?)`.*\n((?: {4}- .*\n)*)/g);
  return new Map([...kinds].map(([, kind, fields]) => [kind, fields.match(/(?<=^ {4}- `)\w+/gm) ?? []]));
}

test("the example's logger is the one that init writes", () => {
  expect(read(GAME, 'play_log.gd')).toBe(read(ROOT, 'templates', 'godot', 'play_log.gd'));
});

test("the example's data is a part of what catalog prints", async () => {
  expect(JSON.parse((await oracle(['catalog'])).stdout)).toMatchObject(JSON.parse(read(GAME, 'catalog.json')));
});

test('its README lists every mistake, with the rule', () => {
  const rows = [...read(GAME, 'README.md').matchAll(/^\| `(\S+)` \|.*\| ([A-Z]+-\d+) \|$/gm)];
  expect(rows.map((row) => row.slice(1))).toEqual(Object.entries(MISTAKES).map(([name, { rule }]) => [name, rule]));
  expect(/MISTAKES = \[(.*?)\]/s.exec(read(GAME, 'options.gd'))[1].match(/[\w-]+/g)).toEqual(Object.keys(MISTAKES));
});

test.for([
  ['dark', ['moved', 'requested', 'announced', 'dropped', 'won']],
  ['modern', ['portal-emitted', 'portal-removed', 'harmed', 'won']],
])('in %s it plays each level to its end, and logs the events of battle.run', async ([world, kinds], context) => {
  await needGodot(context);
  const log = await playLog({ world, levels: '49-51', count: 3 });
  const levels = levelsOf(log);
  expect(levels.map(([first]) => first)).toMatchObject([49, 51, 49].map((level) => ({ world, level, time: 0 })));
  expect(eventsOf(log).map(({ event }) => event)).toEqual(expect.arrayContaining(kinds));

  const { exitCode, results } = await onLog(log);
  expect([exitCode, results.summary.advisory]).toEqual([0, 0]);
  expect(results.rules.filter(({ verdict }) => verdict === 'passed').length).toBeGreaterThan(35);

  const fields = documentedFields();
  for (const [, ...events] of levels) {
    expect(events.at(-1).event).toMatch(/^(won|lost)$/);
    const times = events.map(({ time }) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));

    const shapes = new Map(events.map((event) => [Object.keys(event).join() + event.event, event]));
    for (const event of shapes.values())
      expect(Object.keys(event).sort(), event.event).toEqual(['event', 'time', ...fields.get(event.event)].sort());

    const created = events.filter(({ event }) => event === 'created').map(({ zombie }) => zombie);
    expect([...new Set(events.flatMap(({ zombie }) => zombie ?? []))]).toEqual(created);
  }
});

test('the seed decides the log', async (context) => {
  await needGodot(context);
  const play = (seed) => playLog({ world: 'egypt', levels: '1', count: 1, seed });
  const first = await play(1);
  expect(await play(1)).toBe(first);
  expect(await play(2)).not.toBe(first);
});

test.for(Object.keys(MISTAKES))(
  'audit finds the mistake %s, and nothing in the same run without it',
  async (mistake, context) => {
    await needGodot(context);
    const { rule, misreading } = MISTAKES[mistake];
    const { exitCode, results } = await onLog(await playLog({ ...MISTAKES[mistake], mistake }));
    const failed = results.rules.filter(({ verdict, followsFrom }) => verdict === 'failed' && !followsFrom);
    expect([exitCode, ...failed.map(({ id, diagnosis }) => [id, diagnosis?.misreading])]).toEqual([
      1,
      [rule, misreading],
    ]);
    expect(failures((await onLog(await playLog(MISTAKES[mistake]))).results)).toEqual([]);
  },
);

test.for(['--world=mars', '--levels=5', '--levels=1-150', '--mistake=none'])('it refuses %s', async (flag, context) => {
  await needGodot(context);
  const { exitCode, stderr } = await godot(['--path', GAME, flag], { reject: false });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(`cannot use ${flag}`) });
});
