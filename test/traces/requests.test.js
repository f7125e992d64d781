import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ask } from '../../dist/protocol/ask.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { variant } from '../support/check.js';
import { oracle, scratchFolder } from '../support/cli.js';

test('float32 fields arrive rounded wherever they lie, and doubles as they are', async () => {
  const received = [];
  const subject = { ...referenceSubject(), call: async (_, input) => (received.push(input), { output: {} }) };
  const request = (round) => ({
    zombies: [{ id: 'a', type: 'mummy', x: round(700.1) }],
    until: round(0.7),
    script: [{ at: 0.1, zombie: 'a', damage: 1e30 }],
    settings: { LeaderProbability: round(0.4) },
    gameData: { zombies: { mummy: { Speed: round(0.185) } } },
  });
  await ask(subject, 'zombies.run', request(Number));
  expect(received).toEqual([request(Math.fround)]);
});

test("a user's trace is not called the oracle's", async () => {
  const cwd = scratchFolder();
  const trace = { id: 'mine', op: 'rng.below', input: { bounds: [10], streams: { global: { tape: [7] } } } };
  writeFileSync(join(cwd, 'mine.jsonl'), JSON.stringify({ ...trace, expected: { values: [3] } }));
  const textOf = async (...adapter) => (await oracle(['check', '--golden', 'mine.jsonl', ...adapter], { cwd })).stdout;
  expect(await textOf()).toMatch(/yours +> 1\. 3\n +oracle +> 1\. 7/);
  expect(await textOf('--', ...variant({ patched: 'seed-zero-kept' }))).toMatch(/trace +> 1\. 3\n +yours +> 1\. 7/);
});
