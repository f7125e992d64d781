import type { Inspection } from '../../judge/inspection.js';
import { breachAt, type Play } from '../../judge/play/play.js';

/** JAM-13 */
export function inspectMusic(play: Play, seen: Inspection): void {
  const musics = [...play.all('music')];
  for (const { wave, lives, ordered, isFlag } of play.batches) {
    const start = play.starts.find((started) => started.wave === wave);
    if (isFlag || !start || (ordered && !ordered.action.music)) continue;
    const asked = ordered?.action.music;
    const place = musics.findIndex(({ time, music }) => play.isAbout(time, start.time) && (!asked || music === asked));
    const [music] = place < 0 ? [] : musics.splice(place, 1);
    if (!music && !asked) continue;
    // Unless each wave's type is known, the flag zombie cannot be told from the roster.
    if (!play.isInOrder || lives.some(({ type }) => type === undefined)) continue;
    const last = Math.max(-1, ...lives.map(({ first, created }) => (first.placed ?? created).index));
    seen.insist('JAM-13', music !== undefined && music.index > last, () => ({
      ...breachAt(
        music ?? start,
        `wave ${wave}`,
        `${asked ?? 'its music'} after the whole batch is placed`,
        music ? 'before that' : 'no such music',
      ),
      wave,
    }));
  }
  const [extra] = play.request?.actions ? musics : [];
  if (extra)
    seen.insist('JAM-13', false, () =>
      breachAt(extra, 'the music', 'only what the level gives its waves', `${extra.music}`),
    );
}
