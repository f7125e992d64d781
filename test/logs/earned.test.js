import { expect, test } from 'vitest';
import { auditEvents, fullLog } from '../support/logs.js';
import { battlesWith, HABITS } from '../support/wrong-habits.js';

const verdictsOn = (rule, battles) =>
  auditEvents(battles.flatMap(fullLog)).cases.flatMap((result) => (result.rule === rule ? result.verdict : []));
const habitOf = (wanted) => HABITS.find(({ rule }) => rule === wanted);

test('a wrong size of subset does not pass on levels too few to show it', () => {
  expect(verdictsOn('JAM-03', battlesWith({ ...habitOf('JAM-03'), count: 2 }))).toEqual(['inconclusive']);
});

test('a wrong delay does not pass on blockers that held nobody back', () => {
  const habit = habitOf('PIPE-06');
  const battles = battlesWith({ ...habit, place: { ...habit.place, habits: {} }, count: 8 });
  expect(battles.flatMap(({ events }) => events.map(({ event }) => event))).toContain('pipe-blocked');
  expect(verdictsOn('PIPE-06', battles)).not.toContain('passed');
});
