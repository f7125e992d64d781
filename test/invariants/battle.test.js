import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../../dist/harness/chapters/inspect.js';
import { answerOf } from '../../dist/protocol/ask.js';
import { EVENT_KINDS, isBookkeeping } from '../../dist/protocol/events.js';
import { call } from '../../dist/protocol/oracle.js';

const input = {
  level: {
    world: 'pirate',
    flagSpacing: 3,
    waves: [
      {
        zombies: [{ type: 'pirate' }, { type: 'pirate', row: 4 }, { type: 'invisible_plane' }],
        plantFood: 1,
        jam: 'jam_pop',
      },
      { zombies: [{ type: 'dark_king' }], portals: [{ family: 'egypt', row: 1, column: 6 }] },
      { zombies: [{ type: 'seagull' }], flagZombie: 'pirate_flag' },
    ],
  },
  lifetime: 10,
  tickRate: 20,
  streams: { wave: { seed: 7 }, global: { seed: 7 }, library: { seed: 5489 } },
};
const sound = call('battle.run', input);
const rulesBrokenBy = (trace, request = input) => [
  ...new Set(inspect('battle.run', request, trace).findings.map(({ rule }) => rule)),
];

const is = (kind, fields) => (event) =>
  event.event === kind && Object.entries(fields).every(([key, value]) => event[key] === value);
const set = (kind, fields, change) => (trace) => Object.assign(trace.events.find(is(kind, fields)), change);
const inRow = (zombie, row) => (trace) => {
  set('created', { zombie }, { row })(trace);
  set('placed', { zombie }, { row, y: 222 + 76 * row })(trace);
};
const drop = (matches) => (trace) => (trace.events = trace.events.filter((event) => !matches(event)));
const add = (event) => (trace) => trace.events.push({ time: trace.time, ...event });
const ends = (zombie) => (event) => event.zombie === zombie && ['died', 'removed', 'erased'].includes(event.event);
const retime = (change) => (trace) => [trace, ...trace.events].forEach((timed) => (timed.time = change(timed.time)));
const swap = (one, other) => (trace) => {
  const [a, b] = [trace.events.findIndex(one), trace.events.findIndex(other)];
  [trace.events[a], trace.events[b]] = [trace.events[b], trace.events[a]];
};

test('the sound trace breaks nothing', () => {
  expect(sound.outcome).toBe('victory');
  expect(rulesBrokenBy(sound)).toEqual([]);
});

test.each([
  ['WIN-02', 'an empty trace with a victory', (trace) => (trace.events = [])],
  ['WIN-01', 'a loss in spite of a victory', (trace) => (trace.outcome = 'loss')],
  ['WIN-01', 'a stop before the limit', (trace) => (trace.outcome = 'stopped')],
  ['WIN-01', 'an outcome that is none', (trace) => Object.assign(trace, { outcome: 'draw', time: 1000 })],
  ['WIN-01', 'a clear board that does not win', (trace) => Object.assign(trace, { outcome: 'stopped', time: 1000 })],
  [
    'CLOCK-01',
    'an empty trace up to the limit',
    (trace) => Object.assign(trace, { outcome: 'stopped', time: 1000, events: [] }),
  ],
  ['WIN-03', 'a victory over a survivor', drop(ends('1.1'))],
  ['PORTAL-08', 'a victory with a portal open', set('portal-removed', {}, { time: 900 })],
  ['WIN-04', 'an event after an erasure', add({ event: 'stunned', zombie: '1.1', x: 0, row: 0 })],
  ['CLOCK-01', 'a short countdown', retime((time) => Math.max(0, time - 2))],
  ['CLOCK-04', 'a wave of two seconds', retime((time) => (time > 14 ? Math.max(14, time - 8) : time))],
  ['CLOCK-03', 'a wait after the wave has died', retime((time) => (time > 22 ? time + 8 : time))],
  ['CLOCK-02', 'a wait past any deadline', retime((time) => (time > 12 ? time + 20 : time))],
  [
    'CLOCK-02',
    'an early wave after no harm',
    drop((event) => event.event === 'health' || ['1.1', '1.2', '1.3'].some((id) => ends(id)(event))),
  ],
  ['CLOCK-05', 'an announcement of an ordinary wave', set('announced', {}, { wave: 1 })],
  ['CLOCK-07', 'a wave left out', drop(is('wave-started', { wave: 2 }))],
  ['CLOCK-07', 'a finish before the final wave', drop(is('wave-started', { wave: 3 }))],
  ['HEALTH-01', 'a wrong initial health', set('snapshot', { wave: 1 }, { total: 270 })],
  ['HEALTH-05', 'a wrong threshold', set('snapshot', { wave: 1 }, { threshold: 5 })],
  ['HEALTH-05', 'a fraction out of range', set('snapshot', { wave: 1 }, { fraction: 0, threshold: 0 })],
  ['HEALTH-03', 'a one-based marker', set('created', { zombie: '1.1' }, { marker: 1 })],
  ['SPAWN-01', 'a zombie left out', drop(({ zombie }) => zombie === '1.2')],
  ['SPAWN-01', 'another type', set('created', { zombie: '1.1' }, { type: 'mummy' })],
  [
    'SPAWN-01',
    'a placement amid the creations',
    swap(is('created', { zombie: '1.3' }), is('placed', { zombie: '1.1' })),
  ],
  ['SPAWN-02', 'a zombie out of line', set('placed', { zombie: '1.1' }, { x: 2000 })],
  ['SPAWN-02', 'a Y between rows', set('placed', { zombie: '1.1' }, { y: 200 })],
  ['ROW-01', 'a fixed row ignored', inRow('1.2', 3)],
  ['ROW-04', 'a plane too high', inRow('1.3', 1)],
  ['ROW-05', 'a walker off the planks', inRow('1.1', 2)],
  ['RUSH-01', 'a rush with the option off', set('created', { zombie: '1.1' }, { rushing: true })],
  ['JAM-13', 'music before the batch is placed', swap(is('music', {}), is('placed', { zombie: '1.3' }))],
  ['FOOD-04', 'a carrier too many', add({ event: 'carrier', zombie: '1.2' })],
  ['FOOD-06', 'plant food twice', add({ event: 'dropped', zombie: '1.1', item: 'plantfood' })],
  ['KING-01', 'a King that keeps its row', set('moved', { zombie: '2.1' }, { row: 2, fromRow: 2 })],
  ['KING-05', 'a King that stops short of its place', set('moved', { zombie: '2.1' }, { x: 800 })],
  ['PORTAL-01', 'a child of another family', set('created', { zombie: 'p1.1' }, { type: 'cannon' })],
  ['PORTAL-02', 'a portal due too late', set('portal-created', {}, { deadline: 500 })],
  ['PORTAL-02', 'a short interval', set('portal-emitted', {}, { deadline: 1 })],
  ['PORTAL-05', "a child with its wave's marker", set('created', { zombie: 'p1.1' }, { marker: 1 })],
  [
    'PORTAL-07',
    'a closing right after the last child',
    (trace) => set('portal-closing', {}, { time: trace.events.findLast(is('portal-emitted', {})).time })(trace),
  ],
])('%s is broken by %s', (rule, _, corrupt) => {
  const trace = structuredClone(sound);
  corrupt(trace);
  expect(rulesBrokenBy(trace)).toContain(rule);
});

test.each([
  ['1.1', ['ROW-05']],
  ['1.flag', []],
])('a walker over the water is a finding only where a random row was surely asked for: %s', (zombie, rules) => {
  const waves = [{ zombies: [{ type: 'pirate' }], flagZombie: 'pirate' }];
  const request = { ...input, level: { world: 'pirate', waves } };
  const trace = call('battle.run', request);
  inRow(zombie, 2)(trace);
  expect(rulesBrokenBy(trace, request)).toEqual(rules);
});

test.each(EVENT_KINDS.filter(isBookkeeping))('a trace without %s breaks nothing', (kind) => {
  const trace = structuredClone(sound);
  drop(is(kind, {}))(trace);
  expect(rulesBrokenBy(trace)).toEqual([]);
});

test('time that goes back makes a reply malformed, and breaks no rule', () => {
  const output = structuredClone(sound);
  set('finished', {}, { time: 1 })(output);
  expect(answerOf('battle.run', { output })).toMatchObject({
    kind: 'errored',
    message: expect.stringContaining('goes back in time'),
  });
});

test('well-shaped nonsense is accused, and never throws', () => {
  const garbled = (value) => {
    if (typeof value === 'number') return fc.constantFrom(value, -1, 0, 2, 1e300, Infinity);
    return typeof value === 'string' ? fc.constantFrom(value, '', '__proto__', '1.1', 'p1') : fc.constant(value);
  };
  const event = fc.oneof(
    ...sound.events.map(({ event, ...fields }) =>
      fc.record({
        ...Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, garbled(value)])),
        event: fc.constant(event),
      }),
    ),
  );
  const trace = fc.record({
    events: fc.array(event, { maxLength: 60, size: 'max' }),
    outcome: fc.constantFrom('victory', 'stopped'),
  });
  fc.assert(
    fc.property(trace, (nonsense) => rulesBrokenBy({ ...sound, ...nonsense }).length > 0),
    { seed: 1, numRuns: 500 },
  );
});

test.for([
  [true, []],
  [false, ['STRENGTH-09']],
])('a retreat at X 232 may be one just below it, where walking is %s', ([walking, broken]) => {
  const level = { world: 'egypt', waves: [{ zombies: [{ type: 'mummy', leader: true }] }, {}] };
  const script = [{ at: 14, zombie: '1.1', move: { x: 231.5 } }];
  const request = { ...input, level, script, walking, until: 15 };
  const trace = call('battle.run', request);
  set('retreated', {}, { x: 232 })(trace);
  expect(rulesBrokenBy(trace, request)).toEqual(broken);
});
