import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runScenarios } from '../../dist/harness/check/scenarios.js';
import { readRules } from '../../dist/harness/rules/registry.js';
import { EVENT_KINDS, EVENTS, isBookkeeping, kindsReportedBy, REQUIRED_KINDS } from '../../dist/protocol/events.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { reportedKinds } from '../../dist/protocol/reported-kinds.js';

const scenarios = readRules().flatMap((rule) => rule.scenarios);
const TIMED = ['battle.run', ...new Set(Object.values(EVENTS).flatMap(({ reportedBy = [] }) => reportedBy))];

function leavingOut(isLeftOut) {
  const reference = referenceSubject();
  async function call(op, input) {
    const { output } = await reference.call(op, input);
    if (!TIMED.includes(op)) return { output };
    return { output: { ...output, events: output.events.filter(({ event }) => !isLeftOut(event, input)) } };
  }
  return { ...reference, call };
}

async function resultOf(id, subject) {
  const chosen = scenarios.filter((scenario) => scenario.id === id);
  return (await runScenarios(subject, chosen, { require: 'assumed' }))[0].result;
}

test.each(TIMED)('the witness for %s shows all of its bookkeeping kinds, with seeds or with tapes', async (op) => {
  const kinds = (op === 'battle.run' ? EVENT_KINDS : kindsReportedBy(op)).filter(isBookkeeping);
  for (const accepts of [['seed'], ['tape']]) {
    const subject = referenceSubject();
    subject.hello.accepts = accepts;
    const seen = await reportedKinds(subject, op);
    expect(seen.size).toBeGreaterThanOrEqual(kinds.length);
    expect(kinds.filter((kind) => !seen.has(kind))).toEqual([]);
  }
});

test('a subject with no bookkeeping events fails no scenario of any grade', async () => {
  const runs = await runScenarios(leavingOut(isBookkeeping), scenarios, { require: 'assumed' });
  const others = runs.map(({ result }) => result).filter(({ verdict }) => verdict !== 'passed');
  expect(others.length).toBeGreaterThan(0);
  expect(others.filter(({ message }) => !message?.startsWith('needs the event ')).map(({ id }) => id)).toEqual([]);
});

test('that an event never comes is not passed by a subject that never reports it', async () => {
  const subject = leavingOut((kind) => kind === 'announced');
  expect(await resultOf('NEXT-02.no-minimum', subject)).toMatchObject({
    verdict: 'unsupported',
    message: 'needs the event announced from clock.run',
  });
});

test('a bookkeeping kind that a subject reports elsewhere must come where a rule says', async () => {
  const subject = leavingOut((kind, { waveCount }) => kind === 'finished' && waveCount === 15);
  expect((await resultOf('CLOCK-07.every-count.15', subject)).verdict).toBe('failed');
});

test('a required kind cannot be left out', async () => {
  const subject = leavingOut((kind) => kind === 'smoke-roar');
  expect((await resultOf('SMOKE-01.early-roar', subject)).verdict).toBe('failed');
});

test('the protocol page lists the required kinds', () => {
  const [, list] = /You must report these kinds[^:]*:([^.]*)/.exec(readFileSync('docs/protocol.md', 'utf8'));
  expect(list.match(/(?<=`)[a-z-]+(?=`)/g)).toEqual(REQUIRED_KINDS);
});
