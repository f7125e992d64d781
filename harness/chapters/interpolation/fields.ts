import { interpolate, range } from '../../../engine/generation/interpolation.js';
import { openStream } from '../../../engine/random/stream.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, field, type Rules, type SpotOf, type Tables } from '../../judge/field.js';

export const aspect: Aspect = 'composition';

/** Which endpoints a draw gives is only inferred. What the least and the greatest of them give is documented. */
function interpolationRules({ input: { level, levels, low, high }, actual }: SpotOf<'interp.value'>): Rules {
  const [least, most] = (['min', 'max'] as const).map((end) => {
    const ends = { rule: 'INTERP-01', name: 'endpoint', levels, low: range(low[end]), high: range(high[end]) } as const;
    return interpolate(ends, level, openStream('global', { tape: [0, 0] }));
  }) as [number, number];
  const isPossible = least <= (actual as number) && (actual as number) <= most;
  return ['INTERP-01', ...also(least < most && isPossible, 'INTERP-04', 'RNG-04')];
}

export const tables: Tables<'interp.value'> = {
  'interp.value': [
    drawCount('global', 'INTERP-02'),
    field('value', 'composition', 'the value', interpolationRules, { decidedBy: ({ log }) => log }),
  ],
};
