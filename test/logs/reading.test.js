import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { oracle, scratchFolder } from '../support/cli.js';
import { failures, onLog, textOf } from '../support/logs.js';
import { lateWave, levelOne } from './level-one.js';

const verdicts = ({ rules }) => rules.map(({ id, verdict }) => `${id} ${verdict}`);
const eachLine = (change) => (log) => textOf(log).replace(/^.+$/gm, change);
const changed = (change) => (log) => log.map((event) => ({ ...event, ...change(event) }));

describe.for([
  ['a right log', levelOne(), 0],
  ['a wrong log', lateWave(), 1],
])('%s gets the same verdicts', ([, log, exitCode]) => {
  test.for([
    ['with CRLF and a byte-order mark', (log) => `\ufeff${textOf(log).replaceAll('\n', '\r\n')}`],
    [
      'in UTF-16, as PowerShell saves it',
      (log) => Buffer.from(`\ufeff${textOf(log).replaceAll('\n', '\r\n')}`, 'utf16le'),
    ],
    ['behind the prefix of logcat', eachLine('12-26 19:51:25.123  4321  4321 I Unity   : $&')],
    ['behind a prefix with braces, and in colour', eachLine('[{main}] {"pid":7} \u001b[32m$&\u001b[0m')],
    ['among other text', eachLine('$&\nUnityEngine.Debug:Log (object)\n{"fps":60}\n{not json}\n')],
    [
      'among bytes that are not UTF-8',
      (log) => Buffer.concat([Buffer.from([0xb5, 0xc8, 0x0a]), Buffer.from(textOf(log))]),
    ],
    ['with its last line cut short', (log) => `${textOf(log)}{"event":"created","time":99,"zom`],
    ['as a JSON list', (log) => `[\n${log.map((event) => JSON.stringify(event)).join(',\n')}\n]`],
    ['with each event over several lines', (log) => log.map((event) => JSON.stringify(event, null, 2)).join('\n')],
    ['from a later zero', changed(({ time }) => ({ time: time + 1000.5 }))],
    ['with numbers in quotes, and nulls', changed(({ time }) => ({ time: String(time), x: null }))],
    ['with IDs that are used again', changed(({ zombie }) => zombie && { zombie: zombie % 4 })],
    [
      'with English and Chinese names',
      changed(({ world, type }) => (world ? { world: 'Ancient Egypt' } : type === 'ra' && { type: '太阳神僵尸' })),
    ],
  ])('%s', async ([, save]) => {
    const [clean, saved] = [await onLog(log), await onLog(save(log))];
    expect([clean.exitCode, saved.exitCode], saved.stderr).toEqual([exitCode, exitCode]);
    expect(verdicts(saved.results)).toEqual(verdicts(clean.results));
  });
});

test('what is passed over is counted, with a suggestion for a near miss', async () => {
  const log = levelOne().map((event) => (event.event === 'created' ? { ...event, levle: 1 } : event));
  const { exitCode, results } = await onLog(
    `Godot Engine v3.2\n${textOf([...log, { event: 'wave_started', time: 99 }])}`,
  );
  expect(exitCode).toBe(0);
  expect(results.notes).toEqual(
    expect.arrayContaining([
      'play.log:1: text that holds no event was ignored.',
      'play.log:4 and 9 more lines: the field "levle" of "created" is unknown, and was ignored; did you mean "level"?',
      'play.log:30: the event "wave_started" is unknown, and was ignored; did you mean "wave-started"?',
    ]),
  );
});

test('an event that is lost in the middle of a level accuses nobody, and the next level is read', async () => {
  const broken = textOf(levelOne()).replace('"type":"explorer","row":2}', '"ty');
  const { results } = await onLog(broken + textOf(lateWave()));
  expect(failures(results)).toMatchObject([{ rule: 'CLOCK-02', line: 28 + 6 }]);
  expect(results.notes).toContainEqual(expect.stringMatching(/^play.log:20: an event is cut short/));
});

test('a kind that occurs only in a later level is taken to be logged in every one', async () => {
  const early = levelOne({ autoNext: false, starts: { 2: 13 } }).filter(({ time }) => time <= 13);
  const tap = [
    { event: 'level', time: 0 },
    { event: 'requested', time: 1, wave: 0, automatic: false },
  ];
  expect(failures((await onLog(early)).results)).toEqual([]);
  expect(failures((await onLog([...early, ...tap])).results)).toMatchObject([{ rule: 'CLOCK-04', line: 4 }]);
});

test.for([
  ['{"event":"won"}', 'line 2: the event "won" lacks the field "time"'],
  ['{"event":"won","time":"soon"}', 'line 2: time must be a number, not "soon"'],
  ['{"event":"created","time":12,"row":1.5}', 'line 2: row must be a whole number, not 1.5'],
  ['{"event":"created","time":12,"zombie":{}}', 'line 2: zombie must be a string or a number, not an object'],
  ['{"event":"level","time":0,"frame":-1}', 'line 2: frame must be a number of seconds from 0 up'],
  ['{"event":"won","time":50}\n{"event":"wave-started","time":12}', 'line 3: the time goes back from 50 to 12'],
])('%s is refused', async ([line, message]) => {
  const { exitCode, stderr } = await onLog(`{"event":"level","time":0}\n${line}\n`);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(`play.log, ${message}`) });
});

test('a log without any event says what one looks like', async () => {
  const { exitCode, stderr } = await onLog("Godot Engine v3.2\n{'event': 'level', 'time': 0}\n");
  expect({ exitCode, stderr }).toEqual({
    exitCode: 2,
    stderr: expect.stringContaining('no line holds an event such as'),
  });
});

test('a level past a limit is refused', async () => {
  const portals = Array.from({ length: 1001 }, (_, portal) => ({ event: 'portal-created', time: 12, portal }));
  const { exitCode, stderr } = await onLog([levelOne()[0], ...portals]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('limit of 1000 portals') });
});

test('a log that shows nothing is not judged', async () => {
  const { exitCode, results } = await onLog([{ event: 'level', time: 0, world: 'dark', level: 54 }]);
  expect([exitCode, results.summary.passed]).toEqual([2, 0]);
});

describe('--names', () => {
  const own = { egypt: 'Desert', mummy: 'Basic', mummy_armor1: 'Cone' };
  const log = changed(({ world, type }) => (world ? { world: own[world] } : own[type] && { type: own[type] }))(
    levelOne(),
  );
  const withNames = (names) =>
    onLog(log, ['audit', '--json', '--names', 'names.json'], { 'names.json': JSON.stringify(names) });

  test.for([
    { Desert: 'egypt', Basic: 'mummy', Cone: 'mummy_armor1' },
    { worlds: { Desert: 'Ancient Egypt' }, types: { Basic: 'mummy', Cone: 'conehead' } },
  ])('maps %j', async (names) => {
    expect(verdicts((await withNames(names)).results)).toEqual(verdicts((await onLog(levelOne())).results));
  });

  test('an unknown name is reported once, with a suggestion, and accuses nobody', async () => {
    const { exitCode, results } = await onLog(changed(({ type }) => type === 'mummy' && { type: 'mumy' })(levelOne()));
    expect(exitCode).toBe(0);
    expect(results.notes.filter((note) => note.includes('mumy'))).toEqual([
      expect.stringMatching(/^play.log:3 and 3 more lines: the type "mumy" is unknown.*did you mean "mummy"\?$/),
    ]);
  });

  test.for([
    ['{"Basic": "mummy",\n"Basic": "egypt"}', 'line 2: "Basic" is given twice; put a name for two things under'],
    ['{"types": {"Cone": "conehead", "Cone": "buckethead"}}', 'line 1: "Cone" is given twice'],
    ['{"Basic": null}', 'line 1: each entry is "your name": "ours", and "Basic" has null'],
  ])('%j is refused', async ([text, message]) => {
    const { exitCode, stderr } = await onLog(log, ['audit', '--names', 'names.json'], { 'names.json': text });
    expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(message) });
  });

  test('a name for nothing of ours is refused', async () => {
    const { exitCode, stderr } = await withNames({ Basic: 'mumy' });
    expect({ exitCode, stderr }).toEqual({
      exitCode: 2,
      stderr: expect.stringMatching(/names.json, line 1: .*did you mean "mummy"/),
    });
  });
});

test('--frame, --world and --level supply what the level line lacks', async () => {
  const log = levelOne({ world: undefined, level: undefined, starts: { 1: 13 }, logs: ['requested'] }).slice(0, 3);
  const place = ['audit', '--json', '--world', 'egypt', '--level', '1'];
  const { results } = await onLog(log, place);
  expect(failures(results)).toMatchObject([{ rule: 'CLOCK-01', line: 2, again: expect.stringContaining('--level 1') }]);
  expect(results.notes).toContainEqual(expect.stringContaining('or --frame'));
  expect((await onLog(log, [...place, '--frame', '1'])).exitCode).toBe(0);
  expect((await onLog([{ ...log[0], frame: 0.05 }, ...log.slice(1)], [...place, '--frame', '1'])).exitCode).toBe(1);
});

test('the output of battle --json is a log, whole or on one line', async () => {
  const place = ['--world', 'modern', '--level', '16'];
  const { stdout } = await oracle(['battle', ...place, '--json']);
  for (const text of [stdout, JSON.stringify(JSON.parse(stdout))]) {
    const { exitCode, results } = await onLog(text, ['audit', '--json', ...place]);
    expect(exitCode).toBe(0);
    expect(verdicts(results)).toEqual(expect.arrayContaining(['CLOCK-01 passed', 'PORTAL-07 passed']));
  }
  const wrong = stdout.replace('"marker": 0', '"marker": 7');
  const line = 1 + wrong.split('\n').findIndex((text) => text.includes('"event": "created"')) - 1;
  expect(failures((await onLog(wrong, ['audit', '--json', ...place])).results)).toMatchObject([
    { rule: 'HEALTH-03', line },
  ]);
});

test('- reads stdin, and leaves no file behind', async () => {
  const folder = scratchFolder();
  const { exitCode, stdout } = await oracle(['audit', '-'], { input: textOf(lateWave()), env: { TMPDIR: folder } });
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: expect.stringContaining('stdin:6') });
  expect(readdirSync(folder)).toEqual([]);
});

test('logs and level files are judged together', async () => {
  const { stdout } = await oracle(['generate', '--world', 'dino', '--level', '16', '--json']);
  const { results } = await onLog(levelOne(), ['audit', '--json', 'level.json'], { 'level.json': stdout });
  expect(results.subject.name).toBe('2 levels in 2 files');
  expect(results.cases.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['audit.DINO-02.holds', 'audit.CLOCK-01.holds']),
  );
});
