// Each zombie's way through a pipe, and the blockers that stood meanwhile.
import type { PipeEnd } from '../../../engine/battle/events.js';
import { eventsOf, type Life } from '../../judge/play/lives.js';
import { movesOf } from '../../judge/play/places.js';
import { derived } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';

/** From its entry until a zombie is submerged, takes the exit, and is free. PIPE-03 */
export const SUBMERGED_SECONDS = 1;
export const EXIT_SECONDS = 2;
export const FREE_SECONDS = 3;
/** PIPE-06 */
export const BLOCK_SECONDS = 12;

export interface Transit {
  life: Life;
  pipe: number | undefined;
  entered: Entry<'pipe-entered'>;
  moved: Entry<'moved'> | undefined;
  left: Entry<'pipe-left'> | undefined;
}

export interface Blocker {
  pipe: number | undefined;
  end: PipeEnd | undefined;
  from: number;
  removed: Entry<'pipe-unblocked'> | undefined;
}

function transitsBy(life: Life): Transit[] {
  const entries = eventsOf(life, 'pipe-entered');
  return entries.map((entered, place) => {
    const isOwn = ({ index }: Entry): boolean =>
      index > entered.index && index < (entries[place + 1]?.index ?? Infinity);
    const [moved, left] = [movesOf(life, 'pipe').find(isOwn), eventsOf(life, 'pipe-left').find(isOwn)];
    return { life, pipe: entered.pipe, entered, moved, left };
  });
}

export const transitsOf = derived(({ lives }) => lives.flatMap(transitsBy));

/** Undefined if the play does not tell. */
export const blockersOf = derived(({ logs, all }): Blocker[] | undefined => {
  if (!logs('pipe-blocked')) return undefined;
  return all('pipe-blocked').map(({ pipe, end, time, index }) => {
    const removed = all('pipe-unblocked').find(
      (entry) => entry.index > index && entry.pipe === pipe && entry.end === end,
    );
    return { pipe, end, from: time, removed };
  });
});
