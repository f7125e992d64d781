import type { Inspection } from '../../judge/inspection.js';
import { longestOf, tookTime } from '../../judge/play/animations.js';
import { breachAt, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import { inspectHits, inspectPasses } from './passes.js';
import { isDocumented, roundsOf, SMOKE_KINDS, type Round } from './rounds.js';
import { inspectFirstWarnings, inspectNextWarnings } from './warnings.js';

/** Whether each event says whose it is, and that is a hole of the level. STEAM-01 */
function inspectHoleNumbers({ all, holes = [] }: Play, seen: Inspection): boolean {
  const entries = SMOKE_KINDS.flatMap((kind) => all(kind));
  if (entries.length === 0) return true;
  if (entries.some(({ hole }) => hole === undefined)) return false;
  const stray = entries.find(({ hole }) => !holes[hole!]);
  return seen.insist('STEAM-01', !stray, () =>
    breachAt(stray!, 'the smoke holes', `${holes.length} of them, counted from 0`, `hole ${stray!.hole}`),
  );
}

/** SMOKE-02 */
function inspectActivation(play: Play, round: Round, seen: Inspection): void {
  const { where, roar, active, passes, until } = round;
  if (!roar || !isDocumented(round)) return;
  const first = active ?? passes[0];
  if (first) {
    seen.insist('SMOKE-02', !play.isBefore(first.time, roar.time), () =>
      breachAt(first, where, 'smoke only after its roar', `smoke ${seconds(roar.time - first.time)} before it`),
    );
  }
  const roarOver = roar.time + longestOf(play, 'roar');
  const isStuck = play.logs('smoke-active') && play.isBefore(roarOver, active?.time ?? until, SCRIPTED + 1);
  const holds = isStuck ? false : active && tookTime(play, 'roar', roar.time, active.time);
  if (holds === undefined) return;
  const actual = active ? `${seconds(active.time - roar.time)} after the roar began` : 'none';
  seen.insist('SMOKE-02', holds, () => breachAt(active ?? roar, where, 'smoke when its roar animation ends', actual));
}

export function inspectSmoke(play: Play, seen: Inspection): void {
  if (!play.holes || !inspectHoleNumbers(play, seen)) return;
  for (const pass of play.all('smoke-pass')) if (!inspectHits(play, pass, seen)) break;
  for (const round of play.holes.flatMap((_, hole) => roundsOf(play, hole))) {
    if (round.after) inspectNextWarnings(play, round, round.after, seen);
    else inspectFirstWarnings(play, round, seen);
    inspectActivation(play, round, seen);
    inspectPasses(play, round, seen);
  }
}
