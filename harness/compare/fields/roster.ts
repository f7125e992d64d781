import { settingsWith } from '../../../engine/data/settings.js';
import type { Instruction } from '../../../engine/generation/level.js';
import { FIRST_LEVEL_WITH_EXTRAS, WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import { HIGH_COST } from '../../../engine/generation/selection.js';
import type { Draw } from '../../../protocol/operations.js';
import { also, drawCount, drawsFor, field, FIXED, ifCertain, oneDrawEach } from '../field.js';
import type { Field, Spot, SpotOf, Tables } from '../field.js';

/** Which of several costly types replaces the last pick is only inferred. That one does is documented. */
function selectionRule(at: SpotOf<'roster.select'>): string {
  const { input, oracle, i, actual } = at;
  if (i !== oracle.types.length - 1) return 'ROSTER-01';
  const isCostly = (id: unknown): boolean => input.pool.some((type) => type.id === id && type.cost >= HIGH_COST);
  const [replacement] = drawsFor(at, 'high-cost type');
  if (replacement) return `ROSTER-02${also(isCostly(actual) && replacement.bound > 1, 'ROSTER-14')}`;
  const isAtTheBound = input.level >= settingsWith(input.settings).BigZombieSureExistLevel;
  const isOnlyTheLast = oracle.types.slice(0, i).every((id, index) => id === at.output.types[index]);
  return isAtTheBound && isOnlyTheLast && actual !== at.expected && isCostly(actual) ? 'ROSTER-02' : 'ROSTER-01';
}

function selectionDraws({ input, log }: SpotOf<'roster.select'>): string {
  const { BigZombieSureExistLevel, ZombieTypeCount } = settingsWith(input.settings);
  const mayReplace = input.level > BigZombieSureExistLevel;
  const rests = also(mayReplace || input.pool.length < ZombieTypeCount, 'ROSTER-14') + ifCertain(log);
  return `${input.level >= BigZombieSureExistLevel ? 'ROSTER-02' : 'ROSTER-01'}${rests}`;
}

/** A lone candidate is bought whether or not it takes a draw, and so is all that follows. Only the count can tell. */
function fillDraws({ input: { types }, oracle }: SpotOf<'roster.fill'>): string {
  const last = types.find(({ id }) => id === oracle.zombies.at(-1));
  const candidates = types.filter(({ cost, weight }) => last && weight > 0 && cost <= oracle.remaining + last.cost);
  return candidates.length === 1 ? 'ROSTER-12' : 'ROSTER-04';
}

function extraRule(probability: 'WealthGodProbability' | 'LeaderProbability') {
  return ({ input }: SpotOf<'roster.extras'>): string =>
    input.level < FIRST_LEVEL_WITH_EXTRAS || settingsWith(input.settings)[probability] === 0
      ? 'ROSTER-09'
      : 'ROSTER-11';
}

function leaderRule({ input, expected, actual }: SpotOf<'roster.leader'>): string {
  const least = settingsWith(input.settings).LeaderMinWaveCost;
  const qualifies = input.types.some(({ id, cost }) => id === actual && cost > least);
  return `ROSTER-10${also(qualifies || (expected === null && actual === null), 'ROSTER-12')}`;
}

const attemptDraws = (who: string) => (at: Spot) =>
  [`${who} attempt`, `${who} wave`, 'wealth or leader'].flatMap((purpose) => drawsFor(at, purpose));

/** The instructions at `path`, wave by wave: all of a wave's purchases come before any of its levels. */
export function rosterFields<At extends Spot>(
  path: string,
  rostersOf: (output: At['output']) => Instruction[][],
  restsOn: (at: At) => string,
  when?: (at: At) => boolean,
): Field<At>[] {
  const instructions = (at: At): Instruction[] => rostersOf(at.oracle)[at.i] ?? [];
  const reserved = (at: At): number =>
    at.log.length > 0 && at.i === rostersOf(at.oracle).length - 1
      ? instructions(at).filter((one) => !isExtra(one)).length - drawsFor(at, 'purchase', at.i + 1).length
      : 0;

  function typeRule(at: At): string {
    const extra = [instructions(at)[at.j], rostersOf(at.output)[at.i]?.[at.j]].find(isExtra);
    if (extra) return extra.leader ? 'ROSTER-10' : 'ROSTER-09';
    return at.j < reserved(at) ? 'ROSTER-06' : 'ROSTER-04';
  }
  function typeDraws(at: At): (Draw | undefined)[] {
    if (typeRule(at) === 'ROSTER-04') return [drawsFor(at, 'purchase', at.i + 1)[at.j - reserved(at)]];
    if (typeRule(at) === 'ROSTER-09') return attemptDraws('wealth')(at);
    return typeRule(at) === 'ROSTER-10' ? [...attemptDraws('leader')(at), ...drawsFor(at, 'leader type')] : [];
  }
  const levelRule = ({ log }: At): string =>
    log.length === 0 || log.some(({ purpose }) => purpose === 'zombie level') ? 'STRENGTH-03' : 'STRENGTH-02';
  const resting = (ruleOf: (at: At) => string) => (at: At) => `${ruleOf(at)} ROSTER-12${restsOn(at)}`;

  return [
    field(`${path}.*.type`, 'composition', "wave {i}, {jth} zombie's type", resting(typeRule), {
      when,
      decidedBy: typeDraws,
    }),
    field(
      `${path}.*.leader`,
      'composition',
      'wave {i}, whether the {jth} zombie is a leader',
      resting(() => 'ROSTER-10'),
      {
        when: (at) => Boolean(at.expected || at.actual) && (when?.(at) ?? true),
        decidedBy: attemptDraws('leader'),
      },
    ),
    field(`${path}.*.level`, 'strength', "wave {i}, {jth} zombie's level", resting(levelRule), {
      when,
      decidedBy: (at) => [drawsFor(at, 'zombie level', at.i + 1)[at.j]],
    }),
  ];
}

function isExtra(instruction: Instruction | undefined): boolean {
  return Boolean(instruction?.leader) || instruction?.type === WEALTH_ZOMBIE;
}

/** The draw behind each of a level's types: none for the basic one, and the replacement's for the last. */
export function selectionDrawsOf(at: Spot, place: number, count: number): (Draw | undefined)[] {
  return [drawsFor(at, 'pool pick')[place - 1], ...(place === count - 1 ? drawsFor(at, 'high-cost type') : [])];
}

export const roster: Tables<`roster.${'select' | 'fill' | 'reserve' | 'extras' | 'leader' | 'waves'}`> = {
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
    rosterFields(
      'waves.*',
      ({ waves }) => waves,
      () => '',
    ),
    drawCount('materializer', 'ROSTER-12'),
  ],
};
