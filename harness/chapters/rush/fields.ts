import type { Aspect } from '../../../protocol/aspects.js';
import type { Tables } from '../../judge/field.js';
import { atTheEnd, survivors, TIMED_EVENTS } from '../battle/timed.js';

export const aspect: Aspect = 'placement';

export const tables: Tables<'rush.run'> = {
  'rush.run': [
    TIMED_EVENTS,
    atTheEnd('zombies.#', 'composition', 'the number of zombies at the end', 'RUSH-01'),
    [
      ...survivors('zombies', { id: 'RUSH-04', x: 'BATTLE-04' }),
      atTheEnd('zombies.*.pace', 'placement', "at the end, the {ith} zombie's pace", 'RUSH-01'),
    ],
  ],
};
