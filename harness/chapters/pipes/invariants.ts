import type { Inspection } from '../../judge/inspection.js';
import type { Play } from '../../judge/play/play.js';
import { inspectHolding, inspectWear } from './blockers.js';
import { inspectEntrant, inspectEntryCell, inspectReach } from './entrance.js';
import { inspectPassage } from './passage.js';
import { blockersOf, transitsOf } from './transits.js';

export function inspectPipes(play: Play, seen: Inspection): void {
  for (const transit of transitsOf(play)) {
    inspectEntrant(transit, seen);
    inspectEntryCell(play, transit, seen);
    inspectPassage(play, transit, seen);
  }
  for (const index of play.pipes?.keys() ?? []) inspectReach(play, index, seen);
  inspectHolding(play, seen);
  for (const blocker of blockersOf(play) ?? []) inspectWear(play, blocker, seen);
}
