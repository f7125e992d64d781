import type { EventKind } from './depicted.js';
import { overlap, type Replay, type Span, type Step } from './replay.js';

export type Role = 'zombie' | 'leader' | 'king' | 'fisherman' | 'child' | 'portal';
export type Look = 'stunned' | 'piped' | 'dying' | 'opening' | 'closing';

/** A zombie or a portal, for a stretch of its life in which it keeps its row and looks the same. */
export interface Piece extends Span {
  id: string;
  role: Role;
  /** The event that first named it. An ID may be used again, so this is what tells lives apart. */
  origin: Step;
  look?: Look;
  row?: number;
  /** Straight lines join these points. It stays at the last, and has no place before the first. */
  track: [time: number, x: number][];
  /** A portal's children to come. */
  queue?: readonly string[];
}

export const ROWS = [0, 1, 2, 3, 4];

/** The game's X of a column's middle. */
export const columnX = (column: number): number => 232 + 64 * column;

const LOOKS = new Map<string, Look | undefined>([
  ['stunned', 'stunned'],
  ['unstunned', undefined],
  ['pipe-entered', 'piped'],
  ['pipe-left', undefined],
  ['died', 'dying'],
]);

const rowOf = ({ row }: { row?: number }): number | undefined => ROWS.find((known) => known === row);

/** Keeps every piece, and the latest of each ID. */
class Pieces {
  readonly all: Piece[] = [];
  readonly latest = new Map<string, Piece>();

  end(id: string, at: number): void {
    const piece = this.latest.get(id);
    if (piece) piece.until ??= at;
  }

  begin(piece: Omit<Piece, keyof Span>, at: number): Piece {
    this.end(piece.id, at);
    const begun = { ...piece, from: at, until: undefined };
    this.all.push(begun);
    this.latest.set(piece.id, begun);
    return begun;
  }
}

/** All that is on the board within the excerpt. */
export function piecesOf(replay: Replay): Piece[] {
  return [...portalsOf(replay), ...zombiesOf(replay)].filter(
    (piece) => piece.from !== piece.until && overlap(piece, replay.excerpt),
  );
}

function roleOf({ type = '', leader, marker = 0, portal }: Step, { roles }: Replay): Role {
  return roles.get(type) ?? (leader ? 'leader' : marker < 0 || portal !== undefined ? 'child' : 'zombie');
}

function zombiesOf(replay: Replay): Piece[] {
  const pieces = new Pieces();
  const farewell = (['erased', 'removed', 'died'] satisfies EventKind[]).find(replay.logs);
  const arrival = (['created', 'placed'] satisfies EventKind[]).find(replay.logs);
  for (const step of replay.steps) {
    if (step.zombie === undefined) continue;
    const id = String(step.zombie);
    let piece = pieces.latest.get(id);
    if (!piece || step.event === arrival)
      piece = pieces.begin({ id, role: roleOf(step, replay), origin: step, row: rowOf(step), track: [] }, step.at);
    if (piece.until !== undefined) continue;
    follow(piece, step);
    const look = LOOKS.has(step.event) && piece.look !== 'dying' ? LOOKS.get(step.event) : piece.look;
    const row = rowOf(step) ?? piece.row;
    if (step.event === farewell) pieces.end(id, step.at);
    else if (look !== piece.look || row !== piece.row || step.event === 'moved')
      pieces.begin({ ...piece, look, row, track: trackAfter(piece, step) }, step.at);
  }
  for (const { id, x } of replay.battle.zombies ?? []) pieces.latest.get(id)?.track.push([replay.end, x]);
  return pieces.all;
}

/** A jump is no walk: the line leads to where it jumped from, if that is known. */
function follow({ track }: Piece, { event, at, x, fromX }: Step): void {
  const reached = event === 'moved' ? fromX : x;
  if (reached === undefined) return;
  if (track.at(-1)?.[0] === at) track.pop();
  track.push([at, reached]);
}

function trackAfter({ track }: Piece, { event, at, x }: Step): Piece['track'] {
  const start = x ?? (event === 'moved' ? undefined : track.at(-1)?.[1]);
  return start === undefined ? [] : [[at, start]];
}

function portalsOf({ steps, logs }: Replay): Piece[] {
  const pieces = new Pieces();
  for (const step of steps) {
    if (step.portal === undefined) continue;
    const { event, at, column } = step;
    const id = String(step.portal);
    let piece = pieces.latest.get(id);
    if (!piece || event === 'portal-created') {
      const look = event === 'portal-created' && logs('portal-opened') ? 'opening' : undefined;
      const track: Piece['track'] = column === undefined ? [] : [[at, columnX(column)]];
      piece = pieces.begin({ id, role: 'portal', origin: step, look, row: rowOf(step), track }, at);
    }
    if (piece.until !== undefined) continue;
    if (event === 'portal-shuffled' && logs('portal-emitted')) pieces.begin({ ...piece, queue: step.queue }, at);
    if (event === 'portal-opened') pieces.begin({ ...piece, look: undefined }, at);
    if (event === 'portal-emitted') pieces.begin({ ...piece, queue: piece.queue?.slice(1) }, at);
    if (event === 'portal-closing') pieces.begin({ ...piece, look: 'closing' }, at);
    if (event === 'portal-removed') pieces.end(id, at);
  }
  return pieces.all;
}

/** The first moment with the most living zombies. */
export function fullestMoment(pieces: readonly Piece[]): number {
  const changes = pieces
    .filter(({ role, look }) => role !== 'portal' && look !== 'dying')
    .flatMap(({ from, until = Infinity }): [at: number, change: number][] => [
      [from, 1],
      [until, -1],
    ])
    .sort(([a, first], [b, second]) => a - b || first - second);
  let [count, most, moment] = [0, 0, 0];
  for (const [at, change] of changes) if ((count += change) > most) [most, moment] = [count, at];
  return moment;
}

/** The origins of the zombie and the portal that an event is about. */
export function livesNamedBy({ zombie, portal, at }: Step, pieces: readonly Piece[]): Step[] {
  const lifeOf = (id: Step['zombie'], isPortal: boolean): Step[] => {
    const named = pieces.filter((piece) => piece.id === id?.toString() && (piece.role === 'portal') === isPortal);
    const piece = named.findLast(({ origin }) => origin.at <= at) ?? named[0];
    return piece ? [piece.origin] : [];
  };
  return [...lifeOf(zombie, false), ...lifeOf(portal, true)];
}
