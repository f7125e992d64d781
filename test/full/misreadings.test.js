import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputsFor } from '../../dist/harness/fuzz/inputs/index.js';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { loadEngine } from '../support/engines.js';
import { OPERATION_NAMES } from '../../dist/protocol/compiled.js';
import { referenceSubject, replyTo } from '../../dist/protocol/reference.js';

const { hello } = referenceSubject();
const requests = OPERATION_NAMES.flatMap((op) =>
  fc.sample(inputsFor(op, hello), { seed: 1, numRuns: 150 }).map((input) => ({ op, input })),
);

// A misreading that never ends would cost a user the diagnosis, after a long wait.
test.each(MISREADINGS)('$rule $name answers or refuses generated inputs', ({ patches }) => {
  const engine = loadEngine(patches);
  const crashes = requests
    .map(({ op, input }) => ({ op, ...replyTo(op, input, engine).error }))
    .filter(({ code }) => code === 'internal');
  expect(crashes.slice(0, 3)).toEqual([]);
});
