import { describe, expect, test } from 'vitest';
import { readRules } from '../../dist/harness/rules/registry.js';
import { call } from '../../dist/protocol/oracle.js';
import { caseOf, reportOn } from './runs.js';

const totalsOf = (xml) => /<testsuites [^>]*?(tests=.*?)>/.exec(xml)[1];

describe('junit.xml', () => {
  test('fails on failures and errors, and skips advisory, unsupported and baselined cases', async () => {
    const verdicts = ['passed', 'failed', 'errored', 'advisory', 'unsupported'];
    const known = caseOf('failed', { id: 'PLAN-09.known', baselined: true });
    const xml = (await reportOn([...verdicts.map((verdict) => caseOf(verdict)), known])).read('junit.xml');
    expect(totalsOf(xml)).toBe('tests="6" failures="1" errors="1" skipped="3"');
    expect(xml).toMatch(/name="PLAN-09.failed A case">\s*<failure message="expected 687, got 1718">/);
    expect(xml).toMatch(/name="PLAN-09.known A case">\s*<skipped message="failed, known to the baseline/);
  });

  test('says why a run failed when no case did', async () => {
    const { read } = await reportOn([caseOf('passed')], { complaints: ['PLAN-09.passed now passes'] });
    for (const name of ['junit.xml', 'summary.md', 'index.html'])
      expect(read(name)).toContain('PLAN-09.passed now passes');
  });
});

test.each([
  ['passes', [caseOf('passed')], {}, 'failures="0" errors="0"', '1/1 rules', 'brightgreen', '✅'],
  [
    'is partial',
    [caseOf('passed'), caseOf('unsupported')],
    {},
    'failures="0" errors="0"',
    '0/1 rules',
    'yellowgreen',
    '✅',
  ],
  [
    'matches its baseline',
    [caseOf('failed', { baselined: true })],
    {},
    'failures="0" errors="0"',
    '0/1 rules, 1 known to fail',
    'yellow',
    '✅',
  ],
  ['fails', [caseOf('failed')], {}, 'failures="1" errors="0"', 'failing, 0/1 rules', 'red', '❌'],
  [
    'has a stale baseline',
    [caseOf('passed')],
    { complaints: ['stale'] },
    'failures="1" errors="0"',
    'failing, 1/1 rules',
    'red',
    '❌',
  ],
  [
    'is cut short',
    [caseOf('passed')],
    { interrupted: true },
    'failures="0" errors="1"',
    'not judged',
    'lightgrey',
    '⚠️',
  ],
  ['supports nothing', [caseOf('unsupported')], {}, 'failures="0" errors="1"', 'not judged', 'lightgrey', '⚠️'],
  ['has no cases', [], {}, 'failures="0" errors="1"', 'not judged', 'lightgrey', '⚠️'],
])('every format agrees on a run that %s', async (_, cases, run, totals, message, color, mark) => {
  const { read } = await reportOn(cases, { command: 'fuzz', ...run });
  expect(totalsOf(read('junit.xml'))).toContain(totals);
  expect(JSON.parse(read('badge.json'))).toEqual({ schemaVersion: 1, label: 'pvz2-oracle fuzz', message, color });
  expect(read('summary.md')).toMatch(new RegExp(`^## ${mark} `));
});

test('the summary counts the rules by grade and by chapter, and names the operation to implement next', async () => {
  const { read } = await reportOn([
    caseOf('passed', { rule: 'PLAN-03' }),
    caseOf('failed'),
    caseOf('unsupported', { rule: 'RNG-05', operation: 'rng.float' }),
  ]);
  const { chapter } = readRules().find(({ id }) => id === 'PLAN-09');
  const summary = read('summary.md');
  expect(summary).toContain('| documented | 1 | 1 | 0 | 0 | 0 |\n| inferred | 0 | 0 | 0 | 0 | 1 |');
  expect(summary).toContain(`| ${chapter} | 1 | 1 | 0 | 0 | 0 |`);
  expect(summary).toContain('passed PLAN-03; failed PLAN-09');
  expect(summary).toMatch(/### Fix first\n\n- \*\*PLAN-09\*\*.*\n {2}- <code>expected 687, got 1718/);
  expect(summary).toContain('<code>rng.float</code>: 1 rule');
});

test('thousands of long failures, in every rule, leave the page and the summary small', async () => {
  const streams = { designer: { seed: 1 }, materializer: { seed: 1 }, global: { seed: 1 } };
  const input = { world: 'egypt', level: 6, streams };
  const level = call('level.generate', input);
  const long = 'x'.repeat(1500);
  const divergence = {
    path: [],
    where: 'wave 1',
    aspect: 'plan',
    wave: 1,
    context: { expected: ['a'], actual: ['b'] },
  };
  const exchange = { op: 'level.generate', input, expected: level, actual: level };
  const rules = readRules();
  const cases = Array.from({ length: 3000 }, (_, index) =>
    caseOf('failed', {
      id: `golden.${index}`,
      rule: rules[index % rules.length].id,
      expected: long,
      actual: long,
      divergence,
      exchange,
    }),
  );
  const { read } = await reportOn(cases, { notes: Array(3000).fill(long) });
  expect(Buffer.byteLength(read('index.html'))).toBeLessThan(5e6);
  expect(Buffer.byteLength(read('summary.md'))).toBeLessThan(30e3);
  expect(totalsOf(read('junit.xml'))).toContain('failures="3000"');
});
