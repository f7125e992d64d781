import type { Game } from '../data/game.js';
import { F } from '../float32.js';
import type { Streams } from '../random/stream.js';
import { limit } from '../refusal.js';
import type { Circle } from './circle.js';
import type { Clock } from './clock.js';
import type { BattleEvent, EventFields, EventKind } from './events.js';
import type { LaidPipe } from './pipe.js';
import type { Portal } from './portal.js';
import { freshRows, type RowOptions, type Rows } from './rows.js';
import type { Cell, Hole } from './smoke.js';
import type { Zombie } from './zombie.js';

export type BattleStreams = Streams<'wave' | 'global' | 'library'>;

/** Lengths in seconds. `death` is the time from death to removal. */
export interface Animations {
  portalOpening: number;
  portalClosing: number;
  roar: number;
  circleStart: number;
  circleEnd: number;
  death: number;
}

export interface BoardOptions extends RowOptions {
  tickRate?: number;
  animations?: Partial<Animations>;
  lifetime?: number;
  walking?: boolean;
  /** `HasStartRushOnScreen` */
  rush?: boolean;
  stageOffset?: number;
  shortcuts?: { row: number; x: number }[];
  plants?: Cell[];
  shiftedBoundary?: boolean;
}

/** Everything that a battle changes. A small operation uses only its own part. */
export interface Board {
  readonly game: Game;
  readonly streams: BattleStreams;
  readonly options: BoardOptions;
  readonly animations: Animations;
  readonly tickRate: number;
  readonly delta: number;
  update: number;
  time: number;
  rows: Rows;
  zombies: Zombie[];
  clock: Clock | null;
  clockFinished: boolean;
  circle: Circle | null;
  portals: Portal[];
  portalsCreated: number;
  holes: Hole[];
  pipes: LaidPipe[];
  events: BattleEvent[];
  /** Whether each event says how many draws were spent by then. */
  countsDraws: boolean;
}

export const MAX_EVENTS = 150_000;

/** BATTLE-01, BATTLE-05 */
export function freshBoard(game: Game, streams: BattleStreams, options: BoardOptions): Board {
  const tickRate = options.tickRate ?? 100;
  const lengths = { portalOpening: 1, portalClosing: 1, roar: 1, circleStart: 1, circleEnd: 1, death: 1 };
  return {
    game,
    streams,
    options,
    animations: { ...lengths, ...options.animations },
    tickRate,
    delta: F(1 / tickRate),
    update: 0,
    time: 0,
    rows: freshRows(options),
    zombies: [],
    clock: null,
    clockFinished: false,
    circle: null,
    portals: [],
    portalsCreated: 0,
    holes: [],
    pipes: [],
    events: [],
    countsDraws: false,
  };
}

/** The deadline of a timer that starts now. BATTLE-01 */
export function fromNow(board: Board, seconds: number): number {
  return F(board.time + F(seconds));
}

export function emit<Kind extends EventKind>(board: Board, event: Kind, fields: EventFields[Kind]): void {
  const entry = { event, time: board.time, ...fields } as BattleEvent;
  if (board.countsDraws) {
    const { wave, global, library } = board.streams;
    entry.draws = { wave: wave.spent, global: global.spent, library: library.spent };
  }
  limit(board.events.push(entry), MAX_EVENTS, 'events in one run');
}
