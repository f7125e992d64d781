import { worldOf, type WorldName } from '../../../engine/data/catalog.js';
import { gameWith, type Overrides } from '../../../engine/data/game.js';
import { also, drawCount, drawsFor, field, FIXED, ifCertain } from '../field.js';
import type { Field, Spot, Table, Tables } from '../field.js';

type Planned = Spot<
  Overrides & { world?: WorldName },
  { waves: { budget: number; flag: boolean; final: boolean; basePoints?: number }[] }
>;

function pointsRule({ input, oracle, i, expected, actual }: Planned): string {
  const { settings, catalog } = gameWith(input);
  const local = input.world ? worldOf(catalog, input.world).localWaveIncrement : settings.BasePointIncrementPerWave;
  const slip = i * (local - settings.BasePointIncrementPerWave);
  if (slip !== 0 && (actual === expected || actual === (expected as number) + slip)) return 'PLAN-05';
  return oracle.waves[i - 1]?.flag ? 'PLAN-10' : 'PLAN-04';
}

function budgetRule(at: Planned): string {
  const { flag, final } = at.oracle.waves[at.i] ?? {};
  if (flag && final) return (at.actual as number) >= (at.expected as number) ? 'PLAN-09' : 'PLAN-07';
  return flag ? 'PLAN-07' : final ? 'PLAN-08' : pointsRule(at);
}

function flagRule({ oracle, i }: Planned): string {
  return oracle.waves[i]?.final && !oracle.waves[i].flag ? 'PLAN-08' : 'PLAN-07';
}

/** The wave plan, which a whole level shows as well. */
export const WAVE_PLAN: Table<Planned> = [
  field('waves.#', 'plan', 'the number of waves', 'PLAN-03', FIXED),
  field('flagSpacing', 'plan', 'the flag spacing', 'PLAN-06', FIXED),
  [
    field('waves.*.basePoints', 'plan', "wave {i}'s base points", pointsRule, FIXED),
    field('waves.*.flag', 'plan', 'whether wave {i} is a flag wave', flagRule, FIXED),
    field('waves.*.final', 'plan', 'whether wave {i} is the final one', 'PLAN-08', FIXED),
    field('waves.*.budget', 'plan', "wave {i}'s budget", budgetRule, FIXED),
  ],
];

/** A wrong total is blamed on the amounts, and a right one on how it is shared out. */
export function plantFood<At extends Spot>(
  path: string,
  quotasOf: (output: At['output']) => number[],
  restsOn: string,
): Field<At> {
  const total = (output: At['output']): number => quotasOf(output).reduce((sum, quota) => sum + quota, 0);
  const rules = (at: At): string => {
    const varies = drawsFor(at, 'plant-food amount').some(({ bound }) => bound > 1);
    const amounts = restsOn + also(varies, 'ROSTER-14');
    if (total(at.output) !== total(at.oracle) || total(at.oracle) === 0) return `FOOD-02${amounts}`;
    return `FOOD-03${amounts}${also(drawsFor(at, 'plant-food wave').length > 0, 'ROSTER-14')}`;
  };
  return field(path, 'rewards', "wave {i}'s plant food", rules, {
    decidedBy: ({ log }) => log.filter(({ purpose }) => purpose.startsWith('plant-food')).slice(0, 5),
  });
}

export const plan: Tables<'plan.waves' | 'food.plan'> = {
  'plan.waves': [field('boss', 'plan', 'whether it is a Boss level', 'PLAN-02'), ...WAVE_PLAN],
  'food.plan': [
    field('quotas.#', 'plan', 'the number of waves', 'PLAN-03', FIXED),
    plantFood('quotas.*', ({ quotas }) => quotas, ''),
    drawCount('designer', ({ log }) => `FOOD-01 ROSTER-14${ifCertain(log)}`),
  ],
};
