import { expect, test } from 'vitest';
import { levelRequests, rowRequests } from '../../dist/harness/audit/requests.js';
import { chancesAfter } from '../../dist/harness/chapters/rows/chances.js';
import { ALTERNATIVES } from '../../dist/harness/diagnose/catalog.js';
import { patch } from '../../dist/harness/diagnose/patch.js';
import { blindRangeOf, pValueOf } from '../../dist/harness/judge/statistics/binomial.js';
import { accusations, audit, foreignSubject, WRONG_ENGINES, wrongSubject } from '../support/audit.js';
import { loadEngine } from '../support/engines.js';

const count = (hits, trials, min, max = min) => ({ hits, trials, expected: { min: min * trials, max: max * trials } });

test('a p-value is twice the exact binomial tail, against the kinder bound', () => {
  expect(pValueOf(count(1, 10, 0.5))).toBeCloseTo((2 * 11) / 1024, 12);
  expect(pValueOf(count(9, 10, 0.5))).toBeCloseTo((2 * 11) / 1024, 12);
  expect(pValueOf(count(10, 10, 0.1, 0.5))).toBeCloseTo(2 / 1024, 12);
  expect(pValueOf(count(300, 1000, 0.2, 0.4))).toBe(1);
  expect([pValueOf(count(0, 50, 0)), pValueOf(count(1, 50, 0)), pValueOf(count(49, 50, 1))]).toEqual([1, 0, 0]);
});

test('trials of unequal chances are rejected no more often than the level allows', () => {
  const chances = Array.from({ length: 60 }, (_, index) => [0.02, 0.3, 0.9][index % 3]);
  const exact = chances.reduce(
    (odds, p) => [...odds, 0].map((same, hits) => same * (1 - p) + (odds[hits - 1] ?? 0) * p),
    [1],
  );
  for (const level of [0.05, 1e-3, 1e-6]) {
    const rejected = exact.filter((_, hits) => pValueOf(count(hits, 60, 1.22 / 3)) <= level).reduce((a, b) => a + b);
    expect(rejected).toBeLessThanOrEqual(level);
  }
});

test('the blind spot is what the test would miss', () => {
  // At 0.002, ten fair trials reject only 0 or 10 hits, and (1 − p)¹⁰ = 0.95 at p = 0.005116.
  const { min, max } = blindRangeOf(count(5, 10, 0.5), 0.002);
  expect(min).toBeCloseTo(0.005116, 5);
  expect(max).toBeCloseTo(0.994884, 5);
  expect(blindRangeOf(count(1, 3, 0.5), 0.002)).toEqual({ min: 0, max: 1 });
});

test("the rows' chances are those of ROW-12", () => {
  const percent = (history) => chancesAfter(history).map((chance) => (100 * chance).toFixed(2));
  expect(percent([3])).toEqual(Array(5).fill('20.00'));
  expect(percent([0, 1])).toEqual(['5.88', '5.88', '29.41', '29.41', '29.41']);
  expect(percent([4, 4])).toEqual(['23.81', '23.81', '23.81', '23.81', '4.76']);
});

test('every stream has a seed of its own, and the designers get most of the samples', () => {
  const sampling = { seed: 3, samples: 2500, overrides: {} };
  const requests = [...levelRequests(sampling)];
  expect(new Set(requests.flatMap(({ streams }) => Object.values(streams).map(({ seed }) => seed))).size).toBe(7500);
  expect(new Set([...rowRequests(sampling)].map(({ input }) => input.streams.wave.seed)).size).toBe(2500);
  const countOf = (name) => requests.filter(({ world }) => world === name).length;
  expect(['eighties', 'dino', 'modern', 'egypt'].map(countOf)).toEqual([400, 400, 400, 100]);
  expect(requests.filter(({ level }) => level % 5 === 0)).toEqual([]);
});

test('the reference engine on a foreign generator passes every case of a default audit', async () => {
  const cases = await audit(foreignSubject(), { require: 'assumed' });
  expect(cases.filter(({ verdict }) => verdict !== 'passed')).toEqual([]);
  expect(cases.find(({ id }) => id === 'audit.leader-rate').distribution).toMatchObject({
    bins: [{ label: 'a leader', expected: expect.closeTo(0.4, 6) }],
    blindSpot: expect.stringMatching(/from 31\.\d% to 48\.\d%/),
  });
});

test.for(WRONG_ENGINES)('$name is caught, and $rule alone is blamed', async (wrong) => {
  // The two mistakes of weight are gross enough for far fewer samples.
  const options = ['ROSTER-01', 'ROSTER-04'].includes(wrong.rule) ? { samples: 300 } : {};
  expect(accusations(await audit(wrongSubject(wrong), options))).toEqual([wrong.rule]);
});

test('a distribution of an inferred rule fails only a run that requires it', async () => {
  const lastWave = patch(
    'generation/roster.ts',
    "below(materializer, waveCount, 'ROSTER-11', `${who} wave`) + 1",
    'waveCount',
  );
  const subject = foreignSubject(loadEngine([lastWave]), ['level.generate']);
  const verdictAt = async (require) =>
    (await audit(subject, { samples: 100, require })).find(({ id }) => id === 'audit.leader-wave').verdict;
  expect([await verdictAt('documented'), await verdictAt('inferred')]).toEqual(['advisory', 'failed']);
});

test('too few samples are not a pass, and say what could have been missed', async () => {
  const cases = await audit(wrongSubject(WRONG_ENGINES[2]), { samples: 30 });
  expect(cases.find(({ id }) => id === 'audit.leader-rate')).toMatchObject({
    verdict: 'inconclusive',
    distribution: { blindSpot: expect.stringMatching(/^A true share from \d\.\d% to \d\d\.\d% could have passed/) },
  });
});

test('no alternative has a finding at the documented grade', async () => {
  const ofLevels = ALTERNATIVES.filter(({ patches }) => patches.some(({ file }) => file.startsWith('generation/')));
  expect(ofLevels.length).toBeGreaterThan(10);
  for (const { name, patches } of ofLevels) {
    const cases = await audit(foreignSubject(loadEngine(patches), ['level.generate']), { samples: 50 });
    expect(
      cases.filter(({ verdict }) => verdict === 'failed' || verdict === 'errored'),
      name,
    ).toEqual([]);
  }
});
