import type { Aspect } from '../../../protocol/aspects.js';
import { field, type Tables } from '../../judge/field.js';
import { atTheEnd, remainingHealth, spent, survivors, TIMED, TIMED_EVENTS, WALKERS } from './timed.js';

export const aspect: Aspect = 'timing';

export const tables: Tables<'zombies.run' | 'battle.run'> = {
  'zombies.run': [TIMED_EVENTS, survivors('zombies', WALKERS), remainingHealth('HEALTH-07')],
  'battle.run': [
    TIMED_EVENTS,
    field('outcome', 'timing', 'the outcome', ({ expected, actual }) =>
      expected === 'loss' || actual === 'loss' ? ['LOSS-01', TIMED] : ['WIN-02', TIMED],
    ),
    atTheEnd('time', 'timing', 'the time of the last update', 'BATTLE-01'),
    atTheEnd('blockers.clock', 'timing', 'whether the clock has yet to finish', 'CLOCK-07'),
    atTheEnd('blockers.zombies.*', 'timing', 'the {ith} zombie that blocks victory', 'WIN-03'),
    atTheEnd('blockers.portals.*', 'timing', 'the {ith} portal that blocks victory', 'PORTAL-08'),
    survivors('zombies', WALKERS),
    spent('wave', 'SPAWN-07'),
    spent('global', 'PORTAL-10'),
    spent('library', 'RNG-08'),
  ],
};
