import type { EventFields, EventKind } from '../../../engine/battle/events.js';
import type { Action } from '../../../engine/battle/spawn.js';
import type { InstalledWave } from '../../../engine/battle/waves.js';
import type { ZombieRequest } from '../../../engine/battle/zombie.js';
import type { Game, Overrides } from '../../../engine/data/game.js';
import type { Pipe, SmokeHole } from '../../../engine/generation/level.js';
import type { Input } from '../../../protocol/operations.js';

/** Where in a play something was seen. */
export interface Moment {
  time: number;
  /** In the file, for a play log. */
  line?: number;
}

interface Birth {
  portal?: string;
  /** Something outside the oracle made it, as a Gargantuar throws its Imp. */
  summoned?: boolean;
  /** The request put it on the board, like this. */
  given?: Partial<ZombieRequest>;
}

/** An event as it was reported, with its place in the list. A log may leave out any field but its kind and its time. */
export type Entry<Kind extends EventKind = EventKind> = {
  [Each in Kind]: Moment & { event: Each; index: number } & Partial<EventFields[Each]> &
    (Each extends 'created' ? Birth : unknown);
}[Kind];

type BattleInput = Input<'battle.run'>;

export type Command = NonNullable<BattleInput['script']>[number] & { health?: number; arrive?: ZombieRequest };

/** An action that a request asks for. */
export interface Order {
  action: Action;
  wave: number;
  marker: number;
  isFlag: boolean;
}

/** What a request states. It is all that the player does, so what it leaves out does not happen. */
export interface Request extends Omit<BattleInput, 'level' | 'script' | 'streams'> {
  script?: Command[];
  /** In the order of their waves. */
  actions?: Order[];
  waves?: InstalledWave[];
}

/** What is known of a battle besides its events. Whatever is undefined is unknown. */
export interface Setting {
  game: Game;
  gameData?: Overrides['gameData'];
  /** The longest time between two updates, or the error of a stopwatch. */
  frame: number;
  /** How long it was watched. */
  end: number;
  /** Whether every event of this kind is in the list, so that its absence means that none happened. */
  logs: (kind: EventKind) => boolean;
  world?: string;
  /** It names no world, and holds types that only Modern's waves do. */
  looksModern?: boolean;
  level?: number;
  plan?: { waveCount: number; flagSpacing: number };
  autoNext?: boolean;
  rush?: boolean;
  conveyor?: boolean;
  countdown?: number;
  /** Its times may count from anywhere, as in a log without a `level` line. */
  isZeroUnknown?: boolean;
  holes?: readonly SmokeHole[];
  pipes?: readonly (Pipe & { entryX?: number; exitX?: number })[];
  /** Absent for a play log, whose player may have done anything. */
  request?: Request;
  /** Where the zombies stood at the end. */
  survivors?: readonly { id: string; x?: number; row?: number }[];
}
