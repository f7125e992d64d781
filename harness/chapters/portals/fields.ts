import { gameWith } from '../../../engine/data/game.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, field, FIXED } from '../../judge/field.js';
import type { Exceptions, Rules, Spot, SpotOf, Tables } from '../../judge/field.js';
import { atTheEnd, spent, survivors, TIMED_EVENTS } from '../battle/timed.js';

export const aspect: Aspect = 'composition';
export const exceptions: Exceptions = {
  timing: ['PORTAL-02', 'PORTAL-03', 'PORTAL-04', 'PORTAL-07', 'PORTAL-08'],
  strength: ['PORTAL-06'],
  placement: ['PORTAL-11'],
};

function childRules({ input, actual }: SpotOf<'portal.child'>): Rules {
  const { lower, upper } = requestedLevels(gameWith(input).settings, input.level);
  return ['PORTAL-06', ...also(lower < upper && (actual === lower || actual === upper), 'PORTAL-10')];
}

const firstDraws = { decidedBy: ({ log }: Spot) => log.slice(0, 8) };

export const tables: Tables<'portal.queue' | 'portal.child' | 'portal.run'> = {
  'portal.queue': [
    field('queue.~', 'composition', "the queue's order", ['PORTAL-01', 'RNG-08'], firstDraws),
    field('queue.*', 'composition', "the queue's {ith} entry", 'PORTAL-01', FIXED),
    drawCount('library', 'RNG-08'),
  ],
  'portal.child': [
    field('level', 'strength', "the child's level", childRules, firstDraws),
    drawCount('global', 'PORTAL-10'),
  ],
  'portal.run': [
    TIMED_EVENTS,
    [
      ...survivors('children', { id: 'PORTAL-04', type: 'PORTAL-01', pace: 'RUSH-02', row: 'PORTAL-11' }),
      atTheEnd('children.*.level', 'strength', "the {ith} child's level", 'PORTAL-06'),
      atTheEnd('children.*.marker', 'composition', "the {ith} child's wave marker", 'PORTAL-05'),
      atTheEnd('children.*.x', 'placement', "the {ith} child's X", 'PORTAL-11'),
    ],
    atTheEnd('blocking', 'timing', 'whether the portal blocks victory at the end', 'PORTAL-08'),
    spent('global', 'PORTAL-10'),
    spent('library', 'PORTAL-09'),
  ],
};
