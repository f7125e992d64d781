import { typeOf } from '../../../engine/data/catalog.js';
import { gameWith } from '../../../engine/data/game.js';
import { isGargantuar } from '../../../engine/data/zombie-type.js';
import type { Purpose } from '../../../engine/random/purpose.js';
import type { Aspect } from '../../../protocol/aspects.js';
import type { Output } from '../../../protocol/operations.js';
import { also, drawCount, drawsFor, field, FIXED, ifCertain } from '../../judge/field.js';
import type { Field, InLevel, Rules, Spot, SpotOf, Tables } from '../../judge/field.js';
import { typeRules } from '../data/fields.js';

export const aspect: Aspect = 'rewards';

const PURPOSES: Purpose[] = ['plant-food row', 'plant-food amount', 'plant-food wave'];

/** A wrong total is blamed on the amounts, and a right one on how it is shared out. */
function plantFood<At extends Spot>(
  path: string,
  quotasOf: (output: At['output']) => number[],
  restsOn: Rules,
): Field<At> {
  const total = (output: At['output']): number => quotasOf(output).reduce((sum, quota) => sum + quota, 0);
  const rules = (at: At): Rules => {
    const varies = drawsFor(at, 'plant-food amount').some(({ bound }) => bound > 1);
    const amounts = [...restsOn, ...also(varies, 'ROSTER-14')];
    if (total(at.output) !== total(at.oracle) || total(at.oracle) === 0) return ['FOOD-02', ...amounts];
    return ['FOOD-03', ...amounts, ...also(drawsFor(at, 'plant-food wave').length > 0, 'ROSTER-14')];
  };
  return field(path, 'rewards', "wave {i}'s plant food", rules, {
    decidedBy: ({ log }) => log.filter(({ purpose }) => PURPOSES.includes(purpose)).slice(0, 5),
  });
}

const quotasIn = ({ waves }: Output<'level.generate'>): number[] => waves.map((wave) => wave.plantFood);
export const LEVEL_PLANT_FOOD = plantFood<InLevel>('waves.*.plantFood', quotasIn, ['ROSTER-14']);

function carrierRules({ input }: SpotOf<'food.carriers'>): Rules {
  const { catalog } = gameWith(input);
  const types = [...new Set(input.types)];
  const giants = types.map((type) => typeOf(catalog, type)).filter(isGargantuar);
  const rests = types.flatMap((type) => typeRules(input, type, 'CanSpawnPlantFood'));
  const isKin = giants.some(({ ZombieClass }) => ZombieClass !== 'ZombieGargantuar');
  return [giants.length > 0 ? 'FOOD-05' : 'FOOD-04', ...also(isKin, 'DATA-04'), ...rests];
}

export const tables: Tables<'food.plan' | 'food.carriers'> = {
  'food.plan': [
    field('quotas.#', 'plan', 'the number of waves', 'PLAN-03', FIXED),
    plantFood('quotas.*', ({ quotas }) => quotas, []),
    drawCount('designer', ({ log }) => ['FOOD-01', 'ROSTER-14', ...ifCertain(log)]),
  ],
  'food.carriers': [
    field('carriers.*', 'rewards', 'the {ith} carrier', carrierRules),
    field('unused', 'rewards', 'the quota that is lost', carrierRules),
  ],
};
