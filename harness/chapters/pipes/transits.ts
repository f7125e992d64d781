// Each zombie's way through a pipe, and the blockers that stood meanwhile.
import type { PipeEnd } from '../../../engine/battle/events.js';
import type { Life } from '../../judge/play/lives.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';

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

export const transitsOf = derived((play: Play): Transit[] =>
  play.lives.flatMap((life) => {
    const transits: Transit[] = [];
    if (!life.first['pipe-entered']) return transits;
    for (const entry of life.events) {
      const last = transits.at(-1);
      if (entry.event === 'pipe-entered')
        transits.push({ life, pipe: entry.pipe, entered: entry, moved: undefined, left: undefined });
      else if (last && entry.event === 'moved' && entry.cause === 'pipe') last.moved ??= entry;
      else if (last && entry.event === 'pipe-left') last.left ??= entry;
    }
    return transits;
  }),
);

/** Undefined if the play does not tell. */
export const blockersOf = derived((play: Play): Blocker[] | undefined => {
  if (!play.logs('pipe-blocked')) return undefined;
  return play.all('pipe-blocked').map(({ pipe, end, time, index }) => ({
    pipe,
    end,
    from: time,
    removed: play
      .all('pipe-unblocked')
      .find((entry) => entry.index > index && entry.pipe === pipe && entry.end === end),
  }));
});
