import { LARGEST_INT } from '../../../engine/battle/health.js';
import { COUNTED, isExcludedState } from '../../../engine/battle/zombie.js';
import { also, drawCount, drawsFor, field, type SpotOf, type Tables } from '../field.js';
import { isNear } from '../values.js';
import type { Event } from './event-kinds.js';

type Snapshot = SpotOf<'health.snapshot'>;
type Reporter = Snapshot['input']['zombies'][number];

/** The filter whose neglect gives this total, or else one that the input puts to the test. */
function filterRule({ input: { marker, zombies }, oracle, output }: Snapshot): string {
  const filters: [string, (zombie: Reporter) => boolean][] = [
    ['HEALTH-03', (zombie) => zombie.marker !== marker],
    ['HEALTH-02', ({ flags = COUNTED }) => (flags & COUNTED) === 0],
    ['HEALTH-04', ({ state = '' }) => isExcludedState(state)],
  ];
  const leftOutBy = (rule: string): number =>
    zombies
      .filter((zombie) => filters.every(([other, excludes]) => excludes(zombie) === (other === rule)))
      .reduce((sum, { body, helmet = 0 }) => sum + body + helmet, 0);
  const excess = output.total - oracle.total;
  const neglected = filters.find(([rule]) => leftOutBy(rule) > 0 && (excess === 0 || isNear(excess, leftOutBy(rule))));
  return neglected?.[0] ?? (excess !== 0 && zombies.some(({ state }) => state) ? 'HEALTH-04' : 'HEALTH-02');
}

/** How a sum is rounded, cut and held at its limit is inferred. It matters only to one that is not small and whole. */
function totalRules(at: Snapshot): string {
  const { input, oracle, output } = at;
  if (oracle.total === LARGEST_INT) return 'HEALTH-09';
  const isExact =
    oracle.total < 2 ** 24 && input.zombies.every(({ body, helmet = 0 }) => body % 1 === 0 && helmet % 1 === 0);
  const isRounding = Math.abs(output.total - oracle.total) <= input.zombies.length + 1e-5 * oracle.total;
  return !isExact && isRounding ? 'HEALTH-08' : filterRule(at);
}

function thresholdRules(at: Snapshot): string {
  if (at.output.total !== at.oracle.total) return totalRules(at);
  return at.oracle.total === LARGEST_INT ? 'HEALTH-09' : 'HEALTH-05';
}

type Clocked = SpotOf<'clock.run'>;

/** The wave whose interval leads to this event. */
const waveBefore = ({ event, wave = 0 }: Event): number => (event === 'wave-started' ? wave - 1 : wave);

/** With nothing scripted, no convention about updates explains a difference of more than two of them. */
function clockRests(at: Clocked, event: Event, name: string): string {
  const { script = [], autoNext, tickRate = 100, until, initialHealth, countdown, waveCount, flagSpacing } = at.input;
  const gap = name === 'time' ? (at.actual as number) - (at.expected as number) : until - (event.time ?? 0);
  const wave = waveBefore(event);
  const isOpening = wave === 0 && (event.event !== 'wave-started' || waveCount === 1 || flagSpacing === 1);
  return (
    also(!(Math.abs(gap) > 2.5 / tickRate + 1e-5 * (event.time ?? 0)), 'BATTLE-01') +
    also(script.length > 0, 'BATTLE-02') +
    also(autoNext, 'NEXT-09') +
    also(wave === 0 && countdown !== undefined, 'CLOCK-11') +
    also(isOpening, 'CLOCK-10') +
    also(wave === waveCount, 'CLOCK-08 NEXT-10') +
    also(initialHealth > 0 && drawsFor(at, 'wave interval', wave).length > 0, 'CLOCK-08 RNG-05')
  );
}

/** A button that nothing can press. The countdown's is guarded against the automatic request. */
function isUnusedButton({ input: { script = [], autoNext } }: Clocked, { event, wave }: Event): boolean {
  const isAutomatic = wave !== 0 && (autoNext || script.some((entry) => entry.autoNext));
  return event === 'button-shown' && !isAutomatic && !script.some(({ tap }) => tap);
}

export const waves: Tables<'health.snapshot' | 'clock.run'> = {
  'health.snapshot': [
    field('total', 'strength', "the wave's initial health", totalRules),
    field('threshold', 'strength', "the wave's threshold", thresholdRules),
  ],
  'clock.run': [
    {
      restsOn: clockRests,
      isInert: isUnusedButton,
      decidedBy: (at, event) => drawsFor(at, 'wave interval', waveBefore(event)),
    },
    drawCount('wave', 'CLOCK-08 BATTLE-01'),
  ],
};
