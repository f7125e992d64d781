import type { Inspection } from '../../judge/inspection.js';
import type { Batch } from '../../judge/play/batches.js';
import { breachAt, breachInWave } from '../../judge/play/breaches.js';
import { entryOf } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';

type Music = Entry<'music'>;

/** Takes the music of a roster's action off the list, and holds it to the end of the batch. JAM-13 */
function inspectWaveMusic(play: Play, { wave, lives, ordered }: Batch, unclaimed: Music[], seen: Inspection): void {
  const start = play.starts.find((started) => started.wave === wave);
  const asked = ordered?.action.music;
  if (!start || (ordered && !asked)) return;
  const music = unclaimed.find((each) => play.isAbout(each.time, start.time) && (!asked || each.music === asked));
  if (music) unclaimed.splice(unclaimed.indexOf(music), 1);
  if (!music && !asked) return;
  // Unless each zombie's type is known, the flag zombie cannot be told from the roster.
  if (!play.isInOrder || lives.some(({ type }) => type === undefined)) return;
  const isLast = music !== undefined && lives.every((life) => entryOf(life).index < music.index);
  const expected = `${asked ?? 'its music'} after the whole batch is placed`;
  seen.insist('JAM-13', isLast, () =>
    breachInWave(wave, music ?? start, expected, music ? 'before that' : 'no such music'),
  );
}

/** JAM-13 */
export function inspectMusic(play: Play, seen: Inspection): void {
  const unclaimed = [...play.all('music')];
  for (const batch of play.batches) if (!batch.isFlag) inspectWaveMusic(play, batch, unclaimed, seen);
  const [extra] = unclaimed;
  if (!extra || !play.request?.actions) return;
  seen.insist('JAM-13', false, () =>
    breachAt(extra, 'the music', 'only what the level gives its waves', `${extra.music}`),
  );
}
