import { typeOf } from '../../../engine/data/catalog.js';
import { gameWith } from '../../../engine/data/game.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, field, type Rules, type SpotOf, type Tables } from '../../judge/field.js';
import { atTheEnd, remainingHealth, survivors, TIMED_EVENTS, WALKERS } from '../battle/timed.js';
import { typeRules } from '../data/fields.js';

export const aspect: Aspect = 'placement';

/** Where exactly an entrance lies is assumed. Who may not enter wherever it lies is documented. */
function entryRules({ input }: SpotOf<'pipe.admits'>): Rules {
  const { type, size, launchable, state, row = 0 } = input.zombie;
  const sheet = typeOf(gameWith(input).catalog, type);
  if (row !== input.entrance.row) return ['PIPE-01'];
  if ((size ?? sheet.SizeType) !== 'small') return ['PIPE-02', ...(size ? [] : typeRules(input, type, 'SizeType'))];
  if (!(launchable ?? sheet.CanBeLaunchedByPlants)) return ['PIPE-02'];
  const isStated = input.entrance.x !== undefined && state === undefined && size !== undefined && launchable;
  return ['PIPE-01', ...also(!isStated, 'PIPE-10')];
}

export const tables: Tables<'pipe.admits' | 'pipe.run'> = {
  'pipe.admits': [field('enters', 'placement', 'whether the zombie enters', entryRules)],
  'pipe.run': [
    TIMED_EVENTS,
    survivors('zombies', { ...WALKERS, level: 'PIPE-08', marker: 'PIPE-08', state: 'PIPE-08' }),
    atTheEnd('blockers.*', 'strength', 'at the end, the {ith} blocker', 'PIPE-07'),
    remainingHealth('PIPE-08'),
  ],
};
