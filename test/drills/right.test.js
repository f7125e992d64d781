import { expect, test } from 'vitest';
import { DRILLS } from '../../dist/harness/chapters/drills.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { accusationsIn, drilled, remake, withoutBookkeeping } from '../support/drills.js';

const named = (...ids) => DRILLS.filter(({ id }) => ids.includes(id));
const declaring = (subject, hello) => ({ ...subject, hello: { ...subject.hello, ...hello } });
const verdictsOf = (cases) => Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict]));

test('no two drills share an ID', () => {
  expect(new Set(DRILLS.map(({ id }) => id)).size).toBe(DRILLS.length);
});

test('without bookkeeping nothing fails, and what needs it is unsupported', async () => {
  const cases = await drilled(withoutBookkeeping(referenceSubject()));
  expect(accusationsIn(cases)).toEqual([]);
  expect(verdictsOf(cases)).toMatchObject({
    'drill.PIPE-07.wear': 'unsupported',
    'drill.CLOCK-03.partial-damage': 'passed',
    'drill.SPAWN-02.jitter+jitter': 'passed',
  });
});

test('a remake that takes every other reading at once is not accused', async () => {
  expect(accusationsIn(await drilled(remake('everything')))).toEqual([]);
});

test.for(['long-animations', 'loose-children', 'patient-taps', 'end-checked-first'])(
  "the medleys and the portals' drills do not accuse the remake's %s",
  async (name) => {
    const drills = named('drill.WIN-01.medley', 'drill.PORTAL-02.many');
    expect(accusationsIn(await drilled(remake(name), drills))).toEqual([]);
  },
);

test('a share that the rules leave open is shown as their range', async () => {
  const cases = await drilled(referenceSubject(), named('drill.PORTAL-02.many'));
  const [bin] = cases.find(({ id }) => id.endsWith('+child-level')).distribution.bins;
  // Half of its levels have the fraction 0.3, and half 0.8.
  expect(bin.allowed).toEqual({ min: expect.closeTo(0.25), max: expect.closeTo(0.75) });
  expect(bin.expected).toBe(Math.min(Math.max(bin.observed, bin.allowed.min), bin.allowed.max));
});

test('a subject that takes only tapes is held to the ranges too', async () => {
  const onTapes = (subject) => drilled(declaring(subject, { accepts: ['tape'] }), named('drill.SPAWN-02.jitter'));
  const steady = patchedSubject(MISREADINGS.find(({ name }) => name === 'no-jitter'));
  expect(verdictsOf(await onTapes(referenceSubject()))['drill.SPAWN-02.jitter+jitter']).toBe('passed');
  expect(verdictsOf(await onTapes(steady))['drill.SPAWN-02.jitter+jitter']).toBe('failed');
});

test('a subject that ignores its seeds gives too few samples, and breaks no rule', async () => {
  const reference = referenceSubject();
  const streams = { wave: { seed: 1 }, global: { seed: 2 }, library: { seed: 3 } };
  const stuck = { ...reference, call: (op, input) => reference.call(op, { ...input, streams }) };
  const cases = await drilled(stuck, named('drill.KING-01.free-rows', 'drill.HEALTH-05.fractions'));
  expect(accusationsIn(cases)).toEqual([]);
  expect(verdictsOf(cases)['drill.KING-01.free-rows+free-row']).toBe('inconclusive');
});

test('a remake of one other world is drilled in that world', async () => {
  const drills = named('drill.CLOCK-03.partial-damage', 'drill.STRENGTH-05.every-type', 'drill.SMOKE-05.no-end');
  const inDark = async (subject) => verdictsOf(await drilled(declaring(subject, { worlds: ['dark'] }), drills));
  expect(Object.values(await inDark(referenceSubject()))).toEqual(['passed', 'passed', 'unsupported']);
  const patient = patchedSubject(MISREADINGS.find(({ name }) => name === 'all-dead-before-large-wave'));
  expect(await inDark(patient)).toMatchObject({ 'drill.CLOCK-03.partial-damage': 'failed' });
});

test('a battle that is too much for a subject is unsupported, and any other refusal an error', async () => {
  const refusing = (code) => ({ ...referenceSubject(), call: async () => ({ error: { code, message: 'no' } }) });
  const verdictOn = async (code) => (await drilled(refusing(code), named('drill.CLOCK-01.countdown')))[0].verdict;
  expect(await verdictOn('limit-exceeded')).toBe('unsupported');
  expect(await verdictOn('invalid-input')).toBe('errored');
});
