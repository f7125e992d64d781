import type { NameKind } from '../../language/names.js';
import type { Input, Output } from '../../protocol/operations.js';
import type { Words } from './words.js';

export type Level = Output<'level.generate'>;
export type Battle = Output<'battle.run'>;
export type BattleRequest = Input<'battle.run'>;
export type EventKind = Battle['events'][number]['event'];

/** An event of `battle.run`, or of a play log, which may leave out any field. Fields not named here are only told. */
export interface LoggedEvent {
  event: string;
  time?: number;
  /** Where it stands in its file. */
  line?: number;
  zombie?: string | number;
  portal?: string | number;
  type?: string;
  level?: number;
  leader?: boolean;
  marker?: number;
  x?: number;
  row?: number;
  column?: number;
  fromX?: number;
  family?: string;
  queue?: readonly string[];
  wave?: number;
  total?: number;
  health?: number;
  threshold?: number;
  deadline?: number;
  hole?: number;
  pipe?: number;
  end?: string;
}

export interface Wording {
  words: Words;
  /** What to show for an ID, by default a zombie type's. One without a name stands for itself. */
  nameOf: (id: string, kind?: NameKind) => string;
}

/** Where a battle's picture opens. */
export interface Mark {
  /** An index into its events. */
  event?: number;
  /** That event's time, unless it is given. */
  time?: number;
  sentence: string;
}

export interface DepictedLevel extends Wording {
  kind: 'level';
  level: Level;
  /** Wave points, by type. A type that the catalog lacks has none. */
  costs: ReadonlyMap<string, number>;
  streams?: Input<'level.generate'>['streams'];
  markedWave?: number;
}

export interface DepictedBattle extends Wording {
  kind: 'battle';
  /** As much as is known: two traces that are compared without their requests have none of it. */
  level: Pick<BattleRequest['level'], 'pipes' | 'smokeHoles'> & { world?: string; level?: number };
  /** What `battle.run` was asked, if it was. */
  request?: BattleRequest;
  /** A whole trace, or the events of a play log. */
  battle: { events: readonly LoggedEvent[] } & Partial<Omit<Battle, 'events'>>;
  /** The types that choose their own row. */
  roles: ReadonlyMap<string, 'king' | 'fisherman'>;
  mark?: Mark;
}

/** What a picture draws. It may come from an adapter, so only its shape can be trusted. */
export type Depicted = DepictedLevel | DepictedBattle;
