import { LAST_COLUMN_X, MIDDLE_ROW } from '../data/lawn.js';
import { emit, fromNow, type Board } from './board.js';
import { COUNTED, isExcludedState, moveZombie, sighting, type Zombie } from './zombie.js';

export interface Circle {
  costume: boolean;
  phase: 'opening' | 'loop' | 'closing';
  /** When the phase ends. */
  deadline: number;
  tracked: Zombie[];
}

const LOOP_SECONDS = 15;

/** CIRCLE-04, CIRCLE-06, CIRCLE-09 */
export function activateCircle(board: Board, costume: boolean): void {
  if (board.circle) return startLoop(board, board.circle);
  board.circle = { costume, phase: 'opening', deadline: fromNow(board, board.animations.circleStart), tracked: [] };
  emit(board, 'circle-created', { costume });
}

/** CIRCLE-06 */
function startLoop(board: Board, circle: Circle): void {
  circle.phase = 'loop';
  circle.deadline = fromNow(board, LOOP_SECONDS);
  emit(board, 'circle-looping', { deadline: circle.deadline });
}

/** CIRCLE-03, CIRCLE-09 */
function isEligible(zombie: Zombie): boolean {
  if (zombie.size !== 'small' && zombie.size !== 'mid') return false;
  if (zombie.zomboss || zombie.elite || zombie.eliteImmune) return false;
  return !isExcludedState(zombie.state) && (zombie.flags & COUNTED) !== 0;
}

/** The one moment at which the circle acts on a zombie. CIRCLE-01, CIRCLE-02, CIRCLE-05 */
export function announceToBoard(board: Board, zombie: Zombie): void {
  const { circle } = board;
  if (!circle || !isEligible(zombie)) return;
  moveZombie(board, zombie, LAST_COLUMN_X, MIDDLE_ROW, 'circle');
  if (!circle.costume) return;
  circle.tracked.push(zombie);
  if (zombie.stunImmune) return;
  zombie.stunned = true;
  emit(board, 'stunned', sighting(zombie));
}

/** CIRCLE-06, CIRCLE-09, BATTLE-01 */
export function updateCircle(board: Board, circle: Circle): void {
  if (board.time < circle.deadline) return;
  if (circle.phase === 'opening') return startLoop(board, circle);
  if (circle.phase === 'loop') {
    circle.phase = 'closing';
    circle.deadline = fromNow(board, board.animations.circleEnd);
    emit(board, 'circle-closing', {});
  }
  if (board.time >= circle.deadline) cleanUp(board, circle);
}

/** CIRCLE-07 */
function cleanUp(board: Board, circle: Circle): void {
  board.circle = null;
  emit(board, 'circle-removed', {});
  for (const zombie of circle.tracked) {
    if (!zombie.stunned || zombie.erased) continue;
    zombie.stunned = false;
    emit(board, 'unstunned', sighting(zombie));
  }
}
