// All that a play shows of each portal.
import type { Life } from '../../judge/play/lives.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';

export const INTERVAL = { min: 10, max: 12 };
const SLOTS_OF_A_FAMILY = 4;

export interface Emission extends Moment {
  type: string | undefined;
  /** The next deadline, as it was reported. */
  deadline: number | undefined;
}

export interface Portal {
  created: Entry<'portal-created'>;
  where: string;
  /** Its family's. */
  slots: readonly string[] | undefined;
  queue: Entry<'portal-shuffled'> | undefined;
  /** When its opening animation ended, if that is known. */
  openedAt: number | undefined;
  /** Undefined if the play does not say whose each child is. */
  emissions: Emission[] | undefined;
  closing: Entry<'portal-closing'> | undefined;
  removed: Entry<'portal-removed'> | undefined;
}

export function childCountOf({ slots }: Portal): number {
  return slots?.length ?? SLOTS_OF_A_FAMILY;
}

/** A time by which it had opened. Undefined if the play shows none. */
export function openBy({ openedAt, emissions }: Portal): number | undefined {
  return openedAt ?? emissions?.[0]?.time;
}

/** Whether every event of a kind is there, and says whose it is. */
export function logsForEach(play: Play, kind: 'portal-emitted' | 'portal-closing' | 'portal-removed'): boolean {
  return play.logs(kind) && play.all(kind).every(({ portal }) => portal !== undefined);
}

function emissionsOf(
  play: Play,
  children: readonly Life[],
  emitted: readonly Entry<'portal-emitted'>[],
): Emission[] | undefined {
  if (logsForEach(play, 'portal-emitted')) {
    return emitted.map(({ time, line, type, deadline, zombie }) => {
      const child = children.find(({ id, created }) => id === zombie && play.isAbout(created.time, time));
      return { time, line, deadline, type: child?.type ?? type };
    });
  }
  const mayBeAnybodys = ({ origin, portal, type }: Life): boolean =>
    (origin === 'portal' ? portal : type) === undefined;
  if (!play.logs('created') || play.lives.some(mayBeAnybodys)) return undefined;
  return children.map(({ created: { time, line }, type }) => ({ time, line, type, deadline: undefined }));
}

/** `until` is the place in the list at which its ID is used again. */
function portalOf(play: Play, created: Entry<'portal-created'>, until: number): Portal {
  const { portal: id, family = '' } = created;
  const isOwn = ({ portal, index }: { portal?: string; index: number }): boolean =>
    portal === id && index > created.index && index < until;
  const children = play.lives.filter((life) => isOwn({ portal: life.portal, index: life.created.index }));
  return {
    created,
    where: family ? `portal ${id} (${family})` : `portal ${id}`,
    slots: play.game.catalog.portalFamilies.get(family),
    queue: play.all('portal-shuffled').find(isOwn),
    openedAt: play.all('portal-opened').find(isOwn)?.time,
    emissions: emissionsOf(play, children, play.all('portal-emitted').filter(isOwn)),
    closing: play.all('portal-closing').find(isOwn),
    removed: play.all('portal-removed').find(isOwn),
  };
}

/** Those that have an ID. One may be used again once its owner is gone. */
export const portalsOf = derived((play): Portal[] => {
  const named = play.all('portal-created').filter(({ portal }) => portal !== undefined);
  return named.map((created) => {
    const heir = named.find(({ portal, index }) => portal === created.portal && index > created.index);
    return portalOf(play, created, heir?.index ?? Infinity);
  });
});
