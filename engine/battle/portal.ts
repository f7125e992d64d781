import { familyOf } from '../data/catalog.js';
import { columnCentre } from '../data/lawn.js';
import { F } from '../float32.js';
import { requestedLevels } from '../generation/zombie-level.js';
import { between, shuffled, upTo } from '../random/draws.js';
import { emit, fromNow, type Board } from './board.js';
import { createZombie, runPlacementHook } from './spawn.js';

export interface PortalSite {
  family: string;
  row: number;
  column: number;
}

export interface Portal extends PortalSite {
  id: string;
  /** The displayed level, which decides its children's levels. */
  level: number;
  phase: 'opening' | 'open' | 'closing';
  animationEndsAt: number;
  deadline: number;
  /** Null until its first update. */
  queue: string[] | null;
  emitted: number;
}

const CHILD_MARKER = -5;

/** PORTAL-02 */
function drawInterval({ streams }: Board): number {
  return between(streams.global, 10, 12, 'PORTAL-02', 'portal interval');
}

/** PORTAL-02, PORTAL-09 */
export function createPortal(board: Board, { family, row, column }: PortalSite, level: number): void {
  board.portalsCreated += 1;
  const id = `p${board.portalsCreated}`;
  const deadline = fromNow(board, upTo(board.streams.global, drawInterval(board), 'PORTAL-02', 'first emission'));
  const animationEndsAt = fromNow(board, board.animations.portalOpening);
  const phase = 'opening';
  board.portals.push({ id, family, row, column, level, phase, animationEndsAt, deadline, queue: null, emitted: 0 });
  emit(board, 'portal-created', { portal: id, family, row, column, deadline });
}

/** PORTAL-01 */
export function drawQueue({ game, streams }: Board, family: string): string[] {
  return shuffled(streams.library, familyOf(game.catalog, family), 'PORTAL-01', 'portal queue');
}

/** PORTAL-06, PORTAL-10 */
export function drawChildLevel({ game, streams }: Board, level: number): number {
  const { value, lower, upper } = requestedLevels(game.settings, level);
  if (lower === upper) return lower;
  return upTo(streams.global, 1, 'PORTAL-06', "child's level") < F(value - lower) ? upper : lower;
}

/** The last child too is followed by a deadline. PORTAL-04, PORTAL-05, PORTAL-07, PORTAL-10, PORTAL-11 */
function emitChild(board: Board, portal: Portal, type: string): void {
  portal.emitted += 1;
  const id = `${portal.id}.${portal.emitted}`;
  const level = drawChildLevel(board, portal.level);
  const x = columnCentre(portal.column) - 20;
  runPlacementHook(board, createZombie(board, { id, type, level, marker: CHILD_MARKER, row: portal.row, x }));
  portal.deadline = F(portal.deadline + drawInterval(board));
  emit(board, 'portal-emitted', { portal: portal.id, zombie: id, type, deadline: portal.deadline });
}

/** PORTAL-07, BATTLE-01 */
function startClosing(board: Board, portal: Portal): void {
  portal.phase = 'closing';
  portal.animationEndsAt = fromNow(board, board.animations.portalClosing);
  emit(board, 'portal-closing', { portal: portal.id });
  if (board.time >= portal.animationEndsAt) removePortal(board, portal);
}

/** PORTAL-07, PORTAL-08 */
function removePortal(board: Board, portal: Portal): void {
  board.portals = board.portals.filter((other) => other !== portal);
  emit(board, 'portal-removed', { portal: portal.id });
}

/** PORTAL-03, PORTAL-07, PORTAL-09, PORTAL-10 */
export function updatePortal(board: Board, portal: Portal): void {
  if (!portal.queue) {
    portal.queue = drawQueue(board, portal.family);
    emit(board, 'portal-shuffled', { portal: portal.id, queue: [...portal.queue] });
  }
  if (board.time < portal.animationEndsAt) return;
  if (portal.phase === 'closing') return removePortal(board, portal);
  if (portal.phase === 'opening') {
    portal.phase = 'open';
    emit(board, 'portal-opened', { portal: portal.id });
  }
  if (board.time < portal.deadline) return;
  const type = portal.queue.shift();
  if (type === undefined) startClosing(board, portal);
  else emitChild(board, portal, type);
}
