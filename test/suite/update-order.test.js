// Holds the pattern in docs/update-order.md to the engine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { group } from 'd3-array';
import { expect, test } from 'vitest';
import { EVENTS } from '../../dist/protocol/events.js';
import { call } from '../../dist/protocol/oracle.js';
import { ROOT } from '../support/cli.js';

// The flag `l`: a pattern with so many optional parts would backtrack for ever on an update that does not fit.
setFlagsFromString('--enable-experimental-regexp-engine');

const page = readFileSync(join(ROOT, 'docs', 'update-order.md'), 'utf8');
const lines = Object.fromEntries([...page.matchAll(/^(\w+) += (.*)$/gm)].map(([, name, line]) => [name, line]));
const steps = lines.Update.split(' ');

const kinds = Object.keys(EVENTS);
const letterOf = (kind) => String.fromCharCode(0xc0 + kinds.indexOf(kind));
const expand = (line) => line.replace(/[\w-]+/g, (name) => (lines[name] ? `(${expand(lines[name])})` : letterOf(name)));

function misfits(line) {
  // eslint-disable-next-line no-invalid-regexp -- the flag is enabled above
  const pattern = new RegExp(`^(?:${expand(line).replaceAll(' ', '').replaceAll('(', '(?:')})$`, 'l');
  return updates.filter((events) => !pattern.test(events.map(letterOf).join('')));
}

/** A battle with everything in it, at so few updates a second that its steps keep meeting. */
function crowdedBattle(seed) {
  const every = (seconds, entry) =>
    Array.from({ length: Math.floor(150 / seconds) }, (_, turn) => ({ at: (turn + 1) * seconds, ...entry }));
  const wave = {
    zombies: [
      { type: 'mummy', row: 0 },
      { type: 'mummy', leader: true, row: 4 },
      ...['dark_king', 'dark_king', 'beach_fisherman'].map((type) => ({ type })),
    ],
    plantFood: 2,
    flagZombie: 'mummy_flag',
    jam: 'jam_pop',
    dinos: [{ type: 'stego', row: 1 }],
    portals: [{ family: 'egypt', row: 2, column: 6 }],
  };
  const ofWaves = [1, 2, 3, 4].flatMap((wave) => [
    { wave, after: 2, zombie: `${wave}.1`, move: { x: 616, row: 0 } },
    { wave, after: 3, zombie: `${wave}.2`, move: { x: 220 } },
    { wave, after: 4, zombie: `${wave}.flag`, conditions: ['chill'] },
  ]);
  const end = { pipe: 0, end: 'exit' };
  return call('battle.run', {
    level: {
      world: 'steam',
      waves: Array(5).fill(wave),
      smokeHoles: [{ row: 1, column: 5, startTime: 2, damage: 30 }],
      pipes: [{ row: 0, entryColumn: 6, exitColumn: 4, damage: 30 }],
    },
    script: [
      ...ofWaves,
      ...every(3 + (seed % 4), { tap: true }),
      ...every(11, { zombie: 'all', damage: 60 }),
      ...every(17 + (seed % 9), { circle: 'costume' }),
      ...every(31, { clearSmoke: { hole: 0 } }),
      ...every(13, { block: end }),
      ...every(14, { unblock: end }),
      ...(seed % 5 === 0 ? every(20, { zombie: '1.flag', move: { x: 100 } }) : []),
    ],
    lifetime: 12 + (seed % 15),
    autoNext: seed % 2 === 0,
    rush: true,
    walking: seed % 3 === 0,
    tickRate: 1,
    streams: { wave: { seed }, global: { seed }, library: { seed } },
  }).events;
}

const battles = Array.from({ length: 40 }, (_, index) => crowdedBattle(index + 1));
const updates = battles.flatMap((events) =>
  [...group(events.slice(1), ({ time }) => time).values()].map((update) => update.map(({ event }) => event)),
);

test('the pattern names every kind of event, and the battles emit them all', () => {
  const named = Object.values(lines).flatMap((line) => line.match(/\b[a-z][a-z-]+/g) ?? []);
  expect(new Set(named)).toEqual(new Set(kinds));
  expect(new Set(updates.flat())).toEqual(new Set(kinds));
});

test("a battle opens with the countdown's deadline, and each of its updates fits the pattern", () => {
  for (const [first] of battles) expect(first).toMatchObject({ event: 'deadline', time: 0, cause: 'countdown' });
  expect(misfits(lines.Update)).toEqual([]);
});

test('with any two neighbouring steps exchanged, some update does not fit', () => {
  const unnoticed = steps
    .slice(1)
    .filter((step, index) => misfits(steps.toSpliced(index, 2, step, steps[index]).join(' ')).length === 0);
  expect(unnoticed).toEqual([]);
});

test('the table has the steps of the pattern, in its order', () => {
  const table = page.slice(page.indexOf('## The steps'), page.indexOf('## The start of a wave'));
  expect(table.match(/(?<=^\| \d+ \| )\w+/gm)).toEqual(steps.map((step) => step.replace(/\W/, '')));
});
