// The files in 0.1.0/ were written by that release, or for it, and are never edited.
import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, ROOT, SERVE } from '../support/cli.js';

const cwd = join(ROOT, 'test', 'release', '0.1.0');
const stored = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
const misread = (name) => ['--', ...SERVE, '--misreading', name];

async function run(line, adapter = []) {
  const { stdout, stderr, exitCode } = await oracle([...line.split(' '), '--json', ...adapter], { cwd });
  expect(stdout, stderr).not.toBe('');
  return { exitCode, ...JSON.parse(stdout) };
}

test('the baseline still excuses its failure, and still complains once that is mended', async () => {
  const check = 'check --case RNG-02.first-values --baseline baseline.txt';
  expect(await run(check, misread('seed-zero-kept'))).toMatchObject({ exitCode: 0, summary: { failed: 1 } });
  expect(await run(check)).toMatchObject({ exitCode: 1, summary: { failed: 0 } });
});

test('the saved fuzz case still passes the engine, and fails the mistake that it was found on', async () => {
  const check = 'check --golden fuzz.strength.request.c8d699b7.jsonl';
  expect(await run(check)).toMatchObject({ exitCode: 0, summary: { passed: 1 } });
  expect(await run(check, misread('zombie-level-in-doubles'))).toMatchObject({ exitCode: 1, summary: { failed: 1 } });
});

test('the seed still gives the level', async () => {
  expect(await run('generate --world egypt --level 1 --seed 7')).toMatchObject(stored('level.json'));
});

test.each(['level.json', 'level.game.json'])(
  '%s still conforms, and with the script plays the same battle',
  async (file) => {
    expect(await run(`audit --level 1 ${file}`)).toMatchObject({ exitCode: 0, conclusion: 'conforms' });
    expect(await run(`battle ${file} --seed 7 --script script.json --until 14`)).toMatchObject(stored('battle.json'));
  },
);

test.each(['level.json', 'battle.json'])('diff still opens %s', async (file) => {
  expect(await run(`diff ${file} ${file}`)).toMatchObject({ exitCode: 0, summary: { passed: 1 } });
});

test('the results still fit the schema, and the same run still says the same of the same cases', async () => {
  const results = stored('results.json');
  const ajv = new Ajv({ strict: false });
  ajv.validate(JSON.parse((await oracle(['catalog', 'resultsSchema'])).stdout), results);
  expect(ajv.errors).toBeNull();

  const gist = ({ format, version, conclusion, summary, fixFirst, rules, cases }) => ({
    ...{ format, version, conclusion, summary, fixFirst },
    rules: rules.map(({ id, grade, verdict, diagnosis }) => [id, grade, verdict, diagnosis?.misreading]),
    cases: cases.map(({ id, kind, rule, grade, verdict }) => [id, kind, rule, grade, verdict]),
  });
  expect(gist(await run('check --no-golden --case RNG-02.first-values', misread('seed-zero-kept')))).toMatchObject(
    gist(results),
  );
});

test('results with a verdict that the release lacked say that they are of version 2', async () => {
  const results = await run('check --no-golden --case RNG-02.first-values --waive RNG-02', misread('seed-zero-kept'));
  expect(results).toMatchObject({ version: 2, rules: [{ id: 'RNG-02', verdict: 'waived' }] });
});

test('a newer case that fails on a rule that the baseline knows to be broken does not fail it', async () => {
  const check = 'check --case RNG-02.first-values --case RNG-02.whole-level --baseline baseline.txt';
  const { exitCode, cases } = await run(check, misread('seed-zero-kept'));
  expect(cases.find(({ id }) => id === 'RNG-02.whole-level')).toMatchObject({ verdict: 'failed', baselined: true });
  expect(exitCode).toBe(0);
  expect(await run(check.replace('--case RNG-02.first-values ', ''), misread('seed-zero-kept'))).toMatchObject({
    exitCode: 1,
  });
});
