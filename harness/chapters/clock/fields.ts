import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, drawsFor, type Rules, type SpotOf, type Tables } from '../../judge/field.js';
import type { Event } from '../../judge/pairing.js';
import { slackAt } from '../../judge/tolerance.js';
import { isUnusedButton } from '../next-wave/fields.js';

export const aspect: Aspect = 'timing';

type Clocked = SpotOf<'clock.run'>;

/** The wave whose interval leads to this event. */
const waveBefore = ({ event, wave = 0 }: Event): number => (event === 'wave-started' ? wave - 1 : wave);

/** With nothing scripted, no convention about updates explains a difference beyond the slack. */
function clockRests(at: Clocked, event: Event, name: string): Rules {
  const { script = [], autoNext, tickRate = 100, until, initialHealth, countdown, waveCount, flagSpacing } = at.input;
  const gap = name === 'time' ? (at.actual as number) - (at.expected as number) : until - (event.time ?? 0);
  const wave = waveBefore(event);
  const isOpening = wave === 0 && (event.event !== 'wave-started' || waveCount === 1 || flagSpacing === 1);
  return [
    ...also(!(Math.abs(gap) > slackAt(event.time ?? 0, tickRate)), 'BATTLE-01'),
    ...also(script.length > 0, 'BATTLE-02'),
    ...also(autoNext, 'NEXT-09'),
    ...also(wave === 0 && countdown !== undefined, 'CLOCK-11'),
    ...also(isOpening, 'CLOCK-10'),
    ...also(wave === waveCount, 'CLOCK-08', 'NEXT-10'),
    ...also(initialHealth > 0 && drawsFor(at, 'wave interval', wave).length > 0, 'CLOCK-08', 'RNG-05'),
  ];
}

export const tables: Tables<'clock.run'> = {
  'clock.run': [
    {
      restsOn: clockRests,
      isInert: isUnusedButton,
      decidedBy: (at, event) => drawsFor(at, 'wave interval', waveBefore(event)),
    },
    drawCount('wave', ['CLOCK-08', 'BATTLE-01']),
  ],
};
