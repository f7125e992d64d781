import type { Inspection } from '../../judge/inspection.js';
import { tookTime } from '../../judge/play/animations.js';
import { breachBy, type Play } from '../../judge/play/play.js';

/** Dying, removal and erasure are three moments in turn, and nothing follows the last. WIN-04 */
export function inspectLastMoments(play: Play, seen: Inspection): void {
  if (!play.request) return;
  for (const life of play.lives) {
    const { died, removed, erased } = life.first;
    const later = erased && life.events.find(({ index }) => index > erased.index);
    if (erased)
      seen.insist('WIN-04', !later, () =>
        breachBy(life, later!, 'nothing more after its erasure', `the event ${later!.event}`),
      );
    const gone = removed ?? erased;
    if (!died || !gone || life.first.retreated || play.cues.some(({ command }) => command.remove)) continue;
    const holds = tookTime(play, 'death', died.time, gone.time);
    if (holds !== undefined)
      seen.insist('WIN-04', holds, () =>
        breachBy(life, gone, 'its death and its removal as two moments', 'both at once'),
      );
  }
}
