import { F } from '../float32.js';
import { limit } from '../refusal.js';
import type { Board } from './board.js';
import { updateCircle } from './circle.js';
import { updateClock } from './clock.js';
import { eraseRemoved } from './death.js';
import { perform } from './interventions.js';
import { updateZombie } from './movement.js';
import { updatePipe } from './pipe.js';
import { updatePortal } from './portal.js';
import { agendaOf, takeDue, type Agenda, type ScriptEntry } from './script.js';
import { updateHole } from './smoke.js';

export const MAX_UPDATES = 2_000_000;
/** A step is one zombie, portal, hole or pipe in one update. */
export const MAX_STEPS = 200_000_000;

function performDue(board: Board, agenda: Agenda): void {
  for (let cue = takeDue(board, agenda); cue; cue = takeDue(board, agenda)) perform(board, cue);
}

/** All of an update but its end, the tests for loss and victory. BATTLE-02 */
function update(board: Board, entries: Agenda, taps: Agenda): void {
  performDue(board, entries);
  if (board.clock) updateClock(board, board.clock);
  performDue(board, taps);
  for (const portal of board.portals) updatePortal(board, portal);
  for (const hole of board.holes) updateHole(board, hole);
  for (const pipe of board.pipes) updatePipe(board, pipe);
  if (board.circle) updateCircle(board, board.circle);
  for (const zombie of board.zombies) updateZombie(board, zombie);
  eraseRemoved(board);
}

/** BATTLE-01 */
export function timeOfUpdate(board: Board, update: number): number {
  return F(update / board.tickRate);
}

/** Runs updates until `isOver` says so after one, or the next one's time would exceed `until`. BATTLE-01 */
export function runUpdates(board: Board, script: readonly ScriptEntry[], until: number, isOver?: () => boolean): void {
  const entries = agendaOf(script, false);
  const taps = agendaOf(script, true);
  let steps = 0;
  for (let next = board.update; timeOfUpdate(board, next) <= F(until); next++) {
    steps += board.zombies.length + board.portals.length + board.holes.length + board.pipes.length;
    limit(next, MAX_UPDATES, 'updates: lower the tick rate or the time limit');
    limit(steps, MAX_STEPS, 'updates of single zombies and grid items: lower the tick rate or the time limit');
    board.update = next;
    board.time = timeOfUpdate(board, next);
    update(board, entries, taps);
    if (isOver?.()) return;
  }
}
