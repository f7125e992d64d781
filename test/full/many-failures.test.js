import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../dist/protocol/limits.js';
import { call } from '../../dist/protocol/oracle.js';
import { scratchFolder, spawnOracle } from '../support/cli.js';

test('as many failing cases as a file may hold are reported under a 512 MB heap', async () => {
  const cwd = scratchFolder();
  const count = LIMITS.fileEntries;
  const input = { level: 1 };
  const expected = call('plan.waves', input);
  expected.waves[5].budget++;
  const line = (_, index) => JSON.stringify({ id: `植物.${index}`, op: 'plan.waves', input, expected });
  writeFileSync(join(cwd, 'cases.jsonl'), Array.from({ length: count }, line).join('\n'));

  const { exitCode, stderr } = await spawnOracle(['check', '--golden', 'cases.jsonl', '--json', '--report', 'report'], {
    cwd,
    env: { NODE_OPTIONS: '--max-old-space-size=512' },
    stdout: 'ignore',
  });
  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: '' });
  const read = (name) => readFileSync(join(cwd, 'report', name), 'utf8');
  expect(JSON.parse(read('results.json')).cases).toHaveLength(count);
  expect(read('junit.xml').match(/<failure /g)).toHaveLength(count);
  expect(read('index.html')).toMatch(/<\/html>\n$/);
});
