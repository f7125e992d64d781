// Dying, removal and erasure are three moments in turn, and nothing follows the last. WIN-04
import type { Inspection } from '../../judge/inspection.js';
import { tookTime } from '../../judge/play/animations.js';
import { breachBy } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';

function inspectErasure(life: Life, seen: Inspection): void {
  const { erased } = life.first;
  if (!erased) return;
  const later = life.events.find(({ index }) => index > erased.index);
  seen.insist('WIN-04', !later, () =>
    breachBy(life, later!, 'nothing more after its erasure', `the event ${later!.event}`),
  );
}

function inspectDying(play: Play, life: Life, seen: Inspection): void {
  const { died, removed, erased, retreated } = life.first;
  const gone = removed ?? erased;
  const holds = died && gone && !retreated ? tookTime(play, 'death', died.time, gone.time) : undefined;
  if (holds === undefined) return;
  seen.insist('WIN-04', holds, () => breachBy(life, gone!, 'its death and its removal as two moments', 'both at once'));
}

export function inspectLastMoments(play: Play, seen: Inspection): void {
  if (!play.request) return;
  const mayBeRemovedByScript = play.cues.some(({ command }) => command.remove);
  for (const life of play.lives) {
    inspectErasure(life, seen);
    if (!mayBeRemovedByScript) inspectDying(play, life, seen);
  }
}
