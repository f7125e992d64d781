import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compareWithBaseline, parseBaseline, updatedBaseline } from '../../dist/harness/check/baseline.js';
import { fixture } from '../support/adapters.js';
import { check } from '../support/check.js';
import { oracle, scratchFolder } from '../support/cli.js';

const casesOf = (verdicts) => Object.entries(verdicts).map(([id, verdict]) => ({ id, verdict, message: 'why' }));
const leftOut = (id) => id === 'elsewhere';
const compare = (text, verdicts) => compareWithBaseline(parseBaseline('known', text), casesOf(verdicts), leftOut);

test.each([
  ['failed a', { a: 'passed' }, 'known:1: a now passes'],
  ['failed a', { a: 'unsupported' }, 'known:1: a is listed as failed, and is now unsupported'],
  ['failed a', { a: 'errored' }, 'known:1: a is listed as failed, and is now errored'],
  ['unsupported a', { a: 'failed' }, 'known:1: a is listed as unsupported, and is now failed'],
  ['a', { a: 'advisory' }, 'known:1: a is listed, and is now advisory'],
  ['\nfailed gone', { a: 'passed' }, 'known:2: gone matches no case'],
  ['', { a: 'unsupported' }, 'a has turned unsupported (why), and known does not list it'],
])('%j against %j is a complaint', (text, verdicts, complaint) => {
  const { complaints, cases } = compare(text, verdicts);
  expect(complaints).toEqual([complaint]);
  expect(cases[0].baselined).toBeUndefined();
});

test('comments, CRLF, tabs, capitals, bare IDs and entries that a filter left out are all fine', () => {
  const text = '# ours\r\nversion 1\r\n\r\n  Failed\ta  # 稍后\r\nb\r\nfailed elsewhere\r\n';
  const { complaints, cases } = compare(text, { a: 'failed', b: 'unsupported', c: 'failed', d: 'advisory' });
  expect(complaints).toEqual([]);
  expect(cases.filter(({ baselined }) => baselined).map(({ id }) => id)).toEqual(['a', 'b']);
});

test.each([
  ['faild a', 'known:1: unknown verdict "faild"; did you mean "failed"?'],
  ['failed a\nerrored a', 'known:2: "a" is listed twice'],
  ['failed a because', 'known:1: expected a verdict and a case ID'],
  ['version 2', 'this release reads version 1'],
])('%j is refused', (text, message) => {
  expect(() => parseBaseline('known', text)).toThrow(message);
});

test('an update keeps comments and the entries that a filter left out, and lists no advisory', () => {
  const before = parseBaseline('known', 'version 1\n# rows\nfailed a  # next week\nfailed b\nfailed elsewhere\n');
  const after = updatedBaseline(
    before,
    casesOf({ a: 'errored', b: 'passed', c: 'unsupported', d: 'advisory' }),
    leftOut,
  );
  expect(after).toBe('version 1\n# rows\nerrored a  # next week\nfailed elsewhere\nunsupported c\n');
});

test('a baseline keeps a known failure green, and notices a new one and a cure', async () => {
  const path = join(scratchFolder(), 'known.txt');
  const args = ['--chapter', 'plan', '--operation', 'plan.waves', '--baseline', path];
  const twice = { patched: 'multiplier-applied-twice' };

  expect((await check([...args, '--update-baseline'], twice)).exitCode).toBe(0);
  expect(readFileSync(path, 'utf8')).toContain('\nfailed PLAN-09.once.1\n');
  writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8')}`);
  expect((await check(args, twice)).exitCode).toBe(0);
  expect((await check(args, { patched: ['multiplier-applied-twice', 'wave-count-uncapped'] })).exitCode).toBe(1);

  const cured = await check(args, {});
  expect(cured.exitCode).toBe(1);
  expect(cured.notes.join('\n')).toContain('PLAN-09.once.1 now passes');
});

test('--complete fails on an unsupported case', async () => {
  const args = ['--no-golden', '--rule', 'PLAN-09,RNG-02'];
  const partial = { hello: { operations: ['plan.waves'] } };
  expect((await check(args, partial)).exitCode).toBe(0);
  expect((await check([...args, '--complete'], partial)).exitCode).toBe(1);
});

test.each([
  [['--update-baseline'], 'needs --baseline'],
  [['--baseline', 'no-such-file'], 'add --update-baseline'],
  [['--baseline', 'package.json/known', '--update-baseline'], 'cannot write'],
])('%j is refused before the adapter starts', async (args, message) => {
  const { exitCode, stderr } = await oracle(['check', ...args, '--', 'no-such-adapter']);
  expect(exitCode).toBe(2);
  expect(stderr).toContain(message);
});

test('a run in which the adapter is given up fails, and writes no baseline of the cases that never ran', async () => {
  const folder = scratchFolder();
  const flags = ['--chapter', 'plan', '--baseline', join(folder, 'known'), '--update-baseline'];
  const { exitCode, stdout } = await oracle([
    'check',
    ...flags,
    '--',
    ...fixture('starts-only-once', join(folder, 'lock')),
  ]);
  expect({ exitCode, files: readdirSync(folder) }).toEqual({ exitCode: 1, files: ['lock'] });
  expect(stdout).toContain('known was not written');
  expect(stdout).not.toContain('run again with --update-baseline');
});

test('an update refuses a baseline whose comments it would garble', async () => {
  const path = join(scratchFolder(), 'known');
  const inGbk = Buffer.from('2320bbb9c3bbd7f60a', 'hex');
  writeFileSync(path, inGbk);
  const { exitCode, stderr } = await oracle(['check', '--baseline', path, '--update-baseline']);
  expect({ exitCode, bytes: readFileSync(path) }).toEqual({ exitCode: 2, bytes: inGbk });
  expect(stderr).toContain('save it as UTF-8');
});
