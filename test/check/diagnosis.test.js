import { describe, expect, test } from 'vitest';
import { diagnoseInTime } from '../../dist/harness/diagnose/time-limit.js';
import { resultsOf } from '../../dist/harness/results/results.js';
import { check } from '../support/check.js';

const diagnoses = ({ rules }) => rules.flatMap(({ id, diagnosis }) => (diagnosis ? [[id, diagnosis.misreading]] : []));

test('the root cause comes first, and the failures that follow from it point at it', async () => {
  const run = await check(['--no-golden', '--chapter', 'plan,roster'], { patched: 'one-based-wave-points' });
  expect(diagnoses(run)).toEqual([['PLAN-04', 'one-based-wave-points']]);
  expect(run.fixFirst[0]).toBe('PLAN-04');
  expect(run.rule('PLAN-09')).toMatchObject({ verdict: 'failed', followsFrom: 'PLAN-04' });
});

test('two mistakes are both named', async () => {
  const run = await check(['--no-golden', '--rule', 'RNG-02,ROSTER-04'], {
    patched: ['seed-zero-kept', 'exact-cost-unaffordable'],
    hello: { operations: ['rng.raw', 'roster.fill'] },
  });
  expect(diagnoses(run)).toEqual([
    ['RNG-02', 'seed-zero-kept'],
    ['ROSTER-04', 'exact-cost-unaffordable'],
  ]);
});

test('a mistake is named although the adapter reports no draw counts', async () => {
  const run = await check(['--no-golden', '--rule', 'RNG-02'], { patched: 'seed-zero-kept', tamper: 'noDraws' });
  expect(diagnoses(run)).toEqual([['RNG-02', 'seed-zero-kept']]);
});

test('wrong answers that no misreading gives get no guess', async () => {
  const run = await check(['--chapter', 'plan'], { tamper: 'oddBudgets' });
  expect([run.rule('PLAN-09').verdict, diagnoses(run)]).toEqual(['failed', []]);
});

test("a rule's misreadings are told apart, also on levels past a parameter's range", async () => {
  const run = await check(['--no-golden', '--chapter', 'interp,dino'], { patched: 'interpolation-unclamped' });
  expect(diagnoses(run)).toEqual([['INTERP-01', 'interpolation-unclamped']]);
});

describe('a diagnosis that goes wrong', () => {
  /** Its evidence calls `onRead` as the diagnosis reads it, which stands for a misreading that hangs or throws. */
  async function diagnosed(onRead) {
    const { cases, subject, require } = await check(['--no-golden', '--rule', 'RNG-02'], { patched: 'seed-zero-kept' });
    const results = resultsOf({ command: 'check', subject, require, cases });
    const evidence = Object.assign(new Map(), { values: onRead });
    const { notes, ...rest } = diagnoseInTime(results, evidence, 0.5);
    expect({ ...rest, notes: [] }).toEqual(results);
    expect(rest.conclusion).toBe('does-not-conform');
    return notes;
  }

  test('is stopped if it never ends, and the verdict stands', async () => {
    const notes = await diagnosed(() => {
      for (;;);
    });
    expect(notes).toEqual([expect.stringContaining('was stopped after 0.5 s')]);
  });

  test('is noted if it throws, and the verdict stands', async () => {
    const notes = await diagnosed(() => {
      throw new Error('no such engine');
    });
    expect(notes).toEqual([expect.stringContaining('failed (no such engine)')]);
  });
});
