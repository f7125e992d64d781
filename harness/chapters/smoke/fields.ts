import type { Aspect } from '../../../protocol/aspects.js';
import { also, field, type Rules, type SpotOf, type Tables } from '../../judge/field.js';
import { quiet, TIMED_EVENTS } from '../battle/timed.js';

export const aspect: Aspect = 'timing';

function targetRules({ input: { plants } }: SpotOf<'smoke.targets'>): Rules {
  const cells = new Set(plants.map(({ row, column }) => `${row} ${column}`));
  return ['SMOKE-04', ...also(cells.size < plants.length, 'SMOKE-10')];
}

export const tables: Tables<'smoke.passes' | 'smoke.targets' | 'smoke.run'> = {
  'smoke.passes': [
    field('passes.*', 'timing', 'the passes of the {ith} step', ['SMOKE-03', 'SMOKE-08']),
    field('accumulated', 'timing', 'the time left over', ['SMOKE-03', 'SMOKE-08']),
  ],
  'smoke.targets': [
    field('plants.#', 'placement', 'the number of plants hit', 'SMOKE-04'),
    field('plants.*', 'placement', 'the {ith} plant hit', targetRules),
  ],
  'smoke.run': [TIMED_EVENTS, quiet('timing', 'SMOKE-01')],
};
