import { settingsWith } from '../../../engine/data/settings.js';
import { FIRST_LEVEL_WITH_EXTRAS } from '../../../engine/generation/roster.js';
import { HIGH_COST } from '../../../engine/generation/selection.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, drawsFor, field, FIXED, ifCertain, oneDrawEach } from '../../judge/field.js';
import type { Cited, Rules, SpotOf, Tables } from '../../judge/field.js';
import { attemptDraws, rosterFields, selectionDrawsOf } from './level-fields.js';

export const aspect: Aspect = 'composition';

/** Which of several costly types replaces the last pick is only inferred. That one does is documented. */
function selectionRule(at: SpotOf<'roster.select'>): Cited {
  const { input, oracle, i, actual } = at;
  if (i !== oracle.types.length - 1) return 'ROSTER-01';
  const isCostly = (id: unknown): boolean => input.pool.some((type) => type.id === id && type.cost >= HIGH_COST);
  const [replacement] = drawsFor(at, 'high-cost type');
  if (replacement) return ['ROSTER-02', ...also(isCostly(actual) && replacement.bound > 1, 'ROSTER-14')];
  const isAtTheBound = input.level >= settingsWith(input.settings).BigZombieSureExistLevel;
  const isOnlyTheLast = oracle.types.slice(0, i).every((id, index) => id === at.output.types[index]);
  return isAtTheBound && isOnlyTheLast && actual !== at.expected && isCostly(actual) ? 'ROSTER-02' : 'ROSTER-01';
}

function selectionDraws({ input, log }: SpotOf<'roster.select'>): Rules {
  const { BigZombieSureExistLevel, ZombieTypeCount } = settingsWith(input.settings);
  const mayReplace = input.level > BigZombieSureExistLevel;
  const rests = [...also(mayReplace || input.pool.length < ZombieTypeCount, 'ROSTER-14'), ...ifCertain(log)];
  return [input.level >= BigZombieSureExistLevel ? 'ROSTER-02' : 'ROSTER-01', ...rests];
}

/** A lone candidate is bought whether or not it takes a draw, and so is all that follows. Only the count can tell. */
function fillDraws({ input: { types }, oracle }: SpotOf<'roster.fill'>): RuleId {
  const last = types.find(({ id }) => id === oracle.zombies.at(-1));
  const candidates = types.filter(({ cost, weight }) => last && weight > 0 && cost <= oracle.remaining + last.cost);
  return candidates.length === 1 ? 'ROSTER-12' : 'ROSTER-04';
}

function extraRule(probability: 'WealthGodProbability' | 'LeaderProbability') {
  return ({ input }: SpotOf<'roster.extras'>): RuleId =>
    input.level < FIRST_LEVEL_WITH_EXTRAS || settingsWith(input.settings)[probability] === 0
      ? 'ROSTER-09'
      : 'ROSTER-11';
}

function leaderRule({ input, expected, actual }: SpotOf<'roster.leader'>): Rules {
  const least = settingsWith(input.settings).LeaderMinWaveCost;
  const qualifies = input.types.some(({ id, cost }) => id === actual && cost > least);
  return ['ROSTER-10', ...also(qualifies || (expected === null && actual === null), 'ROSTER-12')];
}

export const tables: Tables<`roster.${'select' | 'fill' | 'reserve' | 'extras' | 'leader' | 'waves'}`> = {
  'roster.select': [
    field('types.~', 'composition', 'the order of the types', 'ROSTER-08'),
    field('types.*', 'composition', 'the {ith} type', selectionRule, {
      decidedBy: (at) => selectionDrawsOf(at, at.i, at.oracle.types.length),
    }),
    drawCount('designer', selectionDraws),
  ],
  'roster.fill': [
    field('zombies.*', 'composition', 'the {ith} purchase', 'ROSTER-04', oneDrawEach('purchase')),
    field('remaining', 'composition', 'the points left', 'ROSTER-05'),
    drawCount('materializer', fillDraws),
  ],
  'roster.reserve': [
    field('zombies.*', 'composition', 'the {ith} reserved type', 'ROSTER-06'),
    field('remaining', 'composition', 'the points left', 'ROSTER-06'),
  ],
  'roster.extras': [
    field('wealthWave', 'composition', "the wealth zombie's wave", extraRule('WealthGodProbability'), {
      decidedBy: attemptDraws('wealth'),
    }),
    field('leaderWave', 'composition', "the leader's wave", extraRule('LeaderProbability'), {
      decidedBy: attemptDraws('leader'),
    }),
    drawCount('materializer', ({ expected, actual }) =>
      expected === 0 || (actual as number) < 2 ? 'ROSTER-09' : 'ROSTER-11',
    ),
  ],
  'roster.leader': [
    field('type', 'composition', "the leader's type", leaderRule, oneDrawEach('leader type')),
    drawCount('materializer', 'ROSTER-12'),
  ],
  'roster.waves': [
    field('waves.#', 'plan', 'the number of waves', 'PLAN-03', { ...FIXED, when: (at) => at.actual !== at.expected }),
    rosterFields('waves.*', ({ waves }) => waves),
    drawCount('materializer', 'ROSTER-12'),
  ],
};
