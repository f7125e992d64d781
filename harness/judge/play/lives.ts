import type { EventKind } from '../../../engine/battle/events.js';
import type { ZombieRequest } from '../../../engine/battle/zombie.js';
import bundled from '../../../engine/data/catalog.json' with { type: 'json' };
import type { ZombieType } from '../../../engine/data/zombie-type.js';
import type { Entry, Request, Setting } from './setting.js';

export type Origin = 'roster' | 'flag' | 'portal' | 'summoned' | 'given';

/** All that was seen of one zombie. */
export interface Life {
  id: string;
  created: Entry<'created'>;
  type: string | undefined;
  /** Only what its type declares: the defaults are guesses of ours. */
  sheet: Partial<ZombieType>;
  /** What the request says of it. */
  asked: Partial<ZombieRequest>;
  origin: Origin;
  /** The one-based wave whose action created it, if one did and that is known. */
  wave: number | undefined;
  portal: string | undefined;
  events: Entry[];
  first: { [Kind in EventKind]?: Entry<Kind> };
  /** When it died, was removed or was erased, whichever was seen first. */
  endedAt: number;
}

/** The zombies of one action, in the order of their creation. */
export interface Batch {
  wave: number;
  isFlag: boolean;
  lives: Life[];
  ordered?: NonNullable<Request['actions']>[number];
}

const CHILD_MARKER = -5;
const ENDS: readonly EventKind[] = ['died', 'removed', 'erased'];
const DECLARED: Partial<Record<string, Partial<ZombieType>>> = Object.assign(Object.create(null), bundled.zombies);

function sheetOf({ gameData }: Setting, type = ''): Partial<ZombieType> {
  const changes = gameData?.zombies && Object.hasOwn(gameData.zombies, type) ? gameData.zombies[type] : undefined;
  return changes ? { ...DECLARED[type], ...changes } : (DECLARED[type] ?? {});
}

/** Without a marker, a portal's child is known by its type, which no wave of the world can buy. */
function isChild({ game: { catalog }, world, request }: Setting, { marker, type = '' }: Entry<'created'>): boolean {
  if (marker === CHILD_MARKER) return true;
  if (request || world !== 'modern') return false;
  const { basic, flag, pool } = catalog.worlds.get(world)!;
  return ![basic, flag, ...pool].includes(type) && [...catalog.portalFamilies.values()].some((s) => s.includes(type));
}

function originOf(setting: Setting, created: Entry<'created'>, portal: string | undefined): Origin {
  if (created.given) return 'given';
  if (created.summoned) return 'summoned';
  if (portal !== undefined || isChild(setting, created)) return 'portal';
  const { worlds } = setting.game.catalog;
  const own =
    setting.world === undefined && !setting.request ? [...worlds.values()] : [worlds.get(setting.world ?? '')];
  return own.some((world) => world && created.type === world.flag) ? 'flag' : 'roster';
}

/** The last wave to have started, or one whose line comes just after those of its actions. */
export function waveAt(
  { frame }: Setting,
  entry: Pick<Entry, 'time' | 'index'>,
  starts: readonly Entry<'wave-started'>[],
): number | undefined {
  const place = starts.findLastIndex(({ index }) => index < entry.index);
  const [last, next] = [starts[place], starts[place + 1]];
  const isNext = next && next.time - entry.time <= frame && (!last || entry.time - last.time > frame);
  return (isNext ? next : last)?.wave;
}

function waveOf(
  setting: Setting,
  created: Entry<'created'>,
  starts: readonly Entry<'wave-started'>[],
): number | undefined {
  if (starts.length > 0) return waveAt(setting, created, starts);
  return created.marker !== undefined && created.marker >= 0 ? created.marker + 1 : undefined;
}

function note(life: Life, entry: Entry): void {
  life.events.push(entry);
  (life.first as Record<string, Entry>)[entry.event] ??= entry;
  if (ENDS.includes(entry.event)) life.endedAt = Math.min(life.endedAt, entry.time);
}

/** An ID may be used again once its owner has died, and so before that owner's last moments. */
function ownerOf(entry: Entry, [newest, former]: readonly Life[]): Life | undefined {
  const isLastMoment = entry.event === 'removed' || entry.event === 'erased';
  return isLastMoment && former?.first.died && !former.first[entry.event] ? former : newest;
}

/** The request's instructions and the children that its portals can have, by the IDs that the protocol gives them. */
function castOf({ request, game }: Setting): Map<string, Partial<Life>> {
  const cast = new Map<string, Partial<Life>>();
  for (const { action, wave, isFlag } of request?.actions ?? []) {
    for (const asked of action.zombies) cast.set(asked.id, { asked, wave, origin: isFlag ? 'flag' : 'roster' });
  }
  request?.waves
    ?.flatMap(({ portals }) => portals)
    .forEach(({ family }, index) => {
      const child = { origin: 'portal', portal: `p${index + 1}`, wave: undefined } as const;
      game.catalog.portalFamilies.get(family)!.forEach((_, slot) => cast.set(`${child.portal}.${slot + 1}`, child));
    });
  return cast;
}

/** Sorts a battle's events by the zombie that they are about. `strays` name one that was never created. */
export function livesOf(
  setting: Setting,
  entries: readonly Entry[],
  starts: readonly Entry<'wave-started'>[],
): { lives: Life[]; strays: Entry[] } {
  const cast = castOf(setting);
  const owners = new Map<string, Life[]>();
  const lives: Life[] = [];
  const strays: Entry[] = [];
  for (const entry of entries) {
    const id = (entry as { zombie?: string }).zombie;
    if (entry.event === 'created') {
      const origin = originOf(setting, entry, entry.portal);
      const life: Life = {
        id: id ?? '',
        created: entry,
        type: entry.type,
        sheet: sheetOf(setting, entry.type),
        asked: entry.given ?? {},
        origin,
        wave: origin === 'roster' || origin === 'flag' ? waveOf(setting, entry, starts) : undefined,
        portal: entry.portal,
        events: [],
        first: {},
        endedAt: Infinity,
      };
      if (!entry.given) Object.assign(life, cast.get(life.id));
      lives.push(life);
      if (id !== undefined) owners.set(id, [life, ...(owners.get(id)?.slice(0, 1) ?? [])]);
    } else if (id !== undefined) {
      const life = ownerOf(entry, owners.get(id) ?? []);
      if (life) note(life, entry);
      else if (entry.event !== 'portal-emitted') strays.push(entry);
      if (
        life &&
        entry.event === 'portal-emitted' &&
        life.portal === undefined &&
        entry.time - life.created.time <= setting.frame
      )
        Object.assign(life, { origin: 'portal', portal: entry.portal, wave: undefined });
    }
  }
  return { lives, strays };
}

export function batchesOf({ request }: Setting, lives: readonly Life[]): Batch[] {
  if (request) {
    const byId = new Map(lives.toReversed().map((life) => [life.id, life]));
    return (request.actions ?? []).map((ordered) => {
      const own = ordered.action.zombies.flatMap(({ id }) => byId.get(id) ?? []);
      own.sort((a, b) => a.created.index - b.created.index);
      return { wave: ordered.wave, isFlag: ordered.isFlag, lives: own, ordered };
    });
  }
  const batches = new Map<number, Batch>();
  for (const life of lives) {
    if (life.wave === undefined) continue;
    const isFlag = life.origin === 'flag';
    const key = 2 * life.wave + Number(isFlag);
    if (!batches.get(key)?.lives.push(life)) batches.set(key, { wave: life.wave, isFlag, lives: [life] });
  }
  return [...batches.values()];
}
