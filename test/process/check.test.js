import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { lateWave, levelOne } from '../logs/level-one.js';
import { expectAllGone, fixture, PATIENTLY } from '../support/adapters.js';
import { oracle, scratchFolder, spawnOracle } from '../support/cli.js';
import { textOf } from '../support/logs.js';

// The broken adapters go wrong on the first of these cases, which comes second in a run.
const TWO_CASES = ['--case', 'PLAN-09.once.46,PLAN-09.once.1'];
const start = (adapter, flags = TWO_CASES, run = oracle) => run(['check', '--json', ...flags, '--', ...adapter]);

async function check(name, flags) {
  const { exitCode, stdout } = await start(fixture(name), flags);
  return { exitCode, ...JSON.parse(stdout) };
}

describe('check', () => {
  test('says in one line that an adapter did not start', async () => {
    const { exitCode, stdout, stderr } = await start(fixture('exits-at-once'));
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
    expect(stderr).toMatch(/^error: no hello: the adapter exited with status 3.*cannot open the asset pack$/);
  });

  test('blames a crash on its case, and shows the stderr', async () => {
    const { exitCode, cases } = await check('crashes-on-one-case');
    expect(exitCode).toBe(1);
    expect(cases).toMatchObject([{ verdict: 'passed' }, { verdict: 'errored', stderr: 'index out of range' }]);
  });

  test('fails an adapter that answers its last request twice', async () => {
    const { exitCode, notes } = await check('answers-twice');
    expect(exitCode).toBe(1);
    expect(notes).toContainEqual(expect.stringContaining('answered a request twice'));
  });

  test.for([
    ['prints-banners', 0, { passed: 2 }],
    ['error-for-value', 1, { passed: 1, failed: 1 }],
    ['echoes-input', 1, { passed: 0, errored: 2 }],
    ['empty-outputs', 1, { passed: 0, errored: 2 }],
    ['all-unsupported', 2, { passed: 0, unsupported: 2 }],
  ])('%s exits with status %i', async ([name, exitCode, summary]) => {
    expect(await check(name)).toMatchObject({ exitCode, summary });
  });

  test('fails well-formed nonsense from level.generate alone', async () => {
    const { exitCode, summary } = await check('well-formed-nonsense', ['--rule', 'PLAN-03']);
    expect(exitCode).toBe(1);
    expect(summary.failed).toBeGreaterThan(0);
    expect(summary.errored).toBe(0);
  });
});

describe.skipIf(process.platform === 'win32')('a signal during a hang', () => {
  async function interrupt(signal, flags, ...manner) {
    const log = join(scratchFolder(), 'pids');
    const run = start(
      fixture('leaves-a-child', log, ...manner),
      [...TWO_CASES, '--timeout', '100', ...flags],
      spawnOracle,
    );
    await vi.waitFor(() => expect(existsSync(log) && readFileSync(log, 'utf8')).toMatch('hanging'), PATIENTLY);
    process.kill(run.pid, signal);
    const result = await run;
    await expectAllGone(log);
    return result;
  }

  test.for(['SIGINT', 'SIGTERM'])(
    '%s keeps the results and the report, accuses nobody and leaves no process',
    async (signal) => {
      const report = scratchFolder();
      const { exitCode, stdout } = await interrupt(signal, ['--report', report]);
      expect(exitCode).toBe(2);
      expect(JSON.parse(stdout).summary).toMatchObject({ passed: 1, errored: 0, unsupported: 1 });
      expect(JSON.parse(readFileSync(join(report, 'badge.json'), 'utf8')).message).toBe('not judged');
    },
  );

  test('the failures that a baseline lists stay known, and it is not rewritten', async () => {
    const baseline = join(scratchFolder(), 'known.txt');
    writeFileSync(baseline, 'failed PLAN-09.once.1\n');
    const { exitCode, stdout } = await interrupt('SIGINT', ['--baseline', baseline, '--update-baseline'], 'wrong');
    expect({ exitCode, ...JSON.parse(stdout) }).toMatchObject({
      exitCode: 2,
      summary: { failed: 1 },
      conclusion: 'not-judged',
    });
    expect(readFileSync(baseline, 'utf8')).toBe('failed PLAN-09.once.1\n');
  });
});

describe.skipIf(process.platform === 'win32')('an audit of a game that is still printing', () => {
  test.for([
    ['SIGTERM', lateWave(), 1, 'does-not-conform'],
    ['SIGINT', levelOne(), 2, 'not-judged'],
  ])('judges what came before %s', async ([signal, log, exitCode, conclusion]) => {
    const report = scratchFolder();
    const run = spawnOracle(['audit', '-', '--report', report]);
    // This is more than a pipe holds, so the write ends only once the log has been read.
    await new Promise((resolve) => run.stdin.write(textOf(log) + '\n'.repeat(2 ** 21), resolve));
    process.kill(run.pid, signal);
    expect((await run).exitCode).toBe(exitCode);
    expect(JSON.parse(readFileSync(join(report, 'results.json'), 'utf8')).conclusion).toBe(conclusion);
  });
});

describe('the -- before an adapter', () => {
  test.for(['check', 'fuzz', 'audit'])('%s refuses a bare one, and leaves no earlier report', async (command) => {
    const report = scratchFolder();
    writeFileSync(join(report, 'badge.json'), '{"label":"pvz2-oracle","color":"brightgreen"}');
    const { exitCode, stdout, stderr } = await oracle([command, '--report', report, '--']);
    expect({ exitCode, stdout, left: readdirSync(report) }).toEqual({ exitCode: 2, stdout: '', left: [] });
    expect(stderr).toMatch(/^error: no adapter follows --/);
  });

  test.for(['check', 'fuzz', 'audit'])('%s refuses an empty command', async (command) => {
    for (const words of [['--', ''], ['--', ' ', 'adapter.py'], ['']])
      expect(await oracle([command, ...words])).toMatchObject({
        exitCode: 2,
        stdout: '',
        stderr: expect.stringMatching(/^error: .*empty/),
      });
  });

  test.for(['check', 'fuzz', 'audit'])('%s says that PowerShell may have swallowed it', async (command) => {
    const { exitCode, stderr } = await oracle([command, 'python3', '-u', 'adapter.py']);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/^error: unknown option '-u'; .*put -- before.*PowerShell.*$/);
  });

  test('audit says so when it would take the adapter for files', async () => {
    const { exitCode, stderr } = await oracle(['audit', '--samples', '9', 'python3', 'adapter.py']);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/^error: there is no file python3; .*put -- before.*PowerShell.*$/);
  });

  test.for([[['-u']], [['adapter', '--jsno']], [['-u', '--', 'adapter']]])('%j gets no such hint', async ([args]) => {
    expect((await oracle(['check', ...args])).stderr).toMatch(/^error: unknown option(?!.*PowerShell)/);
  });
});
