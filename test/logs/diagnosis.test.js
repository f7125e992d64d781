import { expect, test } from 'vitest';
import { SIGNS } from '../../dist/harness/chapters/signs.js';
import { auditEvents, failures, fivePrints, fullLog } from '../support/logs.js';
import { battlesOf, DOCUMENTED, SHOWN, UNSEEN } from '../support/wrong-games.js';
import { lateWave } from './level-one.js';

const auditOf = (wanted, count, write) =>
  auditEvents(
    [
      ...battlesOf(
        SHOWN.find(({ name }) => name === wanted),
        count,
      ),
    ].flatMap(write),
  );

test('every sign, and every entry of the list of those unseen, is of a documented misreading', () => {
  const known = DOCUMENTED.map(({ name }) => name);
  const listed = [...SIGNS.map(({ misreading }) => misreading), ...Object.values(UNSEEN).flat()];
  expect(listed.filter((name) => !known.includes(name))).toEqual([]);
});

// test/full/logs.test.js takes every misreading.
test.for(['survivors-counted', 'dying-zombie-counted', 'closes-with-last-child', 'portal-column-player-facing'])(
  'a full log names %s',
  (name) => {
    expect(auditOf(name, 4, fullLog).named).toEqual([name]);
  },
);

test.for([
  ['one-based-wave-points', 'PLAN-04'],
  ['rows-without-history', 'ROW-12'],
])('five print statements name %s, and fail its own rule', ([name, rule]) => {
  const audit = auditOf(name, 4, fivePrints);
  expect(audit.named).toEqual([name]);
  expect(failures(audit).map((result) => result.rule)).toContain(rule);
});

test('waves that all come a second late are not put down to the announcement', () => {
  const audit = auditOf('dying-zombie-counted', 12, fivePrints);
  expect(failures(audit).map(({ rule }) => rule)).toContain('CLOCK-05');
  expect(audit.named).toEqual([]);
});

test('a mistake that is in no catalog is found, and not named', () => {
  const audit = auditEvents(lateWave());
  expect([failures(audit).length, audit.named]).toEqual([1, []]);
});
