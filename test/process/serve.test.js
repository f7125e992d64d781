import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { oracle, ROOT } from '../support/cli.js';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };
const PLAN = '{"id":9,"op":"plan.waves","input":{"level":1}}';
const DEEP = '['.repeat(100_000) + ']'.repeat(100_000);
const MANY = `[${'{},'.repeat(5_000_000)}{}]`;
const LONG = `"${'x'.repeat(33 * 2 ** 20)}"`;
const TOO_MANY_ZOMBIES = JSON.stringify({
  world: 'egypt',
  level: 1,
  streams: { designer: { seed: 1 }, materializer: { seed: 1 }, global: { seed: 1 } },
  settings: { MinWaveCount: 100, MaxWaveCount: 100, StartingPoints: 3000, BasePointIncrementPerWave: 0 },
  gameData: { worlds: { egypt: { pool: [] } }, zombies: { mummy: { WavePointCost: 1 } } },
});

const repliesIn = (stdout) => stdout.split('\n').map((line) => JSON.parse(line));

test('serve answers each bad request with an error, and carries on', async () => {
  const shuffle = (items) => `{"id":5,"op":"rng.shuffle","input":{"items":${items}}}`;
  const exchanges = [
    ['not json', null, 'invalid-input', /not valid JSON/],
    ['{"id":1,"op":"plan.waves","input":{"level":NaN}}', 1, 'invalid-input', /not valid JSON/],
    ['null', null, 'invalid-input', /must be an object/],
    ['{"id":2}', 2, 'invalid-input', /must be an object/],
    ['{"id":3,"op":"plan.wave","input":{}}', 3, 'unsupported', /did you mean "plan.waves"/],
    ['{"id":4.0,"op":"plan.waves","input":{"level":150}}', 4, 'invalid-input', /from 1 to 149/],
    [shuffle(DEEP), 5, 'limit-exceeded', /64 levels/],
    [shuffle(MANY), 5, 'limit-exceeded', /3000000 values/],
    [shuffle(LONG), null, 'limit-exceeded', /32 MB/],
    [`{"id":6,"op":"level.generate","input":${TOO_MANY_ZOMBIES}}`, 6, 'limit-exceeded', /zombies in one level/],
  ];
  const input = [`\ufeff${PLAN}`, '', ...exchanges.map(([line]) => line), PLAN].join('\r\n');
  const { exitCode, stdout } = await oracle(['serve'], { input, env: SMALL_HEAP });
  const plan = { id: 9, output: { flagSpacing: 6 } };
  const errors = exchanges.map(([, id, code, text]) => ({ id, error: { code, message: expect.stringMatching(text) } }));
  expect(repliesIn(stdout)).toMatchObject([plan, ...errors, plan]);
  expect(exitCode).toBe(0);
});

describe.concurrent('call', () => {
  test('takes input as an editor saves it', async () => {
    const { stdout } = await oracle(['call', 'plan.waves'], { input: '\ufeff{\r\n"level": 46, // late\r\n}\r\n' });
    expect(JSON.parse(stdout).waves).toHaveLength(15);
  });

  test.for([
    ['no input', '', /needs its input/],
    ['broken JSON', '{\n"level" 1}', /colon expected at line 2, column 9/],
    ['UTF-16', Buffer.from('\ufeff{"level":1}', 'utf16le'), /UTF-16/],
    ['deep input', DEEP, /64 levels/],
    ['depth that stray brackets hide', '[/*]*/'.repeat(100_000), /64 levels/],
    ['too many values', MANY, /3000000 values/],
    ['too many bytes', LONG, /32 MB/],
  ])('refuses %s in one line', async ([, input, message]) => {
    const { exitCode, stderr } = await oracle(['call', 'plan.waves'], { input, env: SMALL_HEAP });
    expect(stderr.split('\n')).toEqual([expect.stringMatching(message)]);
    expect(exitCode).toBe(2);
  });
});

test("the library's serve keeps logs out of the replies, and turns what is thrown into errors", async () => {
  const program = `
    import { call, refuse, serve, unsupported } from 'pvz2-oracle';
    await serve({ name: 'mine', operations: { 'plan.waves': async ({ level }) => {
      console.log('{"id":1,"output":"a log"}');
      if (level === 2) unsupported('not yet');
      if (level === 3) refuse('limit-exceeded', 'too much');
      if (level === 4) throw new Error('oops');
      return call('plan.waves', { level: level === 5 ? 0 : level });
    } } });`;
  const requests = [
    { id: 0, op: 'hello', input: {} },
    ...[1, 2, 3, 4, 5, 150].map((level) => ({ id: level, op: 'plan.waves', input: { level } })),
    { id: 7, op: 'toString', input: {} },
  ];
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  const { stdout, stderr } = await execa(process.execPath, ['--input-type=module', '-e', program], {
    cwd: ROOT,
    input,
  });
  const codes = ['unsupported', 'limit-exceeded', 'internal', 'invalid-input', 'invalid-input', 'unsupported'];
  expect(repliesIn(stdout)).toMatchObject([
    { output: { protocol: 1, name: 'mine', operations: ['plan.waves'], accepts: [], generator: 'game' } },
    { output: { flagSpacing: 6 } },
    ...codes.map((code) => ({ error: { code } })),
  ]);
  expect(stderr).toMatch(/a log.*oops/s);
});
