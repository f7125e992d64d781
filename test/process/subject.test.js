import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ask } from '../../dist/protocol/ask.js';
import { InputError } from '../../dist/protocol/input-error.js';
import { startAdapter } from '../../dist/protocol/process/subject.js';
import { expectAllGone, fixture } from '../support/adapters.js';
import { scratchFolder, SERVE } from '../support/cli.js';

const CURSED = 46;
const LEVELS = [41, 42, 43, 44, CURSED, 47, 48, 49];
const SHORT = { timeoutSeconds: 2, startupSeconds: 60 };
const misframed = (how) => fixture('misframes', how);
const repeat = (count, levels) => Array.from({ length: count }, () => levels).flat();

/** Asks for all the plans at once, and checks that each output is the one for its own level. */
async function plan(argv, levels = LEVELS, settings = {}) {
  const subject = await startAdapter(argv, { startupSeconds: 60, timeoutSeconds: 60, ...settings });
  const answers = await Promise.all(levels.map((level) => ask(subject, 'plan.waves', { level })));
  await subject.close();
  for (const [index, { output }] of answers.entries()) {
    if (output) expect(output.waves[1].basePoints).toBe(130 + 5 * levels[index]);
  }
  const breaches = subject.breaches.map(({ message }) => message);
  return { answers, kinds: answers.map(({ kind }) => kind), notes: subject.notes, breaches, hello: subject.hello };
}

const allBut = (kind, levels = LEVELS) => levels.map((level) => (level === CURSED ? kind : 'output'));

describe.concurrent('an adapter that does not start', () => {
  test.for([
    ['is not found', ['no-such-adapter'], /"no-such-adapter" was not found/],
    ['is one word with spaces', ['python3 adapter.py'], /no shell is used/],
    ['is not executable', fixture('not-executable').slice(1), /is not executable.*chmod/],
    ['exits at once', fixture('exits-at-once'), /exited with status 3.*cannot open the asset pack/],
    ['speaks another protocol', fixture('other-protocol'), /speaks protocol 2, and this oracle speaks protocol 1/],
    ['lists no operations', fixture('hello-without-operations'), /"operations" must be a list/],
    ['never answers hello', fixture('never-answers-hello'), /no reply within 2 s/, 2],
    ['never flushes', fixture('never-flushes'), /Flush stdout/, 2],
    ['prompts on the line of its reply', misframed('prompt'), /within 2 s. Its reply shares a line with "> "/],
    ['indents its reply', misframed('indented'), /within 2 s. Its reply is spread over several lines/],
    ['writes UTF-16', misframed('utf16'), /within 2 s. Its output is UTF-16/],
    ['writes big-endian UTF-16', misframed('utf16be'), /within 2 s. Its output is UTF-16/],
    ['prints a Python dict', misframed('dict'), /within 2 s. Its reply is a Python dict/],
    ['prints Python bytes', misframed('bytes'), /within 2 s. Its reply is printed as Python bytes/],
    ['serialises twice', misframed('twice'), /within 2 s. Its reply is a JSON string/],
    ['capitalises its keys', misframed('capitals'), /within 2 s. Its keys have capitals/],
    ['colours its reply', misframed('coloured'), /within 2 s. Its reply shares a line with/],
    ['logs after its reply', misframed('suffix'), /shares a line with " done", which comes after it/],
    ['waits at a prompt', misframed('waits'), /unfinished: "Press Enter:". If that is a prompt/, 4],
    ['only logs', misframed('logs'), /That line is a log/, 4],
    ['echoes its lines', fixture('echoes-lines'), /no reply within 2 s/, 2],
  ])('%s', async ([, argv, message, startupSeconds = 60]) => {
    const error = await startAdapter(argv, { startupSeconds }).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });
});

describe.concurrent('an adapter with harmless habits', () => {
  test.for(['crlf-and-bom', 'float-ids', 'out-of-order', 'floods-stderr'])('%s', async (name) => {
    expect(await plan(fixture(name))).toMatchObject({ kinds: allBut('output'), notes: [], breaches: [] });
  });

  test('noise is noted once', async () => {
    const notes = [expect.stringContaining('Godot Engine v4 — 植物')];
    expect(await plan(fixture('prints-banners'))).toMatchObject({ kinds: allBut('output'), notes, breaches: [] });
  });

  test('log lines that have the id of a request, or quote its reply, are noise', async () => {
    const notes = [expect.stringContaining('Ignored noise')];
    expect(await plan(fixture('logs-json'))).toMatchObject({ kinds: allBut('output'), notes, breaches: [] });
  });

  test('a request is not timed out for waiting its turn', async () => {
    const levels = repeat(5, LEVELS);
    const run = await plan(fixture('slow-but-honest'), levels, SHORT);
    expect(run).toMatchObject({ kinds: allBut('output', levels), breaches: [] });
  });

  test('hello has defaults, and a misspelt operation is noted', async () => {
    const { hello, notes } = await plan(fixture('misspelt-operation'));
    expect(hello).toMatchObject({ accepts: [], generator: 'game', version: '' });
    expect(notes).toEqual([expect.stringContaining('did you mean "plan.waves"?')]);
  });

  test('thousands of calls are shared between copies', async () => {
    const levels = repeat(300, LEVELS);
    expect((await plan(SERVE, levels, { jobs: 2 })).kinds).toEqual(allBut('output', levels));
  });
});

describe.concurrent('one case goes wrong while others are in flight', () => {
  test.for([
    ['hangs-on-one-case', /during plan.waves.*no reply within 2 s/, SHORT, 'entering the loop'],
    ['skips-one-case', /no reply within 2 s/, SHORT],
    ['floods-stdout', /no reply within 2 s.*still loading/, SHORT],
    ['unknown-id', /answered no waiting request.*987654/, SHORT],
    ['logs-without-a-newline', /Its reply shares a line with "planning… "/, SHORT],
    ['half-a-line', /not one whole line of JSON/, SHORT],
    ['crashes-on-one-case', /exited with status 9/, {}, 'index out of range'],
    ['half-a-line-then-exits', /exited with status 0.*left a line unfinished/],
    ['endless-line', /longer than the limit of 32 MB/],
    ['string-ids', /must be the number/],
    ['wrong-envelope', /needs "output" or "error"/],
    ['wrong-shape', /waves must be a list, not 15/],
    ['not-a-number', /holds NaN/],
    ['deep-reply', /nested deeper than the limit/],
    ['internal-error', /internal error: null reference/],
    ['unknown-error-code', /unknown error code "unsuported"; did you mean "unsupported"/],
  ])('%s', async ([name, message, settings, stderr]) => {
    const { kinds, answers } = await plan(fixture(name), LEVELS, settings);
    expect(kinds).toEqual(allBut('errored'));
    expect(answers[LEVELS.indexOf(CURSED)].message).toMatch(message);
    expect(answers[LEVELS.indexOf(CURSED)].stderr).toBe(stderr);
  });

  test('an error where a value was due is a disagreement', async () => {
    expect((await plan(fixture('error-for-value'))).kinds).toEqual(allBut('refused'));
  });
});

describe.concurrent('a failure that belongs to no one case is a breach', () => {
  test.for([
    ['answers-twice', /answered a request twice/],
    ['extra-unknown-id', /unknown id 987654/],
    ['crashes-after-twenty-cases', /status 9.*No one request/],
  ])('%s', async ([name, message]) => {
    const levels = repeat(3, LEVELS);
    const breaches = [expect.stringMatching(message)];
    expect(await plan(fixture(name), levels)).toMatchObject({ kinds: allBut('output', levels), breaches });
  });
});

describe.concurrent('an adapter that keeps failing', () => {
  test.for([1, 3])('is given up at the same case with %i jobs', async (jobs) => {
    const { kinds, answers, breaches } = await plan(fixture('crashes-on-one-case'), repeat(12, [1, CURSED]), { jobs });
    expect(kinds).toEqual([...repeat(11, ['output', 'errored']), 'errored', 'errored']);
    expect(answers[21].message).toMatch(/status 9/);
    expect(answers[22].message).toBe('not run: gave up on the adapter after 10 restarts');
    expect(breaches).toEqual([expect.stringContaining('after 10 restarts')]);
  });

  test('is told to flush', async () => {
    const { answers } = await plan(fixture('flushes-only-hello'), [1], SHORT);
    expect(answers[0].message).toMatch(/Flush stdout/);
  });

  test('cannot block the harness by not reading', async () => {
    const subject = await startAdapter(fixture('stops-reading'), SHORT);
    const { fault } = await subject.call('rng.shuffle', { items: ['x'.repeat(5_000_000)] });
    await subject.close();
    expect(fault.message).toMatch(/no reply within 2 s/);
  });
});

test('an adapter that cannot be restarted keeps its earlier results', async () => {
  const { kinds, answers } = await plan(fixture('starts-only-once', join(scratchFolder(), 'lock')), [1, CURSED, 2]);
  expect(kinds).toEqual(['output', 'errored', 'errored']);
  expect(answers[2].message).toMatch(/could not be restarted/);
});

test('closing ends an adapter that stays, and its children', async () => {
  const log = join(scratchFolder(), 'pids');
  expect((await plan(fixture('leaves-a-child', log), [1])).kinds).toEqual(['output']);
  await expectAllGone(log);
});

test('an interruption blames nobody, and keeps the replies that have come', async () => {
  const interruption = new AbortController();
  const subject = await startAdapter(fixture('skips-one-case'), { signal: interruption.signal, timeoutSeconds: 60 });
  const answers = [1, CURSED].map((level) => ask(subject, 'plan.waves', { level }));
  await answers[0];
  interruption.abort();
  answers.push(ask(subject, 'plan.waves', { level: 2 }));
  expect((await Promise.all(answers)).map(({ kind }) => kind)).toEqual(['output', 'unsupported', 'unsupported']);
  await subject.close();
});
