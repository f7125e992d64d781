// Where a zombie came from, as far as its creation shows.
import type { Start } from './play.js';
import type { Entry, Setting } from './setting.js';

export type Origin = 'roster' | 'flag' | 'portal' | 'summoned' | 'given';

/** PORTAL-05 */
export const CHILD_MARKER = -5;

/** Without a marker, a portal's child is known by its type, which no wave of the world can buy. */
function isChild(
  { game: { catalog }, world, looksModern, request }: Setting,
  { marker, type = '' }: Entry<'created'>,
): boolean {
  if (marker === CHILD_MARKER) return true;
  if (request || (world !== 'modern' && !looksModern)) return false;
  const { basic, flag, pool } = catalog.worlds.get('modern')!;
  if (type === basic || type === flag || pool.includes(type)) return false;
  return [...catalog.portalFamilies.values()].some((slots) => slots.includes(type));
}

/** In a log that does not name its world, any world's flag zombie is one. */
function isFlagZombie({ game, world, request }: Setting, { type }: Entry<'created'>): boolean {
  const { worlds } = game.catalog;
  const possible = world === undefined && !request ? [...worlds.values()] : [worlds.get(world ?? '')];
  return possible.some((each) => each !== undefined && each.flag === type);
}

export function originOf(setting: Setting, created: Entry<'created'>): Origin {
  if (created.given) return 'given';
  if (created.summoned) return 'summoned';
  if (created.portal !== undefined || isChild(setting, created)) return 'portal';
  return isFlagZombie(setting, created) ? 'flag' : 'roster';
}

/** The last wave to have started, or one whose line comes just after those of its actions. */
export function waveAt(
  { frame }: Setting,
  entry: Pick<Entry, 'time' | 'index'>,
  starts: readonly Start[],
): number | undefined {
  const place = starts.findLastIndex(({ index }) => index < entry.index);
  const [last, next] = [starts[place], starts[place + 1]];
  const isAtNext = next !== undefined && next.time - entry.time <= frame;
  const isPastLast = !last || entry.time - last.time > frame;
  return (isAtNext && (isPastLast || next.followsActions) ? next : last)?.wave;
}

/** Where no start of a wave is logged, the marker tells. */
export function waveOfCreation(
  setting: Setting,
  created: Entry<'created'>,
  starts: readonly Start[],
): number | undefined {
  if (starts.length > 0) return waveAt(setting, created, starts);
  return created.marker !== undefined && created.marker >= 0 ? created.marker + 1 : undefined;
}
