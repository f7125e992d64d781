import { expect, test } from 'vitest';
import { call, check } from '../../dist/index.js';

const only = { case: ['PLAN-03', 'PLAN-07', 'plan.waves'] };

const plans = (change = (plan) => plan, settings = {}) => ({
  'plan.waves': (input) => change(call('plan.waves', { ...input, settings })),
});

const tripled = (plan) => ({
  ...plan,
  waves: plan.waves.map((wave) => (wave.flag || wave.final ? { ...wave, budget: 3 * wave.basePoints } : wave)),
});

test('check judges operations in process, and calls may overlap', async () => {
  const waivers = { 'PLAN-07': 'Tripled.', 'PLAN-08': 'Tripled.' };
  const settings = { MinWaveCount: 4 };
  const [right, wrong, waived, modded, undeclared] = await Promise.all([
    check({ operations: plans(), only }),
    check({ operations: plans(tripled), only }),
    check({ operations: plans(tripled), only, waivers }),
    check({ operations: plans(undefined, settings), only, settings }),
    check({ operations: plans(undefined, settings), only, profile: 'gameplay' }),
  ]);
  expect([right, waived, modded].map(({ conclusion }) => conclusion)).toEqual(Array(3).fill('conforms'));
  expect(wrong.fixFirst[0]).toBe('PLAN-07');
  expect(undeclared.fixFirst[0]).toBe('PLAN-03');
});

test('what an operation throws is an errored case, and a wrong option is thrown', async () => {
  const { cases } = await check({ operations: plans(() => JSON.parse('oops')), only: { case: ['PLAN-01'] } });
  expect(cases[0]).toMatchObject({ verdict: 'errored', message: expect.stringContaining('SyntaxError') });
  await expect(check({ operations: { 'plan.wave': () => {} } })).rejects.toThrow('did you mean "plan.waves"?');
  await expect(check({ operations: plans(), settings: { MinWaveCount: -1 } })).rejects.toThrow('MinWaveCount');
});
