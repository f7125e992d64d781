import type { Instruction } from '../../../engine/generation/level.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, drawsFor, field, FIXED, ifCertain } from '../../judge/field.js';
import type { Cited, Exceptions, Field, InLevel, Rules, Spot, SpotOf, Tables } from '../../judge/field.js';
import { hasSameEntries, valueAt } from '../../judge/values.js';
import { DESIGNER_ORDER, eventField, eventWave, scheduled, subsetFields } from '../interpolation/designer-fields.js';
import { rosterRests } from '../roster/level-fields.js';

export const aspect: Aspect = 'composition';
export const exceptions: Exceptions = { timing: ['JAM-06'] };

export const JAM_ORDER: Rules = ['JAM-14', ...DESIGNER_ORDER];

/** The instructions at `path`, in the waves that Jam worked on. */
function jammedFields<At extends Spot>(
  path: string,
  restsOn: (at: At) => Rules = () => [],
  otherLevels: (at: At) => Cited = () => 'JAM-10',
  when?: (at: At) => boolean,
): Field<At>[] {
  const resting = (rule: RuleId) => (at: At) => [rule, ...JAM_ORDER, ...restsOn(at)];
  const levelsOf = (side: unknown, { i }: At): number[] => {
    const steps = path.split('.').map((step) => (step === '*' ? i : step));
    return ((valueAt(side, steps) ?? []) as Instruction[]).map(({ level }) => level);
  };
  // Jam only moves levels about, so a wave with other levels went wrong in something else.
  const levelRule = (at: At): Cited =>
    at.expected === at.actual || hasSameEntries(levelsOf(at.oracle, at), levelsOf(at.output, at))
      ? resting('JAM-09')(at)
      : otherLevels(at);
  const options = { when, decidedBy: (at: At) => drawsFor(at, 'removal', at.i + 1) };
  const [name, leaderRules] = ['wave {i} after Jam,', resting('JAM-10')];
  return [
    field(`${path}.*.type`, 'composition', `${name} {jth} zombie's type`, resting('JAM-09'), options),
    field(`${path}.*.level`, 'strength', `${name} {jth} zombie's level`, levelRule, { when }),
    field(`${path}.*.leader`, 'composition', `${name} whether the {jth} zombie is a leader`, leaderRules, options),
  ];
}

/** Which noted level goes to which newcomer is only inferred. */
function replacedLevelRule({ input: { zombies, count }, i }: SpotOf<'jam.replace'>): Rules {
  return ['JAM-09', ...also(count > 1 && i >= zombies.length - count, 'JAM-14')];
}

const removals = { decidedBy: (at: Spot) => drawsFor(at, 'removal').slice(0, 7) };

export const isJammed = ({ oracle, output, i }: InLevel): boolean =>
  Boolean(oracle.waves[i]?.jam || output.waves[i]?.jam);

const inOrder = (rule: RuleId): Rules => [rule, ...JAM_ORDER];
const [WAVE, MUSIC] = [inOrder('JAM-06'), inOrder('JAM-05')];

export const LEVEL_JAM: Field<InLevel>[] = [
  ...scheduled('eighties', ['waves.*.jam', "wave {i}'s music", 'music'], [WAVE, MUSIC], rosterRests),
  ...jammedFields('waves.*.zombies', rosterRests, (at) => ['STRENGTH-03', 'ROSTER-12', ...rosterRests(at)], isJammed),
];

export const tables: Tables<'subset.pick' | 'jam.music' | 'jam.replace' | 'jam.apply'> = {
  'subset.pick': [
    ...subsetFields('JAM-04', ['JAM-04']),
    drawCount('global', ({ log }) => ['JAM-04', ...ifCertain(log)]),
  ],
  'jam.music': [
    field('candidates.~', 'composition', 'the order of the candidates', 'JAM-14', FIXED),
    field('candidates.*', 'composition', 'the {ith} candidate', 'JAM-02', FIXED),
    ...subsetFields('JAM-03', inOrder('JAM-04')),
    drawCount('global', inOrder('JAM-04')),
  ],
  'jam.replace': [
    field('zombies.#', 'composition', 'the number of zombies', 'JAM-10', FIXED),
    [
      field('zombies.*.type', 'composition', "the {ith} zombie's type", 'JAM-09', removals),
      field('zombies.*.level', 'strength', "the {ith} zombie's level", replacedLevelRule, removals),
      field('zombies.*.leader', 'composition', 'whether the {ith} zombie is a leader', 'JAM-10'),
    ],
    drawCount('global', ({ log }) => ['JAM-09', ...ifCertain(log)]),
  ],
  'jam.apply': [
    [
      eventWave(WAVE),
      eventField('music', 'music', MUSIC, 'music'),
      eventField('type', 'replacement type', inOrder('JAM-07'), 'replacement type'),
      eventField('count', 'number replaced', inOrder('JAM-08'), 'number replaced'),
    ],
    field('waves.#', 'plan', 'the number of waves', 'JAM-10', FIXED),
    [
      field('waves.*.#', 'composition', 'the number of zombies in wave {i}', 'JAM-10', FIXED),
      ...jammedFields('waves.*'),
    ],
    drawCount('global', JAM_ORDER),
  ],
};
