import { worldOf, type WorldName } from '../../../engine/data/catalog.js';
import { gameWith, type Overrides } from '../../../engine/data/game.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { field, FIXED, type Spot, type Table, type Tables } from '../../judge/field.js';
import { isBoostedTwice } from './invariants.js';

export const aspect: Aspect = 'plan';

type Planned = Spot<
  Overrides & { world?: WorldName },
  { waves: { budget: number; flag: boolean; final: boolean; basePoints?: number }[] }
>;

function pointsRule({ input, oracle, i, expected, actual }: Planned): RuleId {
  const { settings, catalog } = gameWith(input);
  const local = input.world ? worldOf(catalog, input.world).localWaveIncrement : settings.BasePointIncrementPerWave;
  const slip = i * (local - settings.BasePointIncrementPerWave);
  if (slip !== 0 && (actual === expected || actual === (expected as number) + slip)) return 'PLAN-05';
  return oracle.waves[i - 1]?.flag ? 'PLAN-10' : 'PLAN-04';
}

function budgetRule(at: Planned): RuleId {
  const { flag, final } = at.oracle.waves[at.i] ?? {};
  const points = at.oracle.waves.map(({ flag, final, budget }) => (flag || final ? budget / 2.5 : budget));
  if (flag && final)
    return at.actual === at.expected || isBoostedTwice(at.output.waves ?? [], points) ? 'PLAN-09' : 'PLAN-07';
  return flag ? 'PLAN-07' : final ? 'PLAN-08' : pointsRule(at);
}

function flagRule({ oracle, i }: Planned): RuleId {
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

function flagZombieRule({ expected, actual }: Spot): RuleId {
  return expected !== null && (actual === null || actual === expected) ? 'PLAN-12' : 'PLAN-11';
}

export const FLAG_ZOMBIE = field('waves.*.flagZombie', 'composition', "wave {i}'s flag zombie", flagZombieRule, FIXED);

export const tables: Tables<'plan.waves'> = {
  'plan.waves': [field('boss', 'plan', 'whether it is a Boss level', 'PLAN-02'), ...WAVE_PLAN],
};
