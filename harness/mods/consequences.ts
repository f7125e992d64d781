// Where a change to one rule shows as a difference in another, with nothing in the answer to give the cause away.
import type { RuleId } from '../../engine/rule-id.js';
import { sourcesOf } from '../../protocol/ask.js';
import type { Draw, OperationName } from '../../protocol/operations.js';
import type { Rules, SideBySide } from '../judge/field.js';

/** The rules that state a designer's growing parameters. */
// prettier-ignore
const PARAMETERS: Rules = [
  'JAM-03', 'JAM-06', 'JAM-08', 'DINO-01', 'DINO-02', 'DINO-03', 'MODERN-01', 'MODERN-02', 'MODERN-03', 'MODERN-06',
  'STEAM-01', 'STEAM-02', 'STEAM-04', 'STEAM-05',
];

/** The rules that are stated in terms of each, so that they cannot be judged once it is changed. */
export const BUILT_ON: Partial<Record<RuleId, Rules>> = {
  'INTERP-01': PARAMETERS,
  'STRENGTH-01': ['STRENGTH-02', 'STRENGTH-03', 'PORTAL-06'],
  'STRENGTH-02': ['STRENGTH-03'],
  'STRENGTH-03': ['STRENGTH-02'],
  'STRENGTH-04': ['STRENGTH-05', 'STRENGTH-06', 'STRENGTH-08'],
  'STRENGTH-05': ['STRENGTH-06'],
  'FOOD-01': ['FOOD-02'],
  'FOOD-02': ['FOOD-01'],
  'LOOT-02': ['LOOT-03'],
  'ROW-09': ['ROW-11', 'ROW-12', 'ROW-13', 'ROW-15'],
  'ROW-12': ['ROW-09', 'ROW-11', 'ROW-13', 'ROW-15'],
  'KING-01': ['KING-03', 'KING-04', 'KING-06'],
  'KING-02': ['KING-03', 'KING-04', 'KING-06'],
};

const BUTTON: Rules = ['NEXT-01', 'NEXT-03', 'NEXT-04', 'NEXT-05', 'NEXT-06'];
const WAVE_HEALTH: Rules = ['HEALTH-03', 'HEALTH-05', 'HEALTH-06', 'HEALTH-07'];

/** The same where a battle is played, which shows most rules only by when the next wave comes. */
export const BUILT_ON_IN_BATTLE: Partial<Record<RuleId, Rules>> = {
  'CLOCK-02': ['CLOCK-03', 'CLOCK-05', ...BUTTON, ...WAVE_HEALTH],
  'CLOCK-03': ['CLOCK-04', 'CLOCK-05', 'NEXT-01', 'NEXT-03', ...WAVE_HEALTH],
  'CLOCK-04': ['CLOCK-02', 'CLOCK-03', 'CLOCK-05', ...WAVE_HEALTH],
  'SPAWN-02': ['SPAWN-05'],
  'SPAWN-04': ['SPAWN-02', 'SPAWN-05'],
  'HEALTH-02': ['CLOCK-03', 'HEALTH-01', ...WAVE_HEALTH],
  'HEALTH-03': ['CLOCK-03', 'HEALTH-01', ...WAVE_HEALTH],
};

const ROW_SHARES: Rules = ['ROW-03', 'ROW-04', 'ROW-05', 'ROW-06', 'ROW-08'];

/** The same for how often something happens. Which outcomes are possible is still judged. */
export const SHARES_BUILT_ON: Partial<Record<RuleId, Rules>> = {
  'PLAN-06': ['FOOD-03'],
  'ROW-09': ROW_SHARES,
  'ROW-12': ROW_SHARES,
};

type Use = (op: OperationName, at: SideBySide) => boolean;

function draws(test: (draw: Draw) => boolean): Use {
  return (_, { log }) => log.some(test);
}

function seeds(test: (seed: number) => boolean): Use {
  return (_, { input }) => sourcesOf(input).some((source) => 'seed' in source && test(source.seed));
}

const interpolates = draws(({ rule, purpose }) => purpose === 'endpoint' || PARAMETERS.includes(rule));
const buysNothing: Use = (op, at) => op === 'level.generate' && !draws(({ rule }) => rule === 'ROSTER-04')(op, at);
const plansFood: Use = (op) => op === 'food.plan';

/** Whether an answer used a rule that it does not show. All that was drawn for it then follows from a change to the rule. */
export const USED_BY: Partial<Record<RuleId, Use>> = {
  'RNG-01': seeds(() => true),
  'RNG-02': seeds((seed) => seed === 0),
  'RNG-03': draws(({ kind }) => kind === 'U'),
  'RNG-04': draws(({ kind, bound }) => kind === 'U' && bound === 1),
  'RNG-05': draws(({ kind }) => kind === 'R'),
  'RNG-08': draws(({ kind }) => kind === 'bits'),
  'PLAN-03': plansFood,
  'PLAN-06': plansFood,
  'ROSTER-06': buysNothing,
  'ROSTER-07': buysNothing,
  'ROSTER-09': buysNothing,
  'INTERP-01': interpolates,
  'INTERP-02': interpolates,
  'INTERP-03': interpolates,
  'INTERP-04': interpolates,
  'JAM-04': draws(({ purpose }) => purpose === 'subset pick'),
};
