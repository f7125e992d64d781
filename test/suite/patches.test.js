import { expect, test } from 'vitest';
import { patch } from '../../dist/harness/diagnose/patch.js';
import { loadEngine } from '../../dist/scripts/patch-engine.js';
import { typeErrorsOf } from '../../dist/scripts/patch-types.js';

const LAWN = 'data/lawn.ts';

test.each([
  ['nowhere', 'Math.floor((x - RIGHT)', 0],
  ['in two places', 'Math.floor(', 2],
])('a patch that applies %s is refused', (_, find, count) => {
  expect(() => loadEngine([patch(LAWN, find, '')])).toThrow(`engine/${LAWN} has ${count} places`);
});

test('a patch that names a local which the engine lacks is a type error, and one may use what its own files export', () => {
  const errors = typeErrorsOf([
    { name: 'stale', patches: [patch(LAWN, '(x - LEFT)', '(x - leftEdge)')] },
    {
      name: 'sound',
      patches: [
        patch(LAWN, 'const TOP', 'export const EDGE = 1; const TOP'),
        patch('battle/loss.ts', 'import { LEFT }', 'import { EDGE as LEFT }'),
      ],
    },
  ]);
  expect(errors).toEqual([expect.stringMatching(/lawn\.stale\.ts.*Cannot find name 'leftEdge'/)]);
});
