import { Ajv } from 'ajv';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, scratchFolder } from '../support/cli.js';
import { filesIn } from './runs.js';

const CHECK = ['check', '--case', 'PLAN-09.once'];

test('check --report writes every format, and the results fit their published schema', async () => {
  const folder = join(scratchFolder(), 'new [folder]', 'report');
  const { exitCode, stdout } = await oracle([...CHECK, '--json', '--report', folder]);
  expect(exitCode).toBe(0);
  expect(readdirSync(folder).sort().join(' ')).toBe(
    'badge.json cucumber.html cucumber.ndjson index.html junit.xml results.json results.schema.json summary.md',
  );

  const { read } = filesIn(folder);
  const results = JSON.parse(read('results.json'));
  expect(results).toEqual(JSON.parse(stdout));
  const schema = JSON.parse((await oracle(['catalog', 'resultsSchema'])).stdout);
  expect(JSON.parse(read('results.schema.json'))).toEqual(schema);
  const fits = new Ajv().compile(schema);
  expect([fits(results), fits({ ...results, version: 3 })]).toEqual([true, false]);

  const messages = read('cucumber.ndjson')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(messages.filter((message) => message.testCaseFinished)).toHaveLength(results.cases.length);
  expect(messages.at(-1).testRunFinished.success).toBe(true);
});

test('a run that cannot start leaves no earlier report behind, and touches no other file', async () => {
  const folder = scratchFolder();
  await oracle([...CHECK, '--report', folder]);
  writeFileSync(join(folder, 'mine.txt'), 'earlier');
  const { exitCode } = await oracle([...CHECK, '--report', folder, '--', join(folder, 'no-such-adapter')]);
  expect(exitCode).toBe(2);
  expect(readdirSync(folder)).toEqual(['mine.txt']);
});

test("someone's own index.html is never replaced, and an earlier report's is", async () => {
  const folder = scratchFolder();
  for (let run = 0; run < 2; run++) expect((await oracle([...CHECK, '--report', folder])).exitCode).toBe(0);
  for (const name of ['results.json', 'summary.md']) rmSync(join(folder, name));
  const { exitCode, stderr } = await oracle([...CHECK, '--report', folder]);
  expect({ exitCode, kept: existsSync(join(folder, 'index.html')) }).toEqual({ exitCode: 2, kept: true });
  expect(stderr).toContain('index.html is not part of an earlier report');
});

test.each([
  ['a file in place of the folder', (folder) => writeFileSync(folder, ''), /is not a folder/],
  [
    'a folder in place of a file',
    (folder) => mkdirSync(join(folder, 'index.html'), { recursive: true }),
    /index\.html: it is a folder/,
  ],
])('%s is found before the adapter starts', async (_, spoil, cause) => {
  const scratch = scratchFolder();
  const [folder, witness] = [join(scratch, 'report'), join(scratch, 'started')];
  spoil(folder);
  const adapter = [process.execPath, '-e', 'require("fs").writeFileSync(process.argv[1], "")', witness];
  const { exitCode, stdout, stderr } = await oracle([...CHECK, '--report', folder, '--', ...adapter]);
  expect({ exitCode, stdout, started: existsSync(witness) }).toEqual({ exitCode: 2, stdout: '', started: false });
  expect(stderr).toMatch(cause);
});

test('--html refuses a path that it cannot write, and prints nothing', async () => {
  const { exitCode, stdout, stderr } = await oracle([
    'generate',
    '--world',
    'egypt',
    '--level',
    '1',
    '--html',
    scratchFolder(),
  ]);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(stderr).toMatch(/^error: cannot write .*it is a folder/);
});
