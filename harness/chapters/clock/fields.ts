import type { Aspect } from '../../../protocol/aspects.js';
import { drawCount, drawsFor, type Tables } from '../../judge/field.js';
import type { Event } from '../../judge/pairing.js';

export const aspect: Aspect = 'timing';

/** The wave whose interval leads to this event. */
const waveBefore = ({ event, wave = 0 }: Event): number => (event === 'wave-started' ? wave - 1 : wave);

/** Every time rests on the rate of updates and on the order of the draws. The invariants judge what does not. */
export const tables: Tables<'clock.run'> = {
  'clock.run': [
    { restsOn: () => ['BATTLE-01'], decidedBy: (at, event) => drawsFor(at, 'wave interval', waveBefore(event)) },
    drawCount('wave', ['CLOCK-08', 'BATTLE-01']),
  ],
};
