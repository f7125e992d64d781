import type { Instruction } from '../../../engine/generation/level.js';
import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Draw } from '../../../protocol/operations.js';
import { also, drawsFor, field } from '../../judge/field.js';
import type { Field, InLevel, Rules, Spot, Table } from '../../judge/field.js';

/** No seed determines the order of the types, unless the request states it. Modern's are declared twice. */
export function rosterRests({ input: { world, typeOrder = [] }, oracle }: InLevel): Rules {
  const isOpen = oracle.types.filter((type) => !typeOrder.includes(type)).length > 1;
  return ['ROSTER-14', ...also(isOpen, 'ROSTER-08'), ...also(world === 'modern', 'DATA-04')];
}

export const attemptDraws =
  (who: 'wealth' | 'leader') =>
  (at: Spot): Draw[] =>
    ([`${who} attempt`, `${who} wave`, 'wealth or leader'] as const).flatMap((purpose) => drawsFor(at, purpose));

/** The instructions at `path`, wave by wave: all of a wave's purchases come before any of its levels. */
export function rosterFields<At extends Spot>(
  path: string,
  rostersOf: (output: At['output']) => Instruction[][],
  restsOn: (at: At) => Rules = () => [],
  when?: (at: At) => boolean,
): Field<At>[] {
  const instructions = (at: At): Instruction[] => rostersOf(at.oracle)[at.i] ?? [];
  const reserved = (at: At): number =>
    at.log.length > 0 && at.i === rostersOf(at.oracle).length - 1
      ? instructions(at).filter((one) => !isExtra(one)).length - drawsFor(at, 'purchase', at.i + 1).length
      : 0;

  function typeRule(at: At): RuleId {
    const extra = [instructions(at)[at.j], rostersOf(at.output)[at.i]?.[at.j]].find(isExtra);
    if (extra) return extra.leader ? 'ROSTER-10' : 'ROSTER-09';
    return at.j < reserved(at) ? 'ROSTER-06' : 'ROSTER-04';
  }
  function typeDraws(at: At): (Draw | undefined)[] {
    if (typeRule(at) === 'ROSTER-04') return [drawsFor(at, 'purchase', at.i + 1)[at.j - reserved(at)]];
    if (typeRule(at) === 'ROSTER-09') return attemptDraws('wealth')(at);
    return typeRule(at) === 'ROSTER-10' ? [...attemptDraws('leader')(at), ...drawsFor(at, 'leader type')] : [];
  }
  const levelRule = ({ log }: At): RuleId =>
    log.length === 0 || log.some(({ purpose }) => purpose === 'zombie level') ? 'STRENGTH-03' : 'STRENGTH-02';
  const resting = (rule: RuleId, at: At): Rules => [
    rule,
    ...also(rule === 'ROSTER-10', 'ROSTER-09'),
    'ROSTER-12',
    ...restsOn(at),
  ];
  const typeRules = (at: At): Rules => resting(typeRule(at), at);
  const leaderRules = (at: At): Rules => resting('ROSTER-10', at);
  const levelRules = (at: At): Rules => resting(levelRule(at), at);

  return [
    field(`${path}.*.type`, 'composition', "wave {i}, {jth} zombie's type", typeRules, {
      when,
      decidedBy: typeDraws,
    }),
    field(`${path}.*.leader`, 'composition', 'wave {i}, whether the {jth} zombie is a leader', leaderRules, {
      when: (at) => Boolean(at.expected || at.actual) && (when?.(at) ?? true),
      decidedBy: attemptDraws('leader'),
    }),
    field(`${path}.*.level`, 'strength', "wave {i}, {jth} zombie's level", levelRules, {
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

function selectedRules(at: InLevel): Rules {
  const isReplaced = at.i === at.oracle.types.length - 1 && drawsFor(at, 'high-cost type').length > 0;
  return [isReplaced ? 'ROSTER-02' : 'ROSTER-01', 'ROSTER-14'];
}

export const LEVEL_TYPES: Table<InLevel> = [
  field('types.~', 'composition', 'the order of the types', 'ROSTER-08'),
  field('types.*', 'composition', 'the {ith} type', selectedRules, {
    decidedBy: (at) => (at.input.typeOrder ? [] : selectionDrawsOf(at, at.i, at.oracle.types.length)),
  }),
];

export function levelRosters(when: (at: InLevel) => boolean): Field<InLevel>[] {
  return rosterFields('waves.*.zombies', ({ waves }) => waves.map((wave) => wave.zombies), rosterRests, when);
}
