import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compareWithBaseline } from '../../dist/harness/baseline/compare.js';
import { parseBaseline } from '../../dist/harness/baseline/text.js';
import { updatedBaseline } from '../../dist/harness/baseline/update.js';
import { fixture } from '../support/adapters.js';
import { check } from '../support/check.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { changedExample, CHANGES, judged } from '../support/python-example.js';

const casesOf = (verdicts) => Object.entries(verdicts).map(([id, verdict]) => ({ id, verdict, message: 'why' }));
const leftOut = (id) => id === 'elsewhere';
const subject = { operations: [], accepts: [], generator: 'own' };
const runOf = (verdicts) => ({
  command: 'check',
  subject,
  cases: casesOf(verdicts),
  wasLeftOut: leftOut,
  isOwnSuite: true,
});
const compare = (text, verdicts) => compareWithBaseline(parseBaseline('known', text), runOf(verdicts));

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
  ['version 3', 'this release reads versions 1 and 2'],
])('%j is refused', (text, message) => {
  expect(() => parseBaseline('known', text)).toThrow(message);
});

test('an update keeps comments and the entries that a filter left out, and lists no advisory', () => {
  const before = parseBaseline('known', 'version 1\n# rows\nfailed a  # next week\nfailed b\nfailed elsewhere\n');
  const after = updatedBaseline(before, runOf({ a: 'errored', b: 'passed', c: 'unsupported', d: 'advisory' }));
  expect(after).toBe('version 2\ncommand check\n# rows\nerrored a  # next week\nfailed elsewhere\nunsupported c\n');
});

test('a baseline keeps a known failure green, and notices a new one and a cure', async () => {
  const path = join(scratchFolder(), 'known.txt');
  const args = ['--chapter', 'plan', '--operation', 'plan.waves', '--baseline', path];
  const twice = { patched: 'multiplier-applied-twice' };

  expect((await check([...args, '--update-baseline'], twice)).exitCode).toBe(0);
  expect(readFileSync(path, 'utf8')).toMatch(/^failed PLAN-09.once.1 \S+ "wave 6's budget: 1718"$/m);
  writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8')}`);
  expect((await check(args, twice)).exitCode).toBe(0);
  expect((await check(args, { patched: ['multiplier-applied-twice', 'wave-count-uncapped'] })).exitCode).toBe(1);

  const cured = await check(args, {});
  expect(cured.exitCode).toBe(1);
  expect(cured.notes.join('\n')).toContain('PLAN-09.once.1 now passes');
});

test('version 1 allows any wrong answer, and any unsupported case that a later release added', () => {
  const run = { ...runOf({ 'PLAN-09.once.1': 'failed', 'drill.later': 'unsupported' }), isOwnSuite: false };
  const baseline = parseBaseline('known', 'version 1\nfailed PLAN-09.once.1');
  expect(compareWithBaseline(baseline, run).complaints).toEqual([]);
  const regressed = { ...run, cases: [...run.cases, ...casesOf({ 'RNG-01.skip': 'unsupported' })] };
  expect(compareWithBaseline(baseline, regressed).complaints).toEqual([
    expect.stringContaining('RNG-01.skip has turned'),
  ]);
});

test('a fingerprint guards the whole answer to the same request, and a * allows any', () => {
  const failing = (input, actual) => ({
    ...runOf({}),
    cases: [{ id: 'a', kind: 'golden', verdict: 'failed', actual: 'a "#" here', exchange: { input, actual } }],
  });
  const text = updatedBaseline(parseBaseline('known', ''), failing(1, [1, 2]));
  const against = (run, written = text) => compareWithBaseline(parseBaseline('known', written), run);
  expect(against(failing(1, [1, 2]))).toMatchObject({ complaints: [], notes: [] });
  expect(against(failing(1, [1, 3])).complaints).toEqual([expect.stringContaining('a fails with another answer')]);
  expect(against({ ...failing(1, [1]), interrupted: true }).cases[0].baselined).toBe(true);
  expect(against(failing(2, [1, 3]))).toMatchObject({
    complaints: [],
    notes: [expect.stringContaining('not compared')],
  });

  const any = updatedBaseline(parseBaseline('known', 'version 2\nfailed a *  # unseeded'), failing(1, [1, 2]));
  expect(any).toContain('failed a *  # unseeded');
  expect(against(failing(1, [1, 3]), any).complaints).toEqual([]);
});

test.for([
  ['check', '--case', 'PLAN-07,KING-01'],
  ['audit', '--samples', '20'],
])('under a baseline of %s, a 3 that becomes a 4 is noticed', async (command, context) => {
  const args = [...command, '--baseline', join(scratchFolder(), 'known.txt')];
  const tripled = await changedExample(context, [CHANGES.flagTimes(3)]);
  expect((await judged([...args, '--update-baseline'], tripled)).exitCode).toBe(0);
  expect((await judged(args, tripled)).exitCode).toBe(0);
  const changed = await judged(args, await changedExample(context, [CHANGES.flagTimes(4)]));
  expect(changed.failed).toContain('PLAN-07');
  expect(changed.notes.join('\n')).toContain('fails with another answer');
});

test("--world neither judges nor drops the entries of another world's poll", async (context) => {
  const path = join(scratchFolder(), 'known.txt');
  const args = ['check', '--case', 'PLAN-07,poll.level.generate.early-jam', '--baseline', path];
  const tripled = await changedExample(context, [CHANGES.flagTimes(3)]);
  await judged([...args, '--update-baseline'], tripled);
  const whole = readFileSync(path, 'utf8');
  expect(whole).toContain('failed poll.level.generate.early-jam+PLAN-07');
  expect((await judged([...args, '--world', 'egypt'], tripled)).exitCode).toBe(0);
  await judged([...args, '--world', 'egypt', '--update-baseline'], tripled);
  expect(readFileSync(path, 'utf8')).toBe(whole);
});

test('a missing operation is one line, and gaining or losing one is noticed', async () => {
  const path = join(scratchFolder(), 'known.txt');
  const args = ['--case', 'PLAN-01,KING-01,RNG-02', '--baseline', path];
  const offering = (...operations) => ({ hello: { operations } });
  await check([...args, '--update-baseline'], offering('plan.waves', 'rng.raw'));
  expect(readFileSync(path, 'utf8')).toContain('\nmissing king.place\n');
  expect(readFileSync(path, 'utf8')).not.toContain('KING-01');
  expect((await check(args, offering('plan.waves', 'rng.raw'))).exitCode).toBe(0);
  const { exitCode, notes } = await check(args, offering('plan.waves', 'king.place'));
  expect(exitCode).toBe(1);
  expect(notes.join('\n')).toMatch(/no longer offers rng.raw\n.*king.place is no longer missing/);

  // As a baseline would be that was written before the operation existed.
  writeFileSync(path, readFileSync(path, 'utf8').replace('missing king.place\n', ''));
  expect((await check(args, offering('plan.waves', 'rng.raw'))).exitCode).toBe(0);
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
