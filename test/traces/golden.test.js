import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { bundledCases, GOLDEN_FOLDER, traceFileNames } from '../../dist/harness/golden/bundled.js';
import { planUpdate } from '../../dist/harness/golden/update.js';
import { OPERATION_NAMES, schemaOf } from '../../dist/protocol/compiled.js';

const cases = bundledCases();
const ofOperation = (op) => cases.filter((one) => one.op === op);

test('the traces fit their schemas, and the engine has not drifted from them (else run `golden update`)', () => {
  expect(planUpdate(GOLDEN_FOLDER)).toMatchObject({ cases: cases.length, changes: [] });
});

test('they cover every operation, and stay under 10 MB', () => {
  expect(OPERATION_NAMES.filter((op) => ofOperation(op).length === 0)).toEqual([]);
  const sizes = traceFileNames(GOLDEN_FOLDER).map((name) => statSync(join(GOLDEN_FOLDER, name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(10e6);
});

test.each(WORLD_NAMES)('they cover %s wherever a rule changes, at the extreme seeds and in both profiles', (world) => {
  const inputs = ofOperation('level.generate').flatMap(({ input }) => (input.world === world ? [input] : []));
  const levels = [1, 3, 4, 6, 7, 34, 46, 49, 51, 54, 56, 91, 101, 149];
  expect(inputs.map(({ level }) => level)).toEqual(expect.arrayContaining(levels));
  expect(inputs.map(({ streams }) => streams.global.seed)).toEqual(expect.arrayContaining([0, 4294967295]));
  expect(new Set(inputs.map(({ settings }) => settings?.MinWaveCount))).toEqual(new Set([undefined, 5]));
});

test('their battles hold every kind of event', () => {
  const kinds = schemaOf('battle.run').properties.output.properties.events.items.anyOf.map(
    (kind) => kind.properties.event.const,
  );
  const seen = ofOperation('battle.run').flatMap(({ expected }) => expected.events.map(({ event }) => event));
  expect(new Set(seen)).toEqual(new Set(kinds));
});

test('only the published values are called native', () => {
  const others = cases.filter(({ provenance }) => provenance !== 'reference');
  expect(others.map(({ provenance, input, expected }) => [provenance, input.streams.global, expected])).toEqual([
    ['native', { seed: 1 }, { values: [1791095845, 2135392491, 946286476] }],
    ['native', { seed: 1, skip: 624 }, { values: [1104314680] }],
    ['native', { seed: 0 }, { values: [2146374468] }],
  ]);
});
