import type { EventKind } from '../../../engine/battle/events.js';
import type { ZombieRequest } from '../../../engine/battle/zombie.js';
import bundled from '../../../engine/data/catalog.json' with { type: 'json' };
import type { ZombieType } from '../../../engine/data/zombie-type.js';
import { originOf, waveOfCreation, type Origin } from './origins.js';
import type { Start } from './play.js';
import type { Entry, Setting } from './setting.js';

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

export const ENDS: readonly EventKind[] = ['died', 'removed', 'erased'];
const DECLARED: Partial<Record<string, Partial<ZombieType>>> = Object.assign(Object.create(null), bundled.zombies);

function sheetOf({ gameData }: Setting, type = ''): Partial<ZombieType> {
  const changes = gameData?.zombies && Object.hasOwn(gameData.zombies, type) ? gameData.zombies[type] : undefined;
  return changes ? { ...DECLARED[type], ...changes } : (DECLARED[type] ?? {});
}

function lifeFrom(setting: Setting, created: Entry<'created'>, starts: readonly Start[]): Life {
  const origin = originOf(setting, created);
  return {
    id: created.zombie ?? '',
    created,
    type: created.type,
    sheet: sheetOf(setting, created.type),
    asked: created.given ?? {},
    origin,
    wave: origin === 'roster' || origin === 'flag' ? waveOfCreation(setting, created, starts) : undefined,
    portal: created.portal,
    events: [],
    first: {},
    endedAt: Infinity,
  };
}

function childOf(portal: string | undefined): Partial<Life> {
  return { origin: 'portal', portal, wave: undefined };
}

function note({ frame }: Setting, life: Life, entry: Entry): void {
  life.events.push(entry);
  (life.first as Record<string, Entry>)[entry.event] ??= entry;
  if (ENDS.includes(entry.event)) life.endedAt = Math.min(life.endedAt, entry.time);
  if (entry.event !== 'portal-emitted' || life.portal !== undefined) return;
  if (entry.time - life.created.time <= frame) Object.assign(life, childOf(entry.portal));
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
  const portals = request?.waves?.flatMap((wave) => wave.portals) ?? [];
  for (const [place, { family }] of portals.entries()) {
    const portal = `p${place + 1}`;
    for (const slot of game.catalog.portalFamilies.get(family)!.keys())
      cast.set(`${portal}.${slot + 1}`, childOf(portal));
  }
  return cast;
}

/** Sorts a battle's events by the zombie that they are about. `strays` name one that was never created. */
export function livesOf(
  setting: Setting,
  entries: readonly Entry[],
  starts: readonly Start[],
): { lives: Life[]; strays: Entry[] } {
  const cast = castOf(setting);
  const owners = new Map<string, Life[]>();
  const lives: Life[] = [];
  const strays: Entry[] = [];
  for (const entry of entries) {
    const id = (entry as { zombie?: string }).zombie;
    if (entry.event === 'created') {
      const life = lifeFrom(setting, entry, starts);
      if (!entry.given) Object.assign(life, cast.get(life.id));
      lives.push(life);
      if (id !== undefined) owners.set(id, [life, ...(owners.get(id)?.slice(0, 1) ?? [])]);
    } else if (id !== undefined) {
      const life = ownerOf(entry, owners.get(id) ?? []);
      if (life) note(setting, life, entry);
      else if (entry.event !== 'portal-emitted') strays.push(entry);
    }
  }
  return { lives, strays };
}

/** One zombie's events of a kind. */
export function eventsOf<Kind extends EventKind>({ first, events }: Life, kind: Kind): Entry<Kind>[] {
  return first[kind] ? (events.filter(({ event }) => event === kind) as Entry<Kind>[]) : [];
}
