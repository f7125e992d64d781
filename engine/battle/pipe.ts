import { columnAt, columnCentre, rowAt } from '../data/lawn.js';
import { F } from '../float32.js';
import type { Pipe } from '../generation/level.js';
import { emit, fromNow, type Board } from './board.js';
import type { PipeEnd } from './events.js';
import { IN_PIPE, isAlive, moveZombie, sighting, type Zombie } from './zombie.js';

/** The pipe's reference to one zombie. */
interface Transit {
  zombie: Zombie;
  stateBefore: string;
  underground: number;
  completion: number;
  stage: 'entering' | 'leaving' | 'free';
}

export interface LaidPipe extends Pipe {
  index: number;
  entryX: number;
  exitX: number;
  held: Transit[];
  /** With the damage that each has taken. */
  blockers: { end: PipeEnd; damage: number }[];
  /** From the removal of a blocker until the next one is planted. */
  draining: boolean;
}

const BLOCK_TIME = 12;

/** Where an end of a pipe lies, unless the request says. PIPE-10 */
export function endX(column: number, stated?: number): number {
  return F(stated ?? columnCentre(column));
}

export function layPipes(board: Board, pipes: readonly (Pipe & { entryX?: number; exitX?: number })[]): void {
  board.pipes = pipes.map(({ row, entryColumn, exitColumn, damage, entryX, exitX }, index) => {
    const ends = { entryColumn, exitColumn, entryX: endX(entryColumn, entryX), exitX: endX(exitColumn, exitX) };
    return { index, row, ...ends, damage: F(damage), held: [], blockers: [], draining: false };
  });
}

/** It does not matter who is inside already. PIPE-01, PIPE-02, PIPE-05, PIPE-10 */
export function canEnter(pipe: Pick<LaidPipe, 'row' | 'entryColumn' | 'entryX'>, zombie: Zombie): boolean {
  const inCell = rowAt(zombie.y) === pipe.row && columnAt(zombie.x) === pipe.entryColumn;
  const atEntrance = inCell && Math.abs(zombie.x - pipe.entryX) < 0.5;
  return atEntrance && zombie.size === 'small' && zombie.launchable && isAlive(zombie) && zombie.state !== IN_PIPE;
}

/** PIPE-03, PIPE-08, PIPE-10 */
function enter(board: Board, pipe: LaidPipe, zombie: Zombie): void {
  const columns = Math.abs(pipe.entryColumn - pipe.exitColumn);
  const submerged = fromNow(board, 1);
  const underground = fromNow(board, columns);
  const completion = fromNow(board, columns + 1);
  pipe.held.push({ zombie, stateBefore: zombie.state, underground, completion, stage: 'entering' });
  zombie.state = IN_PIPE;
  emit(board, 'pipe-entered', { ...sighting(zombie), pipe: pipe.index, submerged, underground, completion });
}

function isUnderway({ stage, zombie }: Transit): boolean {
  return stage !== 'free' && isAlive(zombie);
}

/** PIPE-04, PIPE-08, PIPE-10 */
function carry(board: Board, pipe: LaidPipe, transit: Transit): void {
  const { zombie } = transit;
  if (transit.stage === 'entering' && board.time >= transit.underground) {
    transit.stage = 'leaving';
    moveZombie(board, zombie, pipe.exitX, pipe.row, 'pipe');
  }
  if (board.time > transit.completion) {
    transit.stage = 'free';
    zombie.state = transit.stateBefore;
    emit(board, 'pipe-left', { ...sighting(zombie), pipe: pipe.index });
  }
}

/** QUIRK: a zombie that has long been free is still held, and so still wears a blocker down. PIPE-11 */
function dropReferences(pipe: LaidPipe): void {
  if (pipe.held.some(({ zombie }) => zombie.erased)) pipe.held = pipe.held.filter(({ zombie }) => !zombie.erased);
  if (!pipe.draining) return;
  const freed = pipe.held.findIndex(({ stage }) => stage === 'free');
  if (freed >= 0) pipe.held.splice(freed, 1);
}

/** PIPE-07 */
function damageBlockers(board: Board, pipe: LaidPipe): void {
  if (pipe.held.length === 0) return;
  for (const blocker of pipe.blockers) blocker.damage = F(blocker.damage + F(pipe.damage * board.delta));
}

/** PIPE-05, PIPE-12 */
export function updatePipe(board: Board, pipe: LaidPipe): void {
  dropReferences(pipe);
  for (const transit of pipe.held) if (isUnderway(transit)) carry(board, pipe, transit);
  for (const zombie of board.zombies) if (canEnter(pipe, zombie)) enter(board, pipe, zombie);
  damageBlockers(board, pipe);
}

/** An end has room for one blocker. PIPE-06, PIPE-09 */
export function plantBlocker(board: Board, pipe: LaidPipe, end: PipeEnd): void {
  if (pipe.blockers.some((blocker) => blocker.end === end)) return;
  pipe.blockers.push({ end, damage: 0 });
  pipe.draining = false;
  emit(board, 'pipe-blocked', { pipe: pipe.index, end });
  for (const transit of pipe.held.filter(isUnderway)) {
    transit.underground = F(transit.underground + BLOCK_TIME);
    transit.completion = F(transit.completion + BLOCK_TIME);
    const { zombie, underground, completion } = transit;
    emit(board, 'pipe-delayed', { zombie: zombie.id, pipe: pipe.index, underground, completion });
  }
}

/** No deadline comes back. PIPE-09, PIPE-11 */
export function removeBlocker(board: Board, pipe: LaidPipe, end: PipeEnd): void {
  const blocker = pipe.blockers.find((planted) => planted.end === end);
  if (!blocker) return;
  pipe.blockers = pipe.blockers.filter((other) => other !== blocker);
  pipe.draining = true;
  emit(board, 'pipe-unblocked', { pipe: pipe.index, end, damage: blocker.damage });
}
