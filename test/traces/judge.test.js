import { describe, expect, test } from 'vitest';
import { judgeAnswer } from '../../dist/harness/judge/judge.js';
import { bundledCases } from '../../dist/harness/golden/bundled.js';
import { referenceCase } from '../../dist/harness/golden/case.js';
import { call } from '../../dist/protocol/oracle.js';
import { runGolden } from '../../dist/harness/golden/run.js';
import { misreadingSubject } from '../../dist/harness/diagnose/subjects.js';

const cases = bundledCases();
const golden = (id) => cases.find((one) => one.id === id);
const seeded = (seed, ...names) => Object.fromEntries(names.map((name) => [name, { seed }]));
const levelOf = (world, level, more) =>
  referenceCase('a', 'level.generate', {
    world,
    level,
    streams: seeded(7, 'designer', 'materializer', 'global'),
    ...more,
  });

/** Judges the expected output after `change` has been made to it. */
function judge(trace, change, options) {
  const output = structuredClone(trace.expected);
  change(output);
  return judgeAnswer(trace, { kind: 'output', output }, { require: 'documented', ...options });
}

const otherLevel = (zombie) => (zombie.level = zombie.level === 4 ? 5 : 4);

describe('a level', () => {
  const level = levelOf('egypt', 36);
  const thirdOfWaveFive = ({ waves }) => otherLevel(waves[4].zombies[2]);

  test("names a difference in the game's terms, with the draw that decided it", () => {
    const { verdict, rule, grade, divergence } = judge(level, thirdOfWaveFive);
    expect([verdict, rule, grade]).toEqual(['advisory', 'STRENGTH-03', 'assumed']);
    expect(divergence).toMatchObject({ where: "wave 5, third zombie's level", wave: 5, restsOn: ['ROSTER-08'] });
    expect(divergence.decidedBy).toMatch(/^materializer draw \d+ \(zombie level, wave 5\): raw \d+, U\(100\) = \d+$/);
    expect(divergence.context.actual[2]).toMatch(/^> 3\. /);
  });

  test('rests on less once the order of its types is stated', () => {
    const ordered = levelOf('egypt', 36, { typeOrder: level.expected.types });
    expect(judge(ordered, thirdOfWaveFive, { require: 'inferred' })).toMatchObject({
      verdict: 'failed',
      grade: 'inferred',
    });
  });

  test("is compared in the game's order, not in that of its keys", () => {
    const both = (output) => {
      otherLevel(output.waves[1].zombies[0]);
      output.waves[11].budget++;
    };
    expect(judge(level, both, { require: 'assumed' }).divergence.where).toBe("wave 12's budget");
  });

  test('counts against its first difference at a required grade', () => {
    const steam = levelOf('steam', 36);
    const both = (output) => {
      thirdOfWaveFive(output);
      output.pipes[0].exitColumn = 3;
    };
    const judged = judge(steam, both);
    expect(judged).toMatchObject({ verdict: 'failed', rule: 'STEAM-03', grade: 'documented' });
    expect(judged.divergence.earlier).toMatch(/^wave 5, third zombie's level/);
    expect(judge(steam, both, { require: 'assumed' }).rule).toBe('STRENGTH-03');
  });

  test('fails on what no draws could give, although the field itself is only assumed', () => {
    const impossible = ({ waves }) => (waves[4].zombies[2].level = 9);
    expect(judge(level, impossible)).toMatchObject({ verdict: 'failed', rule: 'STRENGTH-02', grade: 'documented' });
    expect(judge(level, impossible, { ignore: ['strength'] }).verdict).toBe('passed');
  });

  test('always counts if the game itself gave it', () => {
    expect(judge(level, thirdOfWaveFive, { native: true })).toMatchObject({ verdict: 'failed', grade: 'documented' });
  });

  test('from another generator is held to the plan, and earns no credit for its draws', () => {
    const other = referenceCase('b', 'level.generate', {
      ...level.input,
      streams: seeded(8, 'designer', 'materializer', 'global'),
    });
    const options = { require: 'assumed', ownGenerator: true };
    const judged = judge(level, (output) => Object.assign(output, other.expected), options);
    expect(judged.verdict).toBe('passed');
    expect(judged.rules).toContain('PLAN-07');
    expect(judged.rules).not.toContain('ROSTER-04');
    expect(judge(level, ({ waves }) => waves.pop(), options)).toMatchObject({ verdict: 'failed', rule: 'PLAN-03' });
  });

  test('may leave out its draws, and then shows nothing of the rules that only they show', () => {
    expect(level.rules).toContain('ROSTER-14');
    const judged = judge(level, (output) => delete output.draws, { require: 'assumed' });
    expect(judged.verdict).toBe('passed');
    expect(judged.rules).not.toContain('ROSTER-14');
  });
});

describe('grades follow the input', () => {
  const types = (...costs) => costs.map((cost, index) => ({ id: `t${index}`, cost, weight: 1 }));
  const fill = (costs, materializer = { seed: 1 }) =>
    referenceCase('a', 'roster.fill', { budget: 100, types: types(...costs), streams: { materializer } });
  const oneDrawFewer = ({ draws }) => draws.materializer--;

  test("a lone candidate's draw is only inferred", () => {
    expect(judge(fill([100, 100]), oneDrawFewer)).toMatchObject({ verdict: 'failed', rule: 'ROSTER-04' });
    expect(judge(fill([100, 200]), oneDrawFewer)).toMatchObject({ verdict: 'advisory', rule: 'ROSTER-12' });
  });

  test('rounding is inferred unless a rule writes it, and no difference where a rule allows for it', () => {
    const nudge = (name, factor) => (output) => (output[name] = Math.fround(output[name] * factor));
    const stats = golden('strength.stats.mummy_armor1-5');
    expect(judge(stats, nudge('helmet', 1 + 1e-6)).verdict).toBe('advisory');
    expect(judge(stats, nudge('helmet', 1 + 1e-4)).verdict).toBe('failed');
    expect(judge(golden('strength.request.level-3'), nudge('value', 1 + 1e-6)).verdict).toBe('failed');
    expect(judge(golden('strength.bite.level-5'), nudge('damage', 1 + 1e-6), { require: 'assumed' }).verdict).toBe(
      'passed',
    );
  });

  test('the worlds may come in any order', () => {
    expect(judge(golden('data.worlds.all'), ({ worlds }) => worlds.reverse(), { require: 'assumed' }).verdict).toBe(
      'passed',
    );
    expect(judge(golden('data.worlds.all'), ({ worlds }) => worlds.pop()).verdict).toBe('failed');
  });

  test('a closed inner row is documented, but any one draw might find an outer row', () => {
    const input = { world: 'pirate', types: ['pirate'], streams: { wave: { seed: 1 } } };
    const walker = { op: 'rows.pick', input, expected: call('rows.pick', input) };
    expect(judge(walker, ({ rows }) => (rows[0] = 2))).toMatchObject({ verdict: 'failed', rule: 'ROW-05' });
    expect(judge(walker, ({ rows }) => (rows[0] = 4)).verdict).toBe('advisory');
    expect(judge(walker, ({ rows }) => (rows[0] = 4 - rows[0])).verdict).toBe('advisory');
  });

  test('an error in place of a value is graded, and another order of draws may exhaust a tape', () => {
    const refuse = (trace, code) =>
      judgeAnswer(trace, { kind: 'refused', error: { code, message: 'no' } }, { require: 'documented' }).verdict;
    const taped = golden('level.generate.egypt-8-tape');
    expect(refuse(taped, 'invalid-input')).toBe('failed');
    expect(refuse(taped, 'limit-exceeded')).toBe('advisory');
    expect(refuse(fill([100, 100], { tape: [0] }), 'tape-exhausted')).toBe('failed');
    expect(refuse(fill([100, 200], { tape: [0] }), 'tape-exhausted')).toBe('advisory');
    expect(refuse(fill([100, 200]), 'tape-exhausted')).toBe('failed');
  });

  test('what is wholly masked is never a pass', () => {
    expect(judge(golden('plan.waves.level-1'), () => {}, { ignore: ['plan'] }).verdict).toBe('unsupported');
  });
});

describe('events', () => {
  const battle = golden('battle.run.egypt-1');
  const strictly = { require: 'assumed', guessedInput: true };
  const delay = ({ events }) => events.filter(({ time }) => time > 20).forEach((event) => (event.time += 1));
  const move = ({ events }) => events.findLast(({ event }) => event === 'placed').x++;

  test('timing and placement can be compared apart', () => {
    const both = (output) => [delay, move].forEach((change) => change(output));
    expect(judge(battle, both, strictly).divergence.aspect).toBe('timing');
    expect(judge(battle, both, { ...strictly, ignore: ['timing'] })).toMatchObject({ rule: 'SPAWN-02' });
    expect(judge(battle, both, { ...strictly, ignore: ['timing', 'placement'] }).verdict).toBe('passed');
  });

  test('a missing, an extra and a misplaced event are each a difference', () => {
    const at = battle.expected.events.findIndex(({ event }) => event === 'snapshot');
    expect(judge(battle, ({ events }) => events.splice(at, 1), strictly)).toMatchObject({
      rule: 'HEALTH-01',
      actual: 'nothing',
    });
    expect(judge(battle, ({ events }) => events.push(events.at(-1)), strictly)).toMatchObject({
      rule: 'WIN-03',
      expected: 'nothing',
    });
    const swap = ({ events }) => events.splice(at, 2, events[at + 1], events[at]);
    expect(judge(battle, swap, strictly).divergence.where).toMatch(/its place in the order$/);
  });

  test('a clock that is one update out is not accused, and one that is seconds out is', () => {
    const late = (seconds) => (output) =>
      output.events.filter(({ time }) => time > 48).forEach((event) => (event.time += seconds));
    const clock = golden('clock.run.large-second-wave');
    expect(judge(clock, late(1 / 64)).verdict).toBe('advisory');
    expect(judge(clock, late(3))).toMatchObject({ verdict: 'failed', rule: 'CLOCK-05' });
  });
});

test.each([
  ['exact-cost-unaffordable', 'roster.fill', 'ROSTER-04'],
  ['fixed-endpoint-not-drawn', 'interp.value', 'INTERP-02'],
  ['zombie-level-in-doubles', 'strength.request', 'STRENGTH-01'],
  ['multiplier-applied-twice', 'plan.waves', 'PLAN-09'],
])('%s fails %s on %s alone', async (name, op, rule) => {
  const own = cases.filter((one) => one.op === op);
  const results = await runGolden(misreadingSubject(name), own, { require: 'documented' });
  expect(new Set(results.filter(({ verdict }) => verdict === 'failed').map((result) => result.rule))).toEqual(
    new Set([rule]),
  );
});
