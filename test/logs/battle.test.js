import { expect, test } from 'vitest';
import { onLog } from '../support/logs.js';
import { lateWave, levelOne } from './level-one.js';

const told = (log, ...flags) => onLog(log, ['battle', ...flags]);
const untilWave2 = (time, heading, ...events) => [
  ...levelOne(heading).slice(0, 3),
  ...events,
  { event: 'wave-started', time, wave: 2 },
];
const died = (time) => ({ event: 'died', time, zombie: 1 });

test.for([
  ['deadline', untilWave2(34)],
  ['health', untilWave2(18, {}, died(18))],
  ['four-seconds', untilWave2(16, {}, died(13))],
  ['tap', untilWave2(25, {}, { event: 'requested', time: 25, automatic: false })],
  ['automatic', untilWave2(13, { autoNext: true }, died(13))],
  ['unseen-harm', untilWave2(18, { autoNext: false, logs: ['requested'] })],
  ['unseen-request', untilWave2(13)],
])('wave 2 came by: %s', async ([cause, log]) => {
  const { results } = await told(log, '--json');
  expect(results.advances.map(({ causes }) => causes)).toEqual([['countdown'], [cause]]);
});

test('the timeline gives each wave its reason, in English or Chinese', async () => {
  expect((await told(levelOne())).stdout).toMatch(
    /Wave 6 {2}11 s after wave 5: its health fell to the threshold, and the announcement added 5 s/,
  );
  expect((await told(levelOne(), '--lang', 'zh')).stdout).toContain('第 1 波之后 6 秒：生命值降到了阈值');
});

test('a wave that nothing explains has its finding under it', async () => {
  expect((await told(lateWave())).stdout).toMatch(
    /31.2 s after wave 2: nothing explains this\n +CLOCK-02 {2}wave 2: expected at most 25 s/,
  );
});

test('--line and --level choose among the levels of a log', async () => {
  const log = [...levelOne(), ...levelOne({ level: 2 })];
  const levelOf = async (...flags) => (await told(log, '--json', ...flags)).results.level;
  expect([
    await levelOf(),
    await levelOf('--line', '28'),
    await levelOf('--line', '29'),
    await levelOf('--level', '2'),
  ]).toEqual([1, 1, 2, 2]);
  expect(await told(log, '--level', '3')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('holds 2 levels, and none'),
  });
});

test("an option of the oracle's own battle is refused", async () => {
  expect(await told(levelOne(), '--walking')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--walking is for'),
  });
});

test("a log's own text cannot steer the terminal", async () => {
  const log = [...levelOne().slice(0, 2), { event: 'created', time: 12, zombie: '\u001b[2J\nWave 9' }];
  expect((await told(log)).stdout).not.toMatch(/\p{Cc}\[2J|^Wave 9/mu);
});
