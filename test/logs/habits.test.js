// Ways to keep a log that a right game may have, and mistakes that a log must pin on the right rule.
import { expect, test } from 'vitest';
import { patch } from '../../dist/harness/diagnose/patch.js';
import { auditEvents, failures, fiveEvents, fullLog, onLog } from '../support/logs.js';
import { battlesWith } from '../support/wrong-habits.js';
import { levelOne } from './level-one.js';

const STILL = { walking: false, lifetime: 8 };
const rulesFailed = (log) => [...new Set(failures(auditEvents(log)).map(({ rule }) => rule))];

const battles = (count, place, ...patches) => battlesWith({ count, place, patches });

test('deadlines in whole seconds are no sign of whole draws, where the frame is a second', () => {
  const toSeconds = ({ time, deadline, ...event }) => ({
    ...event,
    time: Math.round(time),
    ...(deadline !== undefined && { deadline: Math.round(deadline) }),
    ...(event.event === 'level' && { frame: 1 }),
  });
  const log = battles(12, { world: 'modern', level: 54, ...STILL }).flatMap(fullLog);
  expect(rulesFailed(log.map(toSeconds))).toEqual([]);
});

test('a King whose death is printed as his body goes may have been rejected', () => {
  const played = battles(4, { world: 'dark', level: 101, walking: false, lifetime: 100 });
  expect(played.flatMap(({ events }) => events.map(({ event }) => event))).toContain('rejected');
  const late = (event) => (event.event === 'died' ? { ...event, time: event.time + 0.8 } : event);
  const logs = played.map((battle) => fiveEvents(battle).map(late));
  expect(rulesFailed(logs.flatMap((log) => log.sort((a, b) => a.time - b.time)))).not.toContain('KING-06');
});

test('a deadline that counts from the level, in a log whose times do not, is refused', async () => {
  const log = [
    { ...levelOne()[0], time: 1000 },
    { event: 'deadline', time: 1000, wave: 0, deadline: 12 },
  ];
  const { exitCode, stderr } = await onLog(log);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('same clock as "time"') });
});

test.for([
  [
    'PLAN-07',
    { world: 'egypt', level: 36, ...STILL },
    patch('generation/plan.ts', '2.5 * basePoints', '2 * basePoints'),
  ],
  [
    'RUSH-03',
    { world: 'egypt', level: 4, rush: true, walking: true, lifetime: 30, tickRate: 30 },
    patch('battle/movement.ts', '792', '744'),
  ],
])('a mistake in %s that no catalog has is charged to that rule', ([rule, place, mistake]) => {
  expect(rulesFailed(battles(2, place, mistake).flatMap(fullLog))).toContain(rule);
});
