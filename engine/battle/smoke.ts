import { F } from '../float32.js';
import type { SmokeHole } from '../generation/level.js';
import { emit, fromNow, type Board } from './board.js';

export interface Cell {
  row: number;
  column: number;
}

export interface Hole extends Cell {
  index: number;
  damage: number;
  phase: 'waiting' | 'roaring' | 'active';
  alertAt: number;
  roarAt: number;
  activeAt: number;
  accumulated: number;
}

/** SMOKE-01, SMOKE-09 */
export function startHoles(board: Board, holes: readonly SmokeHole[]): void {
  board.holes = holes.map(({ row, column, startTime, damage }, index) => ({
    index,
    row,
    column,
    damage: F(damage),
    phase: 'waiting',
    alertAt: fromNow(board, 3),
    roarAt: fromNow(board, startTime),
    activeAt: Infinity,
    accumulated: 0,
  }));
}

/** Says whether a pass is due. SMOKE-03, SMOKE-08 */
export function accumulate(smoke: { accumulated: number }, seconds: number): boolean {
  smoke.accumulated = F(smoke.accumulated + F(seconds));
  if (smoke.accumulated <= 1) return false;
  smoke.accumulated = F(smoke.accumulated - 1);
  return true;
}

/** The indexes of the plants that one pass hits: the first listed in each cell. SMOKE-04 */
export function plantsHit(hole: Cell, plants: readonly Cell[]): number[] {
  return plants.flatMap(({ row, column }, index) => {
    if (Math.abs(row - hole.row) > 1 || Math.abs(column - hole.column) > 1) return [];
    const first = plants.findIndex((plant) => plant.row === row && plant.column === column);
    return first === index ? [index] : [];
  });
}

/** No timer ends the smoke. SMOKE-01, SMOKE-02, SMOKE-03, SMOKE-05, SMOKE-08, SMOKE-09, SMOKE-10 */
export function updateHole(board: Board, hole: Hole): void {
  if (hole.phase === 'active' && accumulate(hole, board.delta)) {
    const plants = plantsHit(hole, board.options.plants ?? []);
    emit(board, 'smoke-pass', { hole: hole.index, damage: hole.damage, plants });
  }
  if (board.time >= hole.alertAt) {
    hole.alertAt = Infinity;
    emit(board, 'smoke-alert', { hole: hole.index });
  } else if (hole.phase === 'waiting' && board.time >= hole.roarAt) {
    hole.phase = 'roaring';
    hole.activeAt = fromNow(board, board.animations.roar);
    emit(board, 'smoke-roar', { hole: hole.index });
  } else if (hole.phase === 'roaring' && board.time >= hole.activeAt) {
    hole.phase = 'active';
    hole.accumulated = 0;
    emit(board, 'smoke-active', { hole: hole.index });
  }
}

export interface Clearing {
  /** Whose smoke was cleared. */
  hole: number;
  extraDelay?: number;
}

/** QUIRK: the broadcast does not name the hole, so all of them start over. SMOKE-05, SMOKE-06, SMOKE-07, SMOKE-08 */
export function clearSmoke(board: Board, clearing: Clearing): void {
  const extra = F(clearing.extraDelay ?? 0);
  for (const hole of board.holes) {
    hole.phase = 'waiting';
    hole.alertAt = F(fromNow(board, 5) + extra);
    hole.roarAt = F(fromNow(board, 8) + extra);
    emit(board, 'smoke-cleared', { hole: hole.index });
  }
}
