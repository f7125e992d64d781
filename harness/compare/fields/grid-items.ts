import { typeOf } from '../../../engine/data/catalog.js';
import { gameWith } from '../../../engine/data/game.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import { also, drawCount, field, FIXED, type Spot, type SpotOf, type Tables } from '../field.js';
import { typeRules } from './data.js';

function childRules({ input, actual }: SpotOf<'portal.child'>): string {
  const { lower, upper } = requestedLevels(gameWith(input).settings, input.level);
  return `PORTAL-06${also(lower < upper && (actual === lower || actual === upper), 'PORTAL-10')}`;
}

function targetRules({ input: { plants } }: SpotOf<'smoke.targets'>): string {
  const cells = new Set(plants.map(({ row, column }) => `${row} ${column}`));
  return `SMOKE-04${also(cells.size < plants.length, 'SMOKE-10')}`;
}

/** Where exactly an entrance lies is assumed. Who may not enter wherever it lies is documented. */
function entryRules({ input }: SpotOf<'pipe.admits'>): string {
  const { type, size, launchable, state, row = 0 } = input.zombie;
  const sheet = typeOf(gameWith(input).catalog, type);
  if (row !== input.entrance.row) return 'PIPE-01';
  if ((size ?? sheet.SizeType) !== 'small') return `PIPE-02${size ? '' : typeRules(input, type, 'SizeType')}`;
  if (!(launchable ?? sheet.CanBeLaunchedByPlants)) return 'PIPE-02';
  const isStated = input.entrance.x !== undefined && state === undefined && size !== undefined && launchable;
  return `PIPE-01${also(!isStated, 'PIPE-10')}`;
}

const everyDraw = { decidedBy: ({ log }: Spot) => log.slice(0, 8) };

export const gridItems: Tables<'portal.queue' | 'portal.child' | 'smoke.passes' | 'smoke.targets' | 'pipe.admits'> = {
  'portal.queue': [
    field('queue.~', 'composition', "the queue's order", 'PORTAL-01 RNG-08', everyDraw),
    field('queue.*', 'composition', "the queue's {ith} entry", 'PORTAL-01', FIXED),
    drawCount('library', 'RNG-08'),
  ],
  'portal.child': [
    field('level', 'strength', "the child's level", childRules, everyDraw),
    drawCount('global', 'PORTAL-10'),
  ],
  'smoke.passes': [
    field('passes.*', 'timing', 'the passes of the {ith} step', 'SMOKE-03 SMOKE-08'),
    field('accumulated', 'timing', 'the time left over', 'SMOKE-03 SMOKE-08'),
  ],
  'smoke.targets': [
    field('plants.#', 'placement', 'the number of plants hit', 'SMOKE-04'),
    field('plants.*', 'placement', 'the {ith} plant hit', targetRules),
  ],
  'pipe.admits': [field('enters', 'placement', 'whether the zombie enters', entryRules)],
};
