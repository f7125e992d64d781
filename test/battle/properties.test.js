import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALTERNATIVES } from '../../dist/harness/diagnose/catalog.js';
import { inspect } from '../../dist/harness/chapters/inspect.js';
import { inputsFor } from '../../dist/harness/fuzz/inputs/index.js';
import { loadEngine } from '../support/engines.js';
import { answerOf } from '../../dist/protocol/ask.js';
import { call } from '../../dist/protocol/oracle.js';
import { referenceSubject, replyTo } from '../../dist/protocol/reference.js';

// Random levels and scripts, on the bundled catalog.
const battles = inputsFor('battle.run', {
  ...referenceSubject().hello,
  accepts: ['seed', 'tape', 'settings', 'countdown'],
});
const inputs = fc
  .sample(battles, { seed: 3, numRuns: 600 })
  .filter((input) => 'output' in replyTo('battle.run', input));
const played = inputs.map((input) => ({ input, trace: call('battle.run', input) }));
const ofKind = ({ events }, kind) => events.filter(({ event }) => event === kind);

function inEveryBattle(check) {
  played.forEach(({ input, trace }, index) => expect(check(trace, input), `battle ${index}`).toEqual([]));
}

test('the battles reach every outcome, and the rarer kinds of event', () => {
  expect(new Set(played.map(({ trace }) => trace.outcome))).toEqual(new Set(['victory', 'loss', 'stopped']));
  const kinds = new Set(played.flatMap(({ trace }) => trace.events.map(({ event }) => event)));
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      'rejected',
      'retreated',
      'unstunned',
      'pipe-left',
      'portal-removed',
      'smoke-pass',
      'requested',
    ]),
  );
});

test('the same input gives the same trace, which fits its schema and is float32 throughout', () => {
  for (const { input, trace } of played.slice(0, 100)) {
    expect(answerOf('battle.run', { output: call('battle.run', input) })).toEqual({ kind: 'output', output: trace });
  }
});

test('neither time nor the count of draws ever goes back', () => {
  inEveryBattle(({ events }) =>
    events.filter(({ time, draws }, index) => {
      const before = events[index - 1];
      return before && (time < before.time || Object.keys(draws).some((name) => draws[name] < before.draws[name]));
    }),
  );
});

test('a zombie is created first, removed before it is erased, and does nothing after that', () => {
  inEveryBattle(({ events }) => {
    const stage = new Map();
    return events.filter(({ event, zombie }) => {
      if (zombie === undefined) return false;
      const before = stage.get(zombie);
      if (['created', 'removed', 'erased'].includes(event)) stage.set(zombie, event);
      if (event === 'created') return before !== undefined;
      return event === 'erased' ? before !== 'removed' : before === undefined || before === 'erased';
    });
  });
});

test('no victory comes while the clock runs, or a portal or a zombie without an exemption is left', () => {
  inEveryBattle((trace, { level }) => {
    if (trace.outcome !== 'victory') return [];
    const gone = new Set(ofKind(trace, 'erased').map(({ zombie }) => zombie));
    const isExempt = (id) => {
      const [wave, place] = id.split('.');
      const written = level.waves[wave - 1]?.zombies[place - 1] ?? {};
      const { conditions = [] } = ofKind(trace, 'changed').findLast(({ zombie }) => zombie === id) ?? written;
      return ((written.flags ?? 2) & 2) === 0 || conditions.some((condition) => condition !== 'chill');
    };
    return [
      ...ofKind(trace, 'created').filter(({ zombie }) => !gone.has(zombie) && !isExempt(zombie)),
      ...ofKind(trace, 'portal-created').slice(ofKind(trace, 'portal-removed').length),
      ...(ofKind(trace, 'finished').length === 1 ? [] : ['an unfinished clock']),
    ];
  });
});

test('a battle that stops names something that blocks it', () => {
  inEveryBattle(({ outcome, blockers: { clock, zombies, portals } }) =>
    outcome === 'stopped' && !clock && zombies.length + portals.length === 0 ? ['nothing blocks'] : [],
  );
});

test('no reference trace is accused', () => {
  inEveryBattle((trace, input) => inspect('battle.run', input, trace).findings);
});

test("no trace of an engine that reads a battle's inferred or assumed rules otherwise is accused", () => {
  const others = ALTERNATIVES.filter(({ patches }) => patches.some(({ file }) => file.startsWith('battle/')));
  expect(others.length).toBeGreaterThan(0);
  for (const { name, patches } of others) {
    const { execute } = loadEngine(patches);
    for (const input of inputs.slice(0, inputs.length / 20)) {
      expect(inspect('battle.run', input, execute('battle.run', input)).findings, name).toEqual([]);
    }
  }
});
