// All that a play shows of each portal.
import type { Life } from '../../judge/play/lives.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';

export const INTERVAL = { min: 10, max: 12 };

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

function emissionsOf(
  play: Play,
  children: readonly Life[],
  emitted: readonly Entry<'portal-emitted'>[],
): Emission[] | undefined {
  const areNamed = (entries: readonly { portal?: string }[]): boolean =>
    entries.every(({ portal }) => portal !== undefined);
  if (play.logs('portal-emitted') && areNamed(play.all('portal-emitted')))
    return emitted.map(({ time, line, type, deadline, zombie }) => ({
      time,
      line,
      deadline,
      type: children.find(({ id, created }) => id === zombie && play.isAbout(created.time, time))?.type ?? type,
    }));
  const areKnown =
    play.logs('created') &&
    play.lives.every(({ origin, portal, type }) => (origin === 'portal' ? portal : type) !== undefined);
  return areKnown
    ? children.map(({ created: { time, line }, type }) => ({ time, line, type, deadline: undefined }))
    : undefined;
}

/** Those that have an ID. One may be used again once its owner is gone. */
export const portalsOf = derived((play: Play): Portal[] =>
  play.all('portal-created').flatMap((created, place, all) => {
    const { portal: id, family = '' } = created;
    if (id === undefined) return [];
    const until = all.slice(place + 1).find(({ portal }) => portal === id)?.index ?? Infinity;
    const isOwn = (portal: string | undefined, index: number): boolean =>
      portal === id && index > created.index && index < until;
    const own = <Each extends Entry & { portal?: string }>(entries: readonly Each[]): Each[] =>
      entries.filter(({ portal, index }) => isOwn(portal, index));
    const children = play.lives.filter((life) => isOwn(life.portal, life.created.index));
    return {
      created,
      where: `portal ${id}${family && ` (${family})`}`,
      slots: play.game.catalog.portalFamilies.get(family),
      queue: own(play.all('portal-shuffled'))[0],
      openedAt: own(play.all('portal-opened'))[0]?.time,
      emissions: emissionsOf(play, children, own(play.all('portal-emitted'))),
      closing: own(play.all('portal-closing'))[0],
      removed: own(play.all('portal-removed'))[0],
    };
  }),
);

/** Whether every event of a kind is there, and says whose it is. */
export function logsForEach(play: Play, kind: 'portal-closing' | 'portal-removed'): boolean {
  return play.logs(kind) && play.all(kind).every(({ portal }) => portal !== undefined);
}
