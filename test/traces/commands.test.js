import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCases } from '../../dist/harness/golden/read.js';
import { call } from '../../dist/protocol/oracle.js';
import { oracle, scratchFolder, SERVE } from '../support/cli.js';

const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

function saved(text, name = 'traces.jsonl', folder = scratchFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function results(...args) {
  const { exitCode, stdout } = await oracle([args[0], '--json', ...args.slice(1)]);
  return { exitCode, ...JSON.parse(stdout) };
}

const plan = (expected, more) => ({ id: 'mine', op: 'plan.waves', input: { level: 1 }, expected, ...more });
const streams = { designer: { seed: 7 }, materializer: { seed: 7 }, global: { seed: 7 } };

describe("someone's own traces", () => {
  test('run alone, compare what they hold, and name the command that repeats a failure', async () => {
    const start = { waves: [{ budget: 100 }, { budget: 135 }] };
    const file = saved(lines(plan(start, { partial: true }), plan({ flagSpacing: 3 }, { id: 'wrong' })));
    const run = await results('check', '--golden', file, '--', ...SERVE);
    expect(run.exitCode).toBe(1);
    expect(run.cases).toMatchObject([
      { id: 'mine', verdict: 'passed', rules: ['PLAN-04'] },
      { id: 'wrong', verdict: 'failed', rule: 'PLAN-06', line: 2, again: expect.stringContaining('--golden') },
    ]);
  });

  test('give the same case however they were saved', () => {
    const one = plan({ boss: false });
    const [clean] = readCases([saved(lines(one))]);
    for (const text of [`\ufeff// level 1\r\n\r\n${JSON.stringify(one)}\r\n`, JSON.stringify([one], null, 2)])
      expect(readCases([saved(text)])).toEqual([{ ...clean, file: expect.any(String), line: expect.any(Number) }]);
  });

  test.each([
    ['', /is empty/],
    [lines(plan({ boss: false })).slice(0, 40), /line 1: not JSON/],
    [lines(plan({ flagSpacnig: 6 })), /line 1: .*did you mean "flagSpacing"/],
    [lines(plan({})), /holds nothing to compare/],
    [lines(plan({ boss: false }, { version: 2 })), /version 2, and this release reads version 1/],
    [lines(plan({ boss: false }, { op: 'plan.wave' })), /did you mean "plan.waves"/],
    [lines(plan({ boss: false }, { input: { level: 0 } })), /the oracle refuses its input: level must be/],
    [lines(plan({ boss: false }), plan({ boss: false })), /line 2: the ID "mine" is already used/],
  ])('are refused with the place and the cause: %#', (text, message) => {
    expect(() => readCases([saved(text)])).toThrow(message);
  });
});

describe('golden update', () => {
  test('fills in a new case, reports a changed one, and then has nothing to do', async () => {
    const stale = { id: 'old', op: 'strength.request', input: { level: 1 }, provenance: 'reference' };
    const file = saved(lines(plan(undefined), { ...stale, expected: { value: 2, lower: 1, upper: 1, threshold: 0 } }));
    expect((await oracle(['golden', 'update', file])).stdout.split('\n')).toEqual([
      'mine: added',
      'old: the zombie-level value was 2, and is now 1 (STRENGTH-01)',
      '2 of 2 cases changed.',
    ]);
    expect(readCases([file])[0].expected.waves).toHaveLength(6);
    expect(await oracle(['golden', 'update', '--dry-run', file])).toMatchObject({
      exitCode: 0,
      stdout: '0 of 2 cases would change.',
    });
  });

  test('writes nothing if the engine contradicts a native case', async () => {
    const folder = scratchFolder();
    const first = saved(lines(plan(undefined)), 'a.jsonl', folder);
    saved(lines(plan({ boss: true }, { id: 'seen', provenance: 'native' })), 'b.jsonl', folder);
    const { exitCode, stderr } = await oracle(['golden', 'update', folder]);
    expect([exitCode, readFileSync(first, 'utf8')]).toEqual([2, lines(plan(undefined))]);
    expect(stderr).toMatch(/contradicts the native case seen/);
  });
});

describe('diff', () => {
  test('judges a file of answers to exported cases, and never passes a missing one', async () => {
    const folder = scratchFolder();
    await oracle(['golden', 'export', folder]);
    expect(existsSync(join(folder, 'schemas', 'plan.waves.json'))).toBe(true);
    const exported = join(folder, 'plan.waves.jsonl');
    const answers = readCases([exported]).map(({ id, op, input }) => ({ id, output: call(op, input) }));
    expect((await oracle(['diff', exported, saved(lines(...answers))])).exitCode).toBe(0);

    const [, refused, wrong, ...rest] = answers;
    wrong.output.waves[1].basePoints++;
    const run = await results(
      'diff',
      exported,
      saved(lines({ id: refused.id, error: { code: 'unsupported' } }, wrong, ...rest)),
    );
    expect(run).toMatchObject({ exitCode: 1, require: 'documented' });
    expect(run.summary).toEqual({ passed: rest.length, failed: 1, advisory: 0, errored: 1, unsupported: 1 });
  });

  test('shows where two levels part, unless that is ignored', async () => {
    const level = call('level.generate', { world: 'egypt', level: 36, streams });
    const a = saved(JSON.stringify(level, null, 2), 'a.json');
    level.waves[4].zombies[2].level++;
    const b = saved(JSON.stringify(level), 'b.json');
    const { exitCode, stdout } = await oracle(['diff', a, b]);
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining("wave 5, third zombie's level")]);
    expect((await oracle(['diff', a, b, '--ignore', 'strength'])).exitCode).toBe(0);
  });
});

test('generate --explain accounts for every draw', async () => {
  const { stdout } = await oracle([
    'generate',
    '--world',
    'modern',
    '--level',
    '6',
    '--seed',
    '1',
    '--explain',
    '--json',
  ]);
  const { draws, explanation } = JSON.parse(stdout);
  expect(explanation).toHaveLength(draws.designer + draws.materializer + draws.global);
  expect(explanation[0]).toMatchObject({ stream: 'designer', number: 1, raw: 1791095845, rule: 'FOOD-01' });
});

test("golden export replaces an earlier export, and never a case of the user's", async () => {
  const folder = scratchFolder();
  for (let run = 0; run < 2; run++) expect((await oracle(['golden', 'export', folder])).exitCode).toBe(0);
  const mine = lines(plan({ boss: false }));
  const file = saved(mine, 'plan.waves.jsonl', folder);
  const { exitCode, stderr } = await oracle(['golden', 'export', folder]);
  expect({ exitCode, text: readFileSync(file, 'utf8') }).toEqual({ exitCode: 2, text: mine });
  expect(stderr).toContain('plan.waves.jsonl, line 1');
});

test('two levels that differ only in their draws differ in nothing that is documented', async () => {
  const levelOf = (seed) =>
    call('level.generate', { world: 'egypt', level: 12, streams: { ...streams, materializer: { seed } } });
  const [a, b] = [1, 2].map((seed) => saved(lines(levelOf(seed))));
  expect(await results('diff', a, b, '--require', 'documented')).toMatchObject({
    exitCode: 0,
    summary: { advisory: 1 },
  });
});

test.each([
  ['a list that was cut short', () => `[${JSON.stringify(plan({ boss: false }))},`, 'the list is not closed'],
  ['too many entries', () => '{}\n'.repeat(1_000_000), 'limit of 100000 entries'],
  ['too many values in one', () => `{"a":[${'1,'.repeat(2_900_000)}1]}`, 'limit of 500000 values'],
])('a file with %s is refused under a 512 MB heap', async (_, text, cause) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=512' };
  const { exitCode, stderr } = await oracle(['check', '--golden', saved(text())], { env });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(cause) });
});
