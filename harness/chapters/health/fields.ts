import { LARGEST_INT } from '../../../engine/battle/health.js';
import { COUNTED, isExcludedState } from '../../../engine/battle/zombie.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { field, type Cited, type SpotOf, type Tables } from '../../judge/field.js';
import { isNear } from '../../judge/tolerance.js';

export const aspect: Aspect = 'strength';

type Snapshot = SpotOf<'health.snapshot'>;

type Reporter = Snapshot['input']['zombies'][number];

/** The filter whose neglect gives this total, or else one that the input puts to the test. */
function filterRule({ input: { marker, zombies }, oracle, output }: Snapshot): RuleId {
  const filters: [RuleId, (zombie: Reporter) => boolean][] = [
    ['HEALTH-03', (zombie) => zombie.marker !== marker],
    ['HEALTH-02', ({ flags = COUNTED }) => (flags & COUNTED) === 0],
    ['HEALTH-04', ({ state = '' }) => isExcludedState(state)],
  ];
  const leftOutBy = (rule: RuleId): number =>
    zombies
      .filter((zombie) => filters.every(([other, excludes]) => excludes(zombie) === (other === rule)))
      .reduce((sum, { body, helmet = 0 }) => sum + body + helmet, 0);
  const excess = output.total - oracle.total;
  const neglected = filters.find(([rule]) => leftOutBy(rule) > 0 && (excess === 0 || isNear(excess, leftOutBy(rule))));
  return neglected?.[0] ?? (excess !== 0 && zombies.some(({ state }) => state) ? 'HEALTH-04' : 'HEALTH-02');
}

/** How a sum is rounded, cut and held at its limit is inferred. It matters only to one that is not small and whole. */
function totalRules(at: Snapshot): Cited {
  const { input, oracle, output } = at;
  if (oracle.total === LARGEST_INT) return 'HEALTH-09';
  const isExact =
    oracle.total < 2 ** 24 && input.zombies.every(({ body, helmet = 0 }) => body % 1 === 0 && helmet % 1 === 0);
  const isRounding = Math.abs(output.total - oracle.total) <= input.zombies.length + 1e-5 * oracle.total;
  return !isExact && isRounding ? 'HEALTH-08' : filterRule(at);
}

function thresholdRules(at: Snapshot): Cited {
  if (at.output.total !== at.oracle.total) return totalRules(at);
  return at.oracle.total === LARGEST_INT ? 'HEALTH-09' : 'HEALTH-05';
}

export const tables: Tables<'health.snapshot'> = {
  'health.snapshot': [
    field('total', 'strength', "the wave's initial health", totalRules),
    field('threshold', 'strength', "the wave's threshold", thresholdRules),
  ],
};
