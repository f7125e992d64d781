import { expect, test } from 'vitest';
import * as built from '../../dist/protocol/compiled.js';
import { problemWith } from '../../dist/protocol/problems.js';
import * as sources from '../../protocol/compiled.ts';

test.each([
  ['rush.run', 'output', { events: [{ event: 'rush-over', time: 0 }], zombies: [] }, 'of the unknown kind "rush-over"'],
  ['rush.run', 'output', { events: [{ event: 'rush-ended', time: 0 }], zombies: [] }, 'lacks the field "zombie"'],
  ['rng.raw', 'input', { count: 1, streams: { global: { seed: -1 } } }, 'streams.global.seed must be'],
  ['plan.waves', 'input', { level: 1, settings: { MinWavecount: 1 } }, 'unknown field "MinWavecount"'],
])('the sources and the build find the same fault in the %s %s', (op, part, value, fault) => {
  const [first, second] = [sources, built].map(({ validatorOf }) => problemWith(validatorOf(op, part), value, 'it'));
  expect(first).toContain(fault);
  expect(second).toBe(first);
});
