import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, field, type Rules, type SpotOf, type Tables } from '../../judge/field.js';
import { atTheEnd, survivors, TIMED_EVENTS } from '../battle/timed.js';
import { typeRules } from '../data/fields.js';

export const aspect: Aspect = 'placement';

function captureRests({ input }: SpotOf<'circle.capture'>): Rules {
  const { type, size, state, flags } = input.zombie;
  return [
    ...also(state !== undefined || flags !== undefined, 'CIRCLE-09'),
    ...(size ? [] : typeRules(input, type, 'SizeType')),
  ];
}

const capturing = (rule: RuleId) => (at: SpotOf<'circle.capture'>) => [
  at.oracle.moved ? rule : 'CIRCLE-03',
  ...captureRests(at),
];

export const tables: Tables<'circle.capture' | 'circle.run'> = {
  'circle.capture': [
    field('moved', 'placement', 'whether the zombie is moved', (at) => ['CIRCLE-03', ...captureRests(at)]),
    field('x', 'placement', "the zombie's X", capturing('CIRCLE-01')),
    field('y', 'placement', "the zombie's Y", capturing('CIRCLE-01')),
    field('row', 'placement', "the zombie's row", capturing('CIRCLE-01')),
    field('tracked', 'placement', 'whether the zombie is tracked', capturing('CIRCLE-05')),
    field('stunned', 'placement', 'whether the zombie is stunned', capturing('CIRCLE-05')),
  ],
  'circle.run': [
    TIMED_EVENTS,
    atTheEnd('zombies.#', 'composition', 'the number of zombies at the end', 'CIRCLE-02'),
    survivors('zombies', { id: 'CIRCLE-02', x: 'CIRCLE-02', y: 'CIRCLE-02', row: 'CIRCLE-02', stunned: 'CIRCLE-07' }),
  ],
};
